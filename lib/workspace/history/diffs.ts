import type { ChangedFile } from '@/lib/core/tiers/diff';
import { readDiff } from '@/lib/core/tiers/diff/read';
import { tryGit } from '../git';

const DIFF_TREE = 'diff-tree --stdin --always --root -r -p -M --no-ext-diff --no-textconv'.split(' ');

/** What the changed lines of each commit do. The name that a finding may quote is code, and is left out. */
export async function readDiffs(root: string, shas: string[]): Promise<Map<string, ChangedFile[]>> {
  const output = (await tryGit(root, DIFF_TREE, shas.map((sha) => `${sha}\n`).join(''))) ?? '';
  const diffs = output.split(/(?<=^|\n)[\da-f]{40,64}(?:\n|$)/).slice(1);
  const readings = diffs.map((diff, index): [string, ChangedFile[]] => [
    shas[index] ?? '',
    readDiff(diff).map((file) => ({
      ...file,
      findings: file.findings?.map(({ rule, line }) => ({ rule, line })),
    })),
  ]);
  return new Map(readings);
}
