import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changedPaths } from '@/lib/core/tiers/diff';
import type { FileChange } from '@/lib/core/verification/change';
import type { ContentEntry } from '@/lib/core/verification/content';
import { digest } from './cache';
import { git, worktreeRoots } from './git';
import { hashFiles, statOf } from './tree-state';

export interface Change {
  root: string;
  /** The merge base, or the empty tree. */
  from: string;
  files: FileChange[];
  /** Every path that git tracks. */
  tracked: string[];
  /** What each changed path holds now. */
  blobs: Map<string, ContentEntry>;
  /** The paths in which the working tree differs from HEAD, and those of them that `git status` does not show. */
  uncommitted: Set<string>;
  hidden: Set<string>;
}

export const DIFF = ['diff', '--no-ext-diff', '--no-textconv'];
const STATUSES: Record<string, FileChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const LARGEST_READ_BYTES = 5_000_000;

const fields = (output: string) => output.split('\0').slice(0, -1);

/** All that differs from the merge base: committed, staged, unstaged, untracked, or hidden from `git status`. */
export async function readChange(root: string, mergeBase: string | null): Promise<Change> {
  const from = mergeBase ?? (await git(root, ['hash-object', '-t', 'tree', '--stdin'], ''));
  const names = [...DIFF, '--name-only', '--no-renames', '--ignore-submodules=none', '-z'];
  const [working, staged, committed, edited, others, index] = await Promise.all([
    git(root, [
      ...DIFF,
      '--raw',
      '--no-abbrev',
      '--numstat',
      '-M',
      '--ignore-submodules=none',
      '-z',
      from,
      '--',
    ]),
    git(root, [...names, from, '--cached', '--']),
    mergeBase ? git(root, [...names, from, 'HEAD', '--']) : '',
    git(root, [...names, mergeBase ? 'HEAD' : from, '--']),
    git(root, ['ls-files', '--others', '--exclude-standard', '-z']),
    git(root, ['ls-files', '--stage', '-v', '-z']),
  ]);

  const { files, entries } = parseRawDiff(fields(working));
  const seen = new Set(changedPaths(files));
  const add = (path: string, status: FileChange['status'], lines = 0) => {
    if (!seen.has(path)) files.push({ path, status, lines });
    seen.add(path);
  };
  const untracked = await withoutWorktrees(root, fields(others));
  for (const path of untracked) add(path, 'untracked', countLines(readSmallFile(root, path)));
  // A change that is undone only in the working tree would still be merged.
  for (const path of [...fields(staged), ...fields(committed)]) add(path, 'modified');
  const hidden = hiddenEdits(root, fields(index));
  for (const path of hidden) add(path, 'modified');
  files.sort((a, b) => (a.path < b.path ? -1 : 1));

  const inHead = new Set(fields(committed));
  const uncommitted = new Set([
    ...fields(edited),
    ...fields(staged).filter((path) => !inHead.has(path)),
    ...untracked,
    ...hidden,
  ]);
  const blobs = new Map(entries.map((entry) => [entry.path, entry]));
  const unhashed = [...seen].filter(
    (path) => uncommitted.has(path) || !blobs.has(path) || /^0+$/.test(blobs.get(path)?.blob ?? ''),
  );
  for (const [path, blob] of hashFiles(root, unhashed))
    blobs.set(path, { path, blob, mode: blobs.get(path)?.mode ?? modeOf(root, path) });
  return {
    root,
    from,
    files,
    tracked: fields(index).map(pathOfEntry),
    blobs,
    uncommitted,
    hidden: new Set(hidden),
  };
}

/** Git lists another worktree inside this one as an untracked folder. What happens in it is no change to this one. */
async function withoutWorktrees(root: string, untracked: string[]): Promise<string[]> {
  const worktrees = untracked.some((path) => path.endsWith('/')) ? await worktreeRoots(root) : [];
  return untracked
    .map((path) => path.replace(/\/$/, ''))
    .filter((path) => !worktrees.includes(join(root, path)));
}

function modeOf(root: string, path: string): string {
  const stat = statOf(root, path);
  if (stat?.isSymbolicLink()) return '120000';
  return stat && stat.mode & 0o100 ? '100755' : '100644';
}

/** Reads `--raw -z`: a status and the names of every file and then, with `--numstat`, their counts in the same order. */
export function parseRawDiff(output: string[]): { files: FileChange[]; entries: ContentEntry[] } {
  const files: FileChange[] = [];
  const entries: ContentEntry[] = [];
  let at = 0;
  const next = () => output[at++] ?? '';
  while (output[at]?.startsWith(':')) {
    const [, mode, , blob = '', letters = ''] = next().split(' ');
    const status = STATUSES[letters[0] ?? ''] ?? 'modified';
    const oldPath = status === 'renamed' ? next() : undefined;
    const path = next();
    files.push({ path, ...(oldPath && { oldPath }), status, lines: 0 });
    entries.push(status === 'deleted' ? { path, blob: null } : { path, blob, mode });
    if (oldPath) entries.push({ path: oldPath, blob: null });
  }

  const lines = new Map<string, number>();
  while (at < output.length) {
    const [added, removed, ...name] = next().split('\t');
    const path = name.join('\t') || (next() && next());
    lines.set(path, Number(added) + Number(removed) || 0);
  }
  return { files: files.map((file) => ({ ...file, lines: lines.get(file.path) ?? 0 })), entries };
}

const pathOfEntry = (entry: string) => entry.slice(entry.indexOf('\t') + 1);

/** Git does not look at files marked assume-unchanged or skip-worktree, so their content is compared here. */
function hiddenEdits(root: string, index: string[]): string[] {
  const marked = index.filter((entry) => /^[a-zS] 100/.test(entry));
  const blobs = hashFiles(root, marked.map(pathOfEntry));
  const isEdited = (entry: string) => {
    const blob = blobs.get(pathOfEntry(entry));
    const isSparse = /^s/i.test(entry);
    return blob ? blob !== entry.split(' ')[2] : !isSparse;
  };
  return marked.filter(isEdited).map(pathOfEntry);
}

/** Null for a link, a folder, a large or binary file, or none at all. */
export function readSmallFile(root: string, path: string): string | null {
  const stat = statOf(root, path);
  if (!stat?.isFile() || stat.size > LARGEST_READ_BYTES) return null;
  const text = readFileSync(join(root, path), 'utf8');
  return text.includes('\0') ? null : text;
}

export function countLines(text: string | null): number {
  return text ? text.split(/\r\n|\r|\n/).length - Number(/[\r\n]/.test(text.slice(-1))) : 0;
}

/** Names the content of the whole working tree: the base, and every file that differs from it. */
export function fingerprintOf({ root, from, blobs }: Change, afresh = false): string {
  const paths = [...blobs.keys()].sort();
  const now = afresh ? hashFiles(root, paths) : null;
  return digest([
    from,
    paths.map((path) => [path, blobs.get(path)?.mode, now ? now.get(path) : blobs.get(path)?.blob]),
  ]);
}
