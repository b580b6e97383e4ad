import { decodeText } from '@/lib/core/decode';
import { changedPaths } from '@/lib/core/tiers/diff';
import type { FileChange } from '@/lib/core/verification/change';
import { contentId } from '@/lib/core/verification/content';
import { scopeMatcher } from '@/lib/core/verification/file-scope';
import { isPaperwork } from '@/lib/core/verification/task-paths';
import { readTaskNote, saveTaskNote, type TaskNote } from './active-task';
import { findBase, type Base } from './base';
import { parseRawDiff, readChange, type Change } from './change';
import { tryGit } from './git';
import { splitByOwner } from './ownership';
import { workBranch } from './place';
import type { Repository } from './repository';
import { scopeOf } from './task-scope';

/** A task's share of a change. */
export interface Work {
  /** What it changed, which its tier and its scope are held against. */
  files: FileChange[];
  /** What was there before it began. */
  earlier: FileChange[];
  /** What a verdict is about: its own files, and what the branch would merge along with them. */
  reviewed: FileChange[];
  content: string;
  /** HEAD, if that holds exactly this content. */
  commit: string | null;
  authors: string[];
}

interface Setting {
  repository: Repository;
  base: Base;
  change: Change;
}

export async function readWork(repository: Repository, task: TaskNote | null, asked = false) {
  const base = await findBase(repository, { task });
  const change = await readChange(repository.root, base.mergeBase);
  const files = change.files.filter(({ path }) => !isPaperwork(path));
  return { base, change, ...(await workOf({ repository, base, change }, files, task, asked)) };
}

/** `asked` says that someone wants this task checked or finished, so that it must have some work. */
export async function workOf(
  { repository, base, change }: Setting,
  candidates: FileChange[],
  task: TaskNote | null,
  asked: boolean,
): Promise<Work> {
  const scope = task && (scopeOf(repository, task, decodeText) ?? task.paths);
  const split = await splitByOwner(change, candidates, task, scopeMatcher(scope ?? []));
  // People also name a task after they have done it. A prompt comes before its work.
  const takesEarlier = asked && task && !scope?.length && !task.provisionalFloor && split.own.length === 0;
  const { own, earlier, pulled } = takesEarlier ? { ...split, own: split.earlier, earlier: [] } : split;
  if (takesEarlier && own.length > 0) saveTaskNote(repository, { ...task, earlierEdits: null });
  if (task?.resumes) keepFromInterruptedTask(repository, task, change, own);

  const isCommitted = (file: FileChange) =>
    changedPaths([file]).every((path) => !change.uncommitted.has(path));
  const along = workBranch(repository) && own.length > 0 ? [...earlier, ...pulled].filter(isCommitted) : [];
  const reviewed = [...own, ...along];
  const range = `${base.mergeBase}..HEAD`;
  const authors =
    workBranch(repository) === undefined && task
      ? null
      : await tryGit(change.root, ['log', '--no-merges', '--format=%aE', range]);
  return {
    files: own,
    earlier,
    reviewed,
    content: await contentId(
      changedPaths(reviewed).map((path) => ({ path, blob: null, ...change.blobs.get(path) })),
    ),
    commit: reviewed.every(isCommitted) ? base.head : null,
    authors: [...new Set(authors?.split('\n'))].filter(Boolean).slice(0, 100),
  };
}

/** What an unrelated task changes on the same branch is not the work of the task that it interrupted. */
function keepFromInterruptedTask(
  repository: Repository,
  task: TaskNote,
  change: Change,
  own: FileChange[],
): void {
  const interrupted = readTaskNote(repository, task.resumes ?? '');
  if (!interrupted?.earlierEdits) return;
  const edits = changedPaths(own)
    .filter((path) => !Object.hasOwn(task.earlierEdits ?? {}, path))
    .map((path) => [path, change.blobs.get(path)?.blob ?? null]);
  saveTaskNote(repository, {
    ...interrupted,
    earlierEdits: { ...interrupted.earlierEdits, ...Object.fromEntries(edits) },
  });
}

/** The content that a commit brings to the base, or null if the clone does not have that commit. */
export async function contentOfCommit(root: string, base: Base, commit: string): Promise<string | null> {
  const range = `${base.tip}...${commit}`;
  const raw = await tryGit(root, [
    'diff',
    '--raw',
    '--no-abbrev',
    '--no-renames',
    '-z',
    '--end-of-options',
    range,
    '--',
  ]);
  return raw === null ? null : contentId(parseRawDiff(raw.split('\0')).entries);
}
