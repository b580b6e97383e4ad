import type { Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { afterSubmission, NO_ATTEMPTS, reasonToBlock } from '@/lib/core/verification/attempts';
import type { Outcome } from '@/lib/core/verification/report';
import { SYSTEM } from '@/lib/platform/actor';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { block, ensureStarted, loadUnfinishedTask, returnFromReview, submitForReview } from '../tasks';
import { attemptsOf, saveAttempts } from './store';

export function startSubmitting(context: Context, taskId: string): Task {
  const task = loadUnfinishedTask(context, taskId);
  if (task.status !== 'blocked') return ensureStarted(context, task);
  const who = task.escalated ? 'A maintainer must reopen it' : 'Reopen it';
  throw new Problem(
    'conflict',
    `${task.id} is BLOCKED. ${task.blockedReason} ${who} before it is submitted again.`,
  );
}

/** Counts a submission or a verdict, and moves the task to where that leaves it. */
export function settleAttempt(context: Context, taskId: string, outcome: Outcome): void {
  const attempts = afterSubmission(attemptsOf(context, taskId), outcome);
  saveAttempts(context, taskId, attempts);

  const system = { ...context, actor: SYSTEM };
  const reason = reasonToBlock(attempts);
  if (reason) block(system, taskId, reason, { escalated: true });
  else if (outcome === 'review_pending') submitForReview(context, taskId);
  else returnFromReview(system, taskId);
}

/** Only the end of an escalation gives attempts back, or an agent could block and reopen its own task for more. */
export const resetAttempts = on('task.reopened', (context, { subjectId }) => {
  if (reasonToBlock(attemptsOf(context, subjectId))) saveAttempts(context, subjectId, NO_ATTEMPTS);
});
