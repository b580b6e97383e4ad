import { desc, eq } from 'drizzle-orm';
import { checkReviews, checkRuns } from '@/db/schema';
import { isFinished } from '@/lib/core/tasks/status';
import { reviewerName } from '@/lib/core/verification/standing';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { loadTask, updateTask } from '../tasks';
import { applyStanding } from './content';
import { loadStanding } from './standing';
import { updateRun, viewRun } from './store';

/** The id by which the verdict that was just recorded can be withdrawn. */
export function lastVerdictId({ db }: Context, taskId: string): string {
  const reviews = db.select().from(checkReviews).where(eq(checkReviews.taskId, taskId));
  return reviews.orderBy(desc(checkReviews.number)).get()?.id ?? '';
}

/** The verdict stays on the timeline, but no longer approves or blocks, and takes the ticks that it made with it. */
export function withdrawVerdict(context: Context, reviewId: string, why: string): void {
  const review = findRecord(context, checkReviews, reviewId, 'review');
  context.db
    .update(checkReviews)
    .set({ withdrawnAt: context.now })
    .where(eq(checkReviews.id, reviewId))
    .run();
  record(context, 'verification.review_withdrawn', {
    subjectId: review.taskId,
    summary: `set aside the ${review.verdict} from ${reviewerName(review)}: ${why}`,
    data: { reviewId },
  });

  const task = loadTask(context, review.taskId);
  if (!isFinished(task.status) && !loadStanding(context, task).independent) {
    const ticks = { ...task.ticks };
    for (const id of ['review', 'peer_review'] as const) if (ticks[id]?.by === null) delete ticks[id];
    updateTask(context, task, { ticks });
  }
  applyStanding(context, task.id);

  const run = findRecord(context, checkRuns, review.runId, 'run');
  const restedOnIt =
    run.outcome === 'review_blocked' ||
    (run.outcome === 'passed' && (run.gates.length === 0 || run.holdsMerge));
  if (restedOnIt && viewRun(context, run).reviews.length === 0)
    updateRun(context, run, { outcome: 'review_pending', failedStage: null });
}
