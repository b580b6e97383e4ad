import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonLines } from '@/lib/cli/input';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { readExample } from '@/lib/core/tiers/example';

export const ROOT = join(import.meta.dirname, '../..');

/** The model-written requests that ship with the trainer, so that the benchmark needs no outside data. */
export const REQUESTS = await readJsonLines(join(ROOT, 'lib/core/tiers/training/requests.jsonl'), (line) =>
  readExample(line, DEFAULT_LIMITS),
);

export function prose(length: number): string {
  const all = REQUESTS.map(({ text }) => text).join('. ');
  return all.padEnd(length, all).slice(0, length);
}

export const diffHeader = (path: string) => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n`;

/** Real code: this project's own core, with every third line rewritten. */
export function sampleDiff(lines: number): string {
  const core = join(ROOT, 'lib/core');
  const files = readdirSync(core, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const diffs = files.sort().map((file) => {
    const source = readFileSync(join(core, file), 'utf8').split('\n');
    const edited = source.map((line, index) =>
      index % 3 ? ` ${line}` : `-${line}\n+${line.replace(/\w+/, 'other')}`,
    );
    return diffHeader(file) + edited.join('\n');
  });
  return diffs.join('\n').split('\n', lines).join('\n');
}
