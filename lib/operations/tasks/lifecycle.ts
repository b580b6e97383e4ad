import type { Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished, statusAfter, type Move } from '@/lib/core/tasks/status';
import { closingSummary, needsSummary } from '@/lib/core/tasks/summary';
import { checklistOf, enforcedTier } from '@/lib/core/tasks/task';
import { because } from '@/lib/core/text';
import { openRequirements } from '@/lib/core/tiers/checklist';
import type { Instant } from '@/lib/core/time';
import { isPersonWithRole } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox } from '@/lib/platform/inbox';
import { RecordedRefusal } from '../operation';
import { commitsOf } from './commits';
import { requireFreeBranch } from './find';
import { dropPendingOverrides } from './overrides';
import { obstaclesOf, requireNoHold } from './guards';
import { loadTask, updateTask } from './store';
import { overridesOf } from './view';

function move(context: Context, task: Task, name: Move, changes: Partial<Task> = {}): Task {
  const status = statusAfter(task, name);
  if (isFinished(status)) {
    dropPendingOverrides(context, task, 'the task ended');
    closeInbox(context, task.id);
  }
  return updateTask(context, task, { status, blockedReason: null, lastActivityAt: context.now, ...changes });
}

export function start(context: Context, taskId: string): Task {
  const task = loadTask(context, taskId);
  if (task.status === 'open') requireNoHold(context, task);
  const started = move(context, task, 'start', { startedAt: context.now });
  record(context, 'task.started', { subjectId: task.id, summary: 'started the task' });
  return started;
}

/** Work on an open task starts it. */
export function ensureStarted(context: Context, task: Task): Task {
  return task.status === 'open' ? start(context, task.id) : task;
}

export function submitForReview(context: Context, taskId: string): Task {
  const task = ensureStarted(context, loadTask(context, taskId));
  if (task.status === 'in_review') return task;
  const submitted = move(context, task, 'submit');
  record(context, 'task.submitted', { subjectId: task.id, summary: 'sent the task for review' });
  return submitted;
}

export function returnFromReview(context: Context, taskId: string): Task {
  const task = loadTask(context, taskId);
  if (task.status !== 'in_review') return task;
  const resumed = move(context, task, 'resume');
  record(context, 'task.resumed', { subjectId: task.id, summary: 'sent the task back to its assignee' });
  return resumed;
}

/** An escalated block goes to the maintainers, and only they can lift it. */
export function block(context: Context, taskId: string, reason: string, { escalated = false } = {}): Task {
  const task = move(context, loadTask(context, taskId), 'block', {
    blockedReason: maskSecrets(reason),
    escalated,
  });
  const summary = `blocked the task${because(reason)}`;
  record(context, 'task.blocked', { subjectId: task.id, summary, data: { escalated } });
  return task;
}

export function reopen(context: Context, taskId: string, reason?: string): Task {
  const task = loadTask(context, taskId);
  if (task.escalated && !isPersonWithRole(context.actor, 'maintainer')) {
    throw new Problem(
      'forbidden',
      `${task.id} failed its checks or reviews, so only a maintainer can reopen it.`,
    );
  }
  if (task.status === 'abandoned') requireFreeBranch(context, task);
  const reopened = move(context, task, 'reopen', { escalated: false });
  record(context, 'task.reopened', {
    subjectId: task.id,
    summary: `reopened the task${because(reason)}`,
  });
  return reopened;
}

export function abandon(context: Context, taskId: string, reason?: string): Task {
  const task = move(context, loadTask(context, taskId), 'abandon');
  record(context, 'task.abandoned', {
    subjectId: task.id,
    summary: `abandoned the task${because(reason)}`,
  });
  return task;
}

export function complete(context: Context, taskId: string, note?: string): Task {
  const task = loadTask(context, taskId);
  statusAfter(task, 'complete');
  requireNoHold(context, task);
  requireNothingOpen(context, task);

  const done = move(context, task, 'complete', {
    doneAt: context.now,
    summary: summarize(context, task, note),
  });
  record(context, 'task.completed', {
    subjectId: task.id,
    summary: `marked the task done${done.summary ? '' : because(note)}`,
    data: { tier: task.tier, merged: false },
  });
  return done;
}

/** Work that lacks nothing but a review goes to its reviewers, so that it does not wait unseen. */
function requireNothingOpen(context: Context, task: Task): void {
  const open = openRequirements(checklistOf(task));
  const obstacles = obstaclesOf(context, task);
  if (open.length + obstacles.length === 0) return;

  const items = open.map(({ id, label }) => `${label} (${id})`).join('; ');
  const refusal = [
    `${task.id} runs as ${enforcedTier(task)} and cannot be done yet.`,
    ...obstacles.map(({ reason }) => reason),
    ...(items ? [`Still open: ${items}.`] : []),
  ].join(' ');
  if (
    open.some(({ ticker }) => ticker !== 'colleague') ||
    obstacles.some(({ awaitsReview }) => !awaitsReview)
  )
    throw new Problem('conflict', refusal);
  submitForReview(context, task.id);
  throw new RecordedRefusal('conflict', `${refusal} It is in the reviewers’ inbox.`);
}

/** A merge completes the task whatever is open, and records what was. */
export function recordMerge(context: Context, taskId: string, mergedAt: Instant = context.now): Task {
  const task = loadTask(context, taskId);
  if (task.mergedAt) return task;
  if (task.status === 'done') {
    record(context, 'task.merged', { subjectId: task.id, summary: 'saw the work merged' });
    return updateTask(context, task, { mergedAt });
  }

  const open = openRequirements(checklistOf(task));
  const done = move(context, task, 'merge', {
    mergedAt,
    doneAt: context.now,
    leftOpenIds: open.map(({ id }) => id),
    summary: summarize(context, task),
  });
  const leftOpen = open.length > 0 ? `. Left open: ${open.map(({ label }) => label).join('; ')}` : '';
  record(context, 'task.completed', {
    subjectId: task.id,
    summary: `saw the work merged, which completes the task${leftOpen}`,
    data: { tier: task.tier, merged: true },
  });
  return done;
}

export function recordRegression(
  context: Context,
  taskId: string,
  kind: 'revert' | 'report',
  detail: string,
): Task {
  const task = loadTask(context, taskId);
  if (task.status !== 'done') {
    throw new Problem(
      'conflict',
      `${task.id} is not done, so nothing has escaped. Report a test failure instead.`,
    );
  }
  const regressed = updateTask(context, task, { regressedAt: task.regressedAt ?? context.now });
  record(context, 'task.regressed', {
    subjectId: task.id,
    summary: `${kind === 'revert' ? 'saw the work reverted' : 'reported a regression'}${because(detail)}`,
    data: { kind, first: !task.regressedAt },
  });
  return regressed;
}

function summarize(context: Context, task: Task, note?: string): string | null {
  if (!needsSummary(task)) return null;
  const applied = overridesOf(context, task).filter(({ status, reason }) => status === 'applied' && reason);
  return closingSummary(task, {
    checklist: checklistOf(task),
    note: note ?? null,
    content: task.content,
    obstacles: obstaclesOf(context, task).map(({ reason }) => reason),
    commitSubjects: commitsOf(context, task).flatMap(
      ({ kind, subject }) => (kind === 'change' && subject) || [],
    ),
    overrideReasons: applied.map(
      ({ kind, toTier, reason }) => `${kind === 'skip' ? 'Compliance skipped' : `Made ${toTier}`}: ${reason}`,
    ),
  });
}
