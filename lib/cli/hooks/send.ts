import { existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { httpCaller } from '@/lib/client/http';
import { findLogin } from '@/lib/client/login';
import type { Call } from '@/lib/contracts/contract';
import { reportCommits } from '@/lib/contracts/tasks/progress';
import { attachTask, getTaskPolicy } from '@/lib/contracts/tasks/tasks';
import { getPacket } from '@/lib/contracts/verification/packets';
import { recordRun } from '@/lib/contracts/verification/runs';
import { Problem, type ProblemKind } from '@/lib/core/problem';
import { SECOND } from '@/lib/core/time';
import {
  readActiveTask,
  readTaskNote,
  saveTaskNote,
  setActiveTask,
  type TaskNote,
} from '@/lib/workspace/active-task';
import type { Slot } from '@/lib/workspace/conversation';
import { headCommit } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { readSpool, unspool, type Message } from './spool';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { keepTeamPolicy } from '@/lib/workspace/team-policy';
import { clipped } from '../verification/server-ledger';
import { notice } from '../output';

const SERVER_LIMIT_MS = 10 * SECOND;

/** The server will say the same next time, and one such message must not hold up the rest. */
const FINAL_REFUSALS: ProblemKind[] = [
  'malformed',
  'forbidden',
  'not_found',
  'conflict',
  'too_large',
  'invalid',
];

interface Delivery {
  call: Call;
  repository: Repository;
  idempotencyKey: string;
}

/**
 * Sends what the hooks have queued, in order, and throws at the first that has to wait. It takes no lock:
 * each message has an idempotency key, so two senders at once record it once.
 */
export async function sendQueued(repository: Repository): Promise<number> {
  const login = findLogin();
  const waiting = login ? readSpool(repository, login.url) : [];
  if (!login || waiting.length === 0) return 0;

  const call = httpCaller({ ...login, asAgent: true, timeoutMs: SERVER_LIMIT_MS });
  for (const { key, message } of waiting) {
    await send({ call, repository, idempotencyKey: key }, message).catch(giveUpIfFinal);
    unspool(repository, key);
  }

  const policy = await call(getTaskPolicy, {}).catch(giveUpIfFinal);
  if (policy) {
    keepTeamPolicy(repository, login.url, policy);
    noteRulesVersion(policy.rules.version, repository.root);
  }
  return waiting.length;
}

function giveUpIfFinal(error: unknown): undefined {
  if (!Problem.is(error) || !FINAL_REFUSALS.includes(error.kind)) throw error;
  notice(`The server refused a message, which is dropped. ${error.message}`);
}

async function send(delivery: Delivery, message: Message): Promise<void> {
  if (message.kind === 'prompt') return sendPrompt(delivery, message);
  const { call, repository, idempotencyKey } = delivery;
  const id = recordedId(
    repository,
    message.kind === 'checks' ? message.report.taskId : message.taskId,
    message.slot,
  );
  if (!id) return;

  if (message.kind === 'commits') {
    await call(reportCommits, { id, commits: message.commits }, { idempotencyKey });
  } else {
    await call(recordRun, { ...clipped(message.report), id, selfReported: false }, { idempotencyKey });
    noteRecordedTask(repository, await call(getPacket, { id }));
  }
}

/** A message may date from before the server gave its task an id. */
function recordedId(
  repository: Repository,
  taskId: string | null,
  { conversation, branch }: Slot,
): string | undefined {
  const candidates = [
    readTaskNote(repository, taskId ?? ''),
    readActiveTask(repository, conversation, branch),
  ];
  return candidates.find((task) => task?.recorded)?.id;
}

async function sendPrompt(delivery: Delivery, { slot, request }: Extract<Message, { kind: 'prompt' }>) {
  const { call, repository, idempotencyKey } = delivery;
  const { id } = await call(attachTask, request, { idempotencyKey });
  const stored = await call(getPacket, { id });

  const before = readActiveTask(repository, slot.conversation, slot.branch);
  const local = before?.recorded === false ? before : null;
  if (local) moveTaskFiles(repository, local.id, id);
  const note: TaskNote = noteRecordedTask(repository, stored);
  note.startCommit ??= local?.startCommit ?? headCommit(repository);
  // An empty slot means that the task has ended or moved to a branch since the prompt.
  if (before) setActiveTask(repository, note, slot.conversation, slot.branch);
  else saveTaskNote(repository, note);
}

/** A packet that was drafted while the server was away goes with its task. */
function moveTaskFiles({ root }: Repository, fromId: string, toId: string): void {
  const folderOf = (id: string) => join(root, dirname(taskFiles(id).spec));
  if (existsSync(folderOf(fromId)) && !existsSync(folderOf(toId)))
    renameSync(folderOf(fromId), folderOf(toId));
}
