import { spawn } from 'node:child_process';
import { findLogin } from '@/lib/client/login';
import { followToBranch, slotOf } from '@/lib/workspace/conversation';
import { placeOf } from '@/lib/workspace/place';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { spool, spoolKeys, type Message } from './spool';

/** With no login there is nobody to tell, now or later. */
export function queue(repository: Repository, message: Message): void {
  const login = findLogin();
  if (login) spool(repository, login.url, message);
}

export function queuePrompt(repository: Repository, text: string, conversation?: string): void {
  queue(repository, {
    kind: 'prompt',
    slot: slotOf(repository, conversation),
    request: { ...placeOf(repository), text, conversation, origin: 'agent', start: true },
  });
}

/** A pull request finds its task by branch, so the server must hear of a branch that the agent made on its way. */
export function queueNewBranch(repository: Repository, conversation?: string): void {
  const task = followToBranch(repository, conversation);
  if (task) queuePrompt(repository, task.text, conversation);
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
