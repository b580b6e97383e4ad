import { rmSync } from 'node:fs';
import type { TaskOptions } from '@/lib/core/tiers/options';
import type { Tier } from '@/lib/core/tiers/tier';
import type { Risk } from '@/lib/core/tiers/verdict';
import type { Packet } from '@/lib/core/verification/packet';
import { currentBranch } from './place';
import type { Repository } from './repository';
import { readState, statePath, writeState } from './state';
import type { TreeState } from './tree-state';

/** What this checkout remembers of a task, so that hooks and checks need no server. */
export interface TaskNote extends Partial<TreeState> {
  id: string;
  /** Whether a server knows this id. */
  recorded: boolean;
  text: string;
  tier: Tier;
  paths: string[];
  risks: Risk[];
  verify: TaskOptions['verify'];
  branch?: string | null;
  /** The frozen packet. Its `fileScope` is what an edit is held to. */
  packet?: Packet | null;
  provisionalFloor?: Tier | null;
  skipping?: boolean;
  testsFailing?: boolean;
  reviewBlockedBy?: string | null;
  approvedContent?: string | null;
  finished?: boolean;
  /** A LIGHT prompt began it, so it ends with the agent's turn. */
  endsOnStop?: boolean;
  /** The id that the server has given it since. */
  movedTo?: string;
  /** The task that it interrupted, which is active again once this one has ended. */
  resumes?: string;
}

const noteFile = (repository: Repository, id: string) =>
  statePath(repository, 'tasks', `${encodeURIComponent(id)}.json`);

/** A branch has one active task. With `conversation`, as on the default branch, each agent conversation has one. */
function pointerFile(
  repository: Repository,
  conversation?: string,
  branch = currentBranch(repository),
): string {
  const key = [branch ?? 'HEAD', conversation].filter(Boolean).join(' ');
  return statePath(repository, 'active', `${encodeURIComponent(key).slice(-240)}.json`);
}

export function readTaskNote(repository: Repository, id: string): TaskNote | null {
  const note = readState<TaskNote>(noteFile(repository, id));
  return note?.movedTo ? readTaskNote(repository, note.movedTo) : note;
}

/** Merges into what is already noted, and returns the whole. */
export function saveTaskNote(repository: Repository, note: TaskNote): TaskNote {
  const merged = { ...readState<TaskNote>(noteFile(repository, note.id)), ...note };
  writeState(noteFile(repository, note.id), merged);
  return merged;
}

export function readActiveTask(
  repository: Repository,
  conversation?: string,
  branch?: string | null,
): TaskNote | null {
  const seen = new Set<string>();
  let id = readState<string>(pointerFile(repository, conversation, branch));
  while (id && !seen.has(id)) {
    seen.add(id);
    const note = readTaskNote(repository, id);
    if (!note?.finished) return note;
    id = note.resumes ?? null;
  }
  return null;
}

export function setActiveTask(
  repository: Repository,
  note: TaskNote,
  conversation?: string,
  branch = currentBranch(repository),
): TaskNote {
  const saved = saveTaskNote(repository, { ...note, branch });
  writeState(pointerFile(repository, conversation, branch), note.id);
  return saved;
}

export function clearActiveTask(repository: Repository, conversation?: string, branch?: string | null): void {
  rmSync(pointerFile(repository, conversation, branch), { force: true });
}

export function endTask(repository: Repository, id: string): void {
  const note = readTaskNote(repository, id);
  if (note) saveTaskNote(repository, { ...note, finished: true });
}
