import { changedPaths } from '@/lib/core/tiers/diff';
import type { FileChange } from '@/lib/core/verification/change';
import type { TaskNote } from './active-task';
import type { Change } from './change';
import { tryGit } from './git';
import { statOf } from './tree-state';

/** How the reflog words a commit that was made or rewritten in this clone. */
const MADE_HERE = '^(commit|cherry-pick|revert|am)|\\((pick|reword|squash|fixup|edit|continue)\\)';
const MOST_COMMITS = 1000;

const lines = async (root: string, ...args: string[]) =>
  (await tryGit(root, args))?.split(/\n/).filter(Boolean) ?? [];

/** The commits that were made in this clone since `startCommit`. The reflog tells them from those that were pulled. */
export async function commitsMadeSince(
  root: string,
  startCommit: string,
  ...filters: string[]
): Promise<string[]> {
  const [since, made] = await Promise.all([
    lines(root, 'rev-list', ...filters, '--end-of-options', `${startCommit}..HEAD`),
    lines(
      root,
      'log',
      '--walk-reflogs',
      '-E',
      `--grep-reflog=${MADE_HERE}`,
      `--max-count=${MOST_COMMITS}`,
      '--format=%H',
      'HEAD',
      '--branches',
    ),
  ]);
  return since.filter((sha) => made.includes(sha));
}

export interface Ownership {
  own: FileChange[];
  /** As they were before the task began. */
  earlier: FileChange[];
  /** Changed only by commits that came from a remote. */
  pulled: FileChange[];
}

/** Whose each changed file is. What a task claims is its own in any case, and so is all where its start is unknown. */
export async function splitByOwner(
  change: Change,
  files: FileChange[],
  task: TaskNote | null,
  claims: (path: string) => boolean,
): Promise<Ownership> {
  const split: Ownership = { own: [], earlier: [], pulled: [] };
  const committed = task?.earlierEdits && (await committedSince(change.root, task.startCommit));
  if (!task?.earlierEdits || !committed) return { ...split, own: files };
  const edits = new Map(task.root === change.root ? Object.entries(task.earlierEdits) : []);

  function ownerOf(path: string): keyof Ownership {
    if (claims(path)) return 'own';
    if (edits.has(path)) return edits.get(path) === change.blobs.get(path)?.blob ? 'earlier' : 'own';
    // Git's status, which told what was edited at the start, passes over these.
    if (change.hidden.has(path))
      return (statOf(change.root, path)?.ctimeMs ?? Infinity) < (task?.startedAt ?? 0) - 1000
        ? 'earlier'
        : 'own';
    if (change.uncommitted.has(path)) return 'own';
    if (!committed || !committed.changed.has(path)) return 'earlier';
    return committed.here.has(path) ? 'own' : 'pulled';
  }
  for (const file of files) {
    const owners = changedPaths([file]).map(ownerOf);
    split[owners.includes('own') ? 'own' : (owners[0] ?? 'own')].push(file);
  }
  return split;
}

/** The paths in which HEAD differs from the start, and those that commits of this clone touch. Null if the start is gone. */
async function committedSince(root: string, startCommit?: string | null) {
  if (!startCommit) return { changed: { has: () => true }, here: { has: () => true } };
  const names = ['--name-only', '--no-renames', '-z'];
  const changed = await tryGit(root, ['diff', ...names, startCommit, 'HEAD', '--']);
  if (changed === null) return null;

  const [made, unpushed] = changed
    ? await Promise.all([
        commitsMadeSince(root, startCommit),
        lines(root, 'rev-list', `${startCommit}..HEAD`, '--not', '--remotes'),
      ])
    : [[], []];
  const commits = [...made, ...unpushed].map((sha) => `${sha}\n`).join('');
  const here =
    commits &&
    (await tryGit(root, ['diff-tree', '--stdin', '-r', '-c', '--no-commit-id', ...names], commits));
  return { changed: new Set(changed.split('\0')), here: new Set(here?.split('\0')) };
}
