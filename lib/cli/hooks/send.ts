import { existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { httpCaller } from '@/lib/client/http';
import { findLogin } from '@/lib/client/login';
import type { Call } from '@/lib/contracts/contract';
import { completeTask, reportCommits } from '@/lib/contracts/tasks/progress';
import { attachTask, getTaskPolicy } from '@/lib/contracts/tasks/tasks';
import { getPacket } from '@/lib/contracts/verification/packets';
import { recordRun } from '@/lib/contracts/verification/runs';
import { Problem, type ProblemKind } from '@/lib/core/problem';
import { SECOND } from '@/lib/core/time';
import {
  endTask,
  readActiveTask,
  readTaskNote,
  saveTaskNote,
  setActiveTask,
} from '@/lib/workspace/active-task';
import { readConfig } from '@/lib/workspace/config';
import type { Slot } from '@/lib/workspace/conversation';
import { repositoryName } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { readTreeState } from '@/lib/workspace/tree-state';
import { unlessRefused } from '../tasks/finish';
import { queueNewBranch } from './outgoing';
import { readSpool, unspool, type Message } from './spool';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { keepTeamPolicy } from '@/lib/workspace/team-policy';
import { toRunInput } from '../verification/server-ledger';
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

/** What the hooks have queued may hold the very task that a command is about to look for. */
export async function catchUp(repository: Repository | null, conversation?: string): Promise<void> {
  if (!repository) return;
  queueNewBranch(repository, conversation);
  await sendQueued(repository).catch(() => {});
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
    const name = repositoryName(repository);
    const regressions = policy.regressions.filter((each) => each.repository === name);
    keepTeamPolicy(repository, login.url, { ...policy, regressions });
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
    await call(
      recordRun,
      {
        ...toRunInput(message.report, (await readConfig(repository.root).catch(() => null))?.rules),
        id,
        selfReported: false,
      },
      { idempotencyKey },
    );
    if (message.ends) await call(completeTask, { id }).catch(unlessRefused);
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

async function sendPrompt(
  delivery: Delivery,
  { slot, taskId, request }: Extract<Message, { kind: 'prompt' }>,
) {
  const { call, repository, idempotencyKey } = delivery;
  const { id, created } = await call(
    attachTask,
    { repository: repositoryName(repository), ...request },
    { idempotencyKey },
  );
  const stored = await call(getPacket, { id });

  const before = taskId
    ? readTaskNote(repository, taskId)
    : readActiveTask(repository, slot.conversation, slot.branch);
  if (before && !before.recorded) {
    moveTaskFiles(repository, before.id, id);
    // What this checkout knew of a task before its id holds for it still, unless that task had begun earlier.
    const { root, startedAt, startCommit, earlierEdits, branch, resumes, endsOnStop } = before;
    const start = {
      root,
      startedAt,
      startCommit,
      branch,
      resumes,
      earlierEdits: created ? earlierEdits : null,
    };
    saveTaskNote(repository, {
      ...start,
      endsOnStop: created && endsOnStop,
      ...noteRecordedTask(repository, stored),
    });
    saveTaskNote(repository, { ...before, movedTo: id });
  } else if (before && before.id !== id) {
    // The task that the prompt joined here had ended on the server.
    endTask(repository, before.id);
    const note = { ...readTreeState(repository), ...noteRecordedTask(repository, stored) };
    setActiveTask(repository, note, slot.conversation, slot.branch);
  } else noteRecordedTask(repository, stored);
}

/** A packet that was drafted while the server was away goes with its task. */
function moveTaskFiles({ root }: Repository, fromId: string, toId: string): void {
  const folderOf = (id: string) => join(root, dirname(taskFiles(id).spec));
  if (existsSync(folderOf(fromId)) && !existsSync(folderOf(toId)))
    renameSync(folderOf(fromId), folderOf(toId));
}
