import { basename, dirname, join, resolve } from 'node:path';
import { scopeMatcher } from '@/lib/core/verification/file-scope';
import { isPaperwork, taskFiles } from '@/lib/core/verification/task-paths';
import type { TaskNote } from '@/lib/workspace/active-task';
import {
  announceCaller,
  lastTaskOf,
  noteConversation,
  readConversation,
  taskAt,
} from '@/lib/workspace/conversation';
import { insidePath, realPath } from '@/lib/workspace/paths';
import { askGit } from '@/lib/workspace/place';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { scopeOf } from '@/lib/workspace/task-scope';
import type { HookEvent } from './event';
import { beginPromptedTask, queuePrompt } from './outgoing';
import { recallRegressions } from './recall';
import { EDIT_TOOLS, OWN_TOOL_PREFIX } from './tools';

/** PreToolUse: denies an edit outside the task's scope. It never allows, which would skip the person's own prompt. */
export function answerEdit({ cwd, conversation, toolName, file }: HookEvent) {
  const here = findRepository(cwd);
  if (!here) return null;
  if (conversation && toolName.startsWith(OWN_TOOL_PREFIX)) {
    const project = findRepository(process.env.CLAUDE_PROJECT_DIR || cwd);
    for (const folder of project?.commonDir === here.commonDir ? [here, project] : [here])
      announceCaller(folder, { conversation, cwd });
  }
  if (!file || !EDIT_TOOLS.includes(toolName)) return null;

  const target = followLinks(resolve(cwd, file));
  const worktree = worktreeOf(target, here);
  const path = worktree && insidePath(worktree.root, target);
  if (!worktree || !path || isPaperwork(path)) return null;

  const task =
    taskAt(worktree, conversation) ?? taskAt(here, conversation) ?? goOnWithLastTask(worktree, conversation);
  if (!task) return null;
  const scope = scopeOf(worktree, task);
  if (scope && !scopeMatcher(scope)(path) && !askGit(worktree, ['check-ignore', '--', path])) {
    const permissionDecisionReason = [
      `${path} is outside the file scope of ${task.id}: ${scope.join(', ')}.`,
      `If the task needs it, add it to file_scope in ${taskFiles(task.id).spec}`,
      'and call the verify tool with `amend` and your reason, or run `plumbline verify --amend REASON`.',
    ].join(' ');
    return answer({ permissionDecision: 'deny', permissionDecisionReason });
  }

  const { worktrees = [] } = readConversation(here, conversation);
  if (worktree.root !== task.root && !worktrees.includes(worktree.root))
    noteConversation(here, conversation, { worktrees: [...worktrees, worktree.root] });
  const additionalContext = recallRegressions(worktree, [path], conversation);
  return additionalContext ? answer({ additionalContext }) : null;
}

const answer = (output: Record<string, string>) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', ...output },
});

/** The worktree of this repository that holds a file, which may lie in a submodule of it. Null for a file elsewhere. */
function worktreeOf(file: string, here: Repository): Repository | null {
  const found = findRepository(dirname(file));
  if (!found || found.commonDir === here.commonDir) return found;
  return dirname(found.root) === found.root ? null : worktreeOf(found.root, here);
}

/** A LIGHT task ends with the agent's turn. If "go on" brings more edits, they are a task again. */
function goOnWithLastTask(repository: Repository, conversation?: string): TaskNote | null {
  const last = lastTaskOf(repository, conversation);
  if (!last?.endsOnStop || !last.finished) return null;
  const task = beginPromptedTask(repository, { text: last.text, tier: last.tier, risks: [] }, conversation);
  noteConversation(repository, conversation, { taskId: task.id });
  queuePrompt(repository, task, task.text, conversation);
  return task;
}

/** Where a write would land, whether or not the file exists yet. */
function followLinks(path: string): string {
  const folder = dirname(path);
  return realPath(path) ?? (folder === path ? path : join(followLinks(folder), basename(path)));
}
