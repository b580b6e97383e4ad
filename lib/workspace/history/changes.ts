import type { FileEdit } from '@/lib/core/history/line-tracker';
import { sumOf } from '@/lib/core/numbers';
import { Problem } from '@/lib/core/problem';
import { streamGit } from '../git';
import { DiffParser } from './diff-parser';

/** Past this a commit is a vendored tree or a mass rename, and more names tell nothing new. */
const MOST_PATHS = 300;

/** With `--always` every commit gets its header, merges and empty commits too. */
const DIFF_TREE = 'diff-tree --stdin --always --root -r --no-ext-diff --no-textconv'.split(' ');

const DETAILS = {
  /** Needs no file's content. */
  names: ['--raw', '--no-renames'],
  sizes: ['--raw', '--numstat', '-M'],
  lines: ['-p', '-U0', '-c', '-M', '--full-index', '--no-prefix'],
  linesWithoutRenames: ['-p', '-U0', '-c', '--no-renames', '--full-index', '--no-prefix'],
};

export type Detail = keyof typeof DETAILS;

export interface Changed<Commit> {
  commit: Commit;
  edits: FileEdit[];
  /** False when the clone lacks some of its content, so that only its paths are known. */
  isSized: boolean;
}

/**
 * What each commit changed, some at a time, while git reads on. One process serves them all, since each new
 * one would have to unpack the same files again. Git stops at a missing object, and is started anew after it.
 */
export async function* readChanges<Commit extends { sha: string }>(
  root: string,
  commits: readonly Commit[],
  detail: Detail = 'sizes',
): AsyncGenerator<Changed<Commit>[]> {
  for (let done = 0; done < commits.length;) {
    try {
      for await (const batch of diffTree(root, commits.slice(done), detail)) {
        done += batch.length;
        yield batch;
      }
      return;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      yield [await readAlone(root, commits[done++]!, detail)];
    }
  }
}

const isRefusal = (error: unknown) => Problem.is(error) && error.kind === 'invalid';

async function readAlone<Commit extends { sha: string }>(root: string, commit: Commit, wanted: Detail) {
  for (const detail of new Set<Detail>([wanted, 'names'])) {
    try {
      for await (const [changed] of diffTree(root, [commit], detail)) if (changed) return changed;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  return { commit, edits: [], isSized: false };
}

async function* diffTree<Commit extends { sha: string }>(
  root: string,
  commits: readonly Commit[],
  detail: Detail,
) {
  const parser = new DiffParser();
  let next = 0;
  const take = (count: number): Changed<Commit>[] =>
    parser.commits
      .splice(0, count)
      .map((edits) => ({ commit: commits[next++]!, edits, isSized: detail !== 'names' }));

  const input = commits.map(({ sha }) => `${sha}\n`).join('');
  for await (const chunk of streamGit(root, [...DIFF_TREE, ...DETAILS[detail]], input)) {
    parser.write(chunk);
    // The last commit may have more files to come.
    yield take(parser.commits.length - 1);
  }
  yield take(parser.commits.length);
}

/** A commit's edits, as the classifier and the server take them. */
export function sizeOf(edits: readonly FileEdit[]) {
  const paths = edits.slice(0, MOST_PATHS).flatMap(({ path, oldPath }) => (oldPath ? [oldPath, path] : path));
  return {
    paths: paths.slice(0, MOST_PATHS),
    files: edits.length,
    lines: sumOf(edits, ({ added, removed }) => added + removed),
  };
}
