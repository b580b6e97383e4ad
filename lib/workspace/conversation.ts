import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Tier } from '@/lib/core/tiers/tier';
import { MINUTE } from '@/lib/core/time';
import { clearActiveTask, readActiveTask, readTaskNote, setActiveTask, type TaskNote } from './active-task';
import { currentBranch, defaultBranch, workBranch } from './place';
import { findRepository, type Repository } from './repository';
import { readState, statePath, writeState } from './state';

/** What an active task hangs on: a branch of its own, or else one conversation on the default branch. */
export interface Slot {
  branch: string | null;
  conversation?: string;
}

export function slotOf(repository: Repository, conversation?: string): Slot {
  return { branch: currentBranch(repository), ...(!workBranch(repository) && { conversation }) };
}

/** What the hooks remember of one agent conversation. */
interface Conversation {
  /** Its latest task, and the tiers that the agent was told for that, in order. */
  taskId?: string;
  toldTiers?: Tier[];
  /** Other worktrees in which it has edited for that task. */
  worktrees?: string[];
  /** The regressions that it has been reminded of. */
  recalled?: string[];
}

const conversationFile = (repository: Repository, id = '') =>
  statePath(repository, 'conversations', `${encodeURIComponent(id).slice(-240)}.json`);

export function readConversation(repository: Repository, id?: string): Conversation {
  return readState<Conversation>(conversationFile(repository, id)) ?? {};
}

export function noteConversation(repository: Repository, id: string | undefined, news: Conversation): void {
  writeState(conversationFile(repository, id), { ...readConversation(repository, id), ...news });
}

export function lastTaskOf(repository: Repository, conversation?: string): TaskNote | null {
  const { taskId } = readConversation(repository, conversation);
  return taskId ? readTaskNote(repository, taskId) : null;
}

/** The task of this worktree's branch or conversation. One that began on the default branch follows to a new branch. */
export function ownTask(repository: Repository, conversation?: string): TaskNote | null {
  return (
    readActiveTask(repository, slotOf(repository, conversation).conversation) ??
    readActiveTask(repository) ??
    taskLeftBehind(repository, conversation)
  );
}

/** The task that work in this worktree is for. A helper's worktree has none of its own, and serves another's. */
export function taskAt(repository: Repository, conversation?: string): TaskNote | null {
  const own = ownTask(repository, conversation);
  if (own || repository.gitDir === repository.commonDir) return own;
  const last = conversation ? lastTaskOf(repository, conversation) : null;
  if (last && !last.finished && last.root !== repository.root) return last;
  const outer = findRepository(dirname(repository.root));
  return outer?.commonDir === repository.commonDir ? ownTask(outer, conversation) : null;
}

/** Makes the conversation's task that of the branch which it has moved to. Returns it if it moved now. */
export function followToBranch(repository: Repository, conversation?: string): TaskNote | null {
  const task = readActiveTask(repository) ? null : taskLeftBehind(repository, conversation);
  if (!task) return null;
  clearActiveTask(repository, conversation, defaultBranch(repository));
  return setActiveTask(repository, task);
}

function taskLeftBehind(repository: Repository, conversation?: string): TaskNote | null {
  if (!conversation || !workBranch(repository)) return null;
  return readActiveTask(repository, conversation, defaultBranch(repository));
}

/** The conversation whose shell a command runs in, if the hooks have given that a task. */
export function shellConversation(repository: Repository | null): string | undefined {
  const id = process.env.CLAUDE_CODE_SESSION_ID;
  return repository && id && (lastTaskOf(repository, id) ?? readActiveTask(repository, id)) ? id : undefined;
}

interface Caller {
  conversation: string;
  cwd: string;
}

/** Long enough for the person to allow the tool call. */
const CALLER_KEPT_MS = 10 * MINUTE;

/** Agents that run side by side were launched in folders of their own, as were their MCP servers. */
const callerFile = ({ gitDir }: Repository) => `${gitDir}/plumbline/caller.json`;

/** An MCP server is not told who calls it or from which worktree, so the hook that runs before each call leaves word. */
export function announceCaller(launchedIn: Repository, caller: Caller): void {
  writeState(callerFile(launchedIn), { ...caller, at: Date.now() });
}

export function takeCaller(launchedIn: Repository): Caller | undefined {
  const caller = readState<Caller & { at: number }>(callerFile(launchedIn));
  rmSync(callerFile(launchedIn), { force: true });
  return caller && Date.now() - caller.at < CALLER_KEPT_MS ? caller : undefined;
}
