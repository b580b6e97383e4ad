import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'prettier';
import { readJsonLines } from '@/lib/cli/input';
import { largestGroups } from '@/lib/core/learning/history';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { readExample, type Example } from '@/lib/core/tiers/example';
import { pathKind } from '@/lib/core/tiers/paths';

const TIERS_FOLDER = join(import.meta.dirname, '../lib/core/tiers');
const TRAINING = join(TIERS_FOLDER, 'training');

export function readExamples(folder: string, name: string): Promise<Example[]> {
  return readJsonLines(join(folder, `${name}.jsonl`), (row) => readExample(row, DEFAULT_LIMITS));
}

export const readRequests = () => readExamples(TRAINING, 'requests');

/** The rows of a file of tab-separated values, without its header. */
export function readTable(file: string): string[][] {
  const [, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  return lines.map((line) => line.split('\t'));
}

/** The subject and diff of each commit, from the clone at `clones/owner/name`. `options` go to `git show`. */
export function showCommits(clones: string, repo: string, commits: string[], ...options: string[]) {
  const show = ['show', '--stdin', '-M', '--no-color', '--no-ext-diff', '--format=%x00%x01%H %s', ...options];
  const output = execFileSync('git', ['-C', join(clones, repo), ...show], {
    input: commits.join('\n'),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return output
    .split('\0\x01')
    .slice(1)
    .map((shown) => {
      const end = shown.indexOf('\n');
      return {
        commit: shown.slice(0, 40),
        text: shown.slice(41, end).replace(/ \(#\d+\)$/, ''),
        diff: shown.slice(end),
      };
    });
}

/** The labelled commits, rebuilt from local clones: the repository holds only their hashes. */
export function* labelledCommits(clones: string) {
  const repositories = largestGroups(readTable(join(TRAINING, 'commits.tsv')), ([repo = '']) => repo);
  const missing = repositories.filter(([repo]) => !existsSync(join(clones, repo)));
  if (missing.length) {
    const commands = missing.map(
      ([repo]) => `git clone --bare https://github.com/${repo} ${join(clones, repo)}`,
    );
    fail(`Clone these first:\n${commands.join('\n')}`);
  }
  for (const [repo, rows] of repositories) {
    const labels = new Map(
      rows.map(([, commit = '', tier, sure]) => [commit, { tier, sure: sure === 'yes' }]),
    );
    for (const shown of showCommits(clones, repo, [...labels.keys()]))
      yield { repo, ...labels.get(shown.commit), ...shown };
  }
}

export function readCommits(clones: string): (Example & { commit: string })[] {
  return Array.from(labelledCommits(clones), (row) => ({
    ...readExample(row, DEFAULT_LIMITS),
    commit: row.commit,
  }));
}

/** Each commit's changes to source files, the other way round. */
export function undoneCommits(clones: string, rows: { repo?: string; commit: string }[]) {
  const isSource = (file: string) => pathKind(/ a\/(.*)/.exec(file)?.[1] ?? '.md') === 'source';
  return largestGroups(rows, ({ repo = '' }) => repo).flatMap(([repo, group]) =>
    showCommits(
      clones,
      repo,
      group.map(({ commit }) => commit),
      '-R',
    ).map(({ diff }) => ({
      repo,
      diff: diff
        .split(/^(?=diff --git )/m)
        .filter(isSource)
        .join(''),
    })),
  );
}

/** The commits that a table lists by repository and hash. */
export function listedCommits(file: string) {
  return readTable(file).map(([repo = '', commit = '']) => ({ repo, commit }));
}

/** Commits that added a protection. */
export const readFixes = () => listedCommits(join(TRAINING, 'fixes.tsv'));

export const isOrdinary = ({ tier, sure, lines = 0 }: Example) => tier === 'STANDARD' && sure && lines < 400;

export async function writeWeights(file: string, weights: object): Promise<void> {
  await writeFile(join(TIERS_FOLDER, file), await format(JSON.stringify(weights), { parser: 'json' }));
}

export function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

/** The folder of clones, which is the command line's first argument. */
export function clonesFolder(usage: string): string {
  return (
    process.argv[2] ??
    fail(`Usage: ${usage}\nCLONES is a folder with a clone at OWNER/NAME for each labelled repository.`)
  );
}
