import { spawn } from 'node:child_process';
import { findLogin } from '@/lib/client/login';
import { setActiveTask, type TaskNote } from '@/lib/workspace/active-task';
import { followToBranch, slotOf } from '@/lib/workspace/conversation';
import { workBranch } from '@/lib/workspace/place';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { readTreeState } from '@/lib/workspace/tree-state';
import { randomSuffix, spool, spoolKeys, type Message } from './spool';

/** With no login there is nobody to tell, now or later. */
export function queue(repository: Repository, message: Message): void {
  const login = findLogin();
  if (login) spool(repository, login.url, message);
}

/** Makes a prompt the active task, and notes the tree as the prompt found it. */
export function beginPromptedTask(
  repository: Repository,
  request: Pick<TaskNote, 'text' | 'tier' | 'risks' | 'resumes'>,
  conversation?: string,
): TaskNote {
  const note: TaskNote = {
    ...request,
    ...readTreeState(repository),
    id: `local-${randomSuffix()}`,
    recorded: false,
    paths: [],
    verify: 'auto',
    provisionalFloor: 'EXEMPT',
    endsOnStop: request.tier === 'LIGHT',
  };
  return setActiveTask(repository, note, slotOf(repository, conversation).conversation);
}

/** The sender adds the repository's name, which would cost the person another call of git. */
export function queuePrompt(
  repository: Repository,
  task: TaskNote,
  text: string,
  conversation?: string,
  separate = false,
): void {
  queue(repository, {
    kind: 'prompt',
    slot: slotOf(repository, conversation),
    taskId: task.id,
    request: { branch: workBranch(repository), text, conversation, separate, origin: 'agent', start: true },
  });
}

/** A pull request finds its task by branch, so the server must hear of a branch that the agent made on its way. */
export function queueNewBranch(repository: Repository, conversation?: string): void {
  const task = followToBranch(repository, conversation);
  if (task) queuePrompt(repository, task, task.text, conversation);
}

/** Sends what is queued from a process of its own, which nobody waits for. */
export function sendInBackground(cwd: string): void {
  const repository = findRepository(cwd);
  if (!repository || spoolKeys(repository).length === 0 || !findLogin()) return;
  spawn(process.execPath, [process.argv[1] ?? '', 'hook', 'send'], {
    cwd: repository.root,
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  })
    .on('error', () => {})
    .unref();
}
