import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { scopeMatcher } from '@/lib/core/verification/file-scope';
import { parsePacket } from '@/lib/core/verification/packet';
import { findPlaceholder } from '@/lib/core/verification/statements';
import type { TaskNote } from '@/lib/workspace/active-task';
import { announceCaller, taskOfConversation } from '@/lib/workspace/conversation';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { taskFiles, isPaperwork } from '@/lib/core/verification/task-paths';
import { insidePath, realPath } from '@/lib/workspace/verify/cited-files';
import { frozenPacket } from '@/lib/workspace/verify/layer-one';
import { optionalSource } from '@/lib/workspace/verify/sources';
import type { HookEvent } from './event';
import { EDIT_TOOLS, OWN_TOOL_PREFIX } from './tools';

/** PreToolUse: denies an edit outside the task's scope. It never allows, which would skip the person's own prompt. */
export function answerEdit({ cwd, conversation, toolName, file }: HookEvent) {
  const repository = findRepository(cwd);
  if (!repository) return null;
  if (conversation && toolName.startsWith(OWN_TOOL_PREFIX)) announceCaller(repository, conversation);
  if (!file || !EDIT_TOOLS.includes(toolName)) return null;

  const task = taskOfConversation(repository, conversation);
  const scope = task && scopeOf(repository, task);
  if (!scope) return null;

  const target = followLinks(resolve(cwd, file));
  const path = insidePath(followLinks(repository.root), target);
  const isAllowed = path === null ? isAgentsOwn(target) : isPaperwork(path) || scopeMatcher(scope)(path);
  if (isAllowed) return null;

  const permissionDecisionReason = [
    `${path ?? target} is outside the file scope of ${task.id}: ${scope.join(', ')}.`,
    `If the task needs it, add it to file_scope in ${taskFiles(task.id).spec}`,
    'and call the verify tool with `amend` and your reason, or run `plumbline verify --amend REASON`.',
  ].join(' ');
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
  };
}

/** Null while the task has no packet, or nobody has filled in its scope. */
function scopeOf({ root }: Repository, task: TaskNote): string[] | null {
  const written = () => parsePacket(optionalSource(root, taskFiles(task.id).spec)?.text ?? '');
  const scope = (frozenPacket({ task }) ?? written())?.fileScope ?? [];
  const isBlank = (entry: string) => findPlaceholder(entry) === entry;
  return scope.length > 0 && !scope.some(isBlank) ? scope : null;
}

/** Where a write would land, whether or not the file exists yet. */
function followLinks(path: string): string {
  const folder = dirname(path);
  return realPath(path) ?? (folder === path ? path : join(followLinks(folder), basename(path)));
}

/** Claude Code writes its plans and its memory with the same tools. */
function isAgentsOwn(path: string): boolean {
  return insidePath(followLinks(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude')), path) !== null;
}
