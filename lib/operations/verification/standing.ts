import { and, eq, isNull } from 'drizzle-orm';
import type { z } from 'zod';
import { checkReviews, checkRuns, type Task } from '@/db/schema';
import type { reviewState } from '@/lib/contracts/verification/fields';
import { obstaclesToDone, type Obstacle } from '@/lib/core/verification/completion';
import { commitContent } from '@/lib/core/verification/content';
import { isDraft } from '@/lib/core/verification/drafts';
import { describeReviews, standingOf, type Standing } from '@/lib/core/verification/standing';
import type { Context } from '@/lib/platform/context';
import { reviewerNames } from '../tasks';
import { packetVersions } from './store';

/** What a task's runs and reviews say about its present content, and the names of that content. */
export function loadStanding({ db }: Context, task: Task): Standing & { names: string[] } {
  const { id, workHash, gates, route, testStatus, selfReported, holdsMerge } = checkRuns;
  const runs = db
    .select({ id, workHash, gates, route, testStatus, selfReported, holdsMerge })
    .from(checkRuns)
    .where(eq(checkRuns.taskId, task.id))
    .orderBy(checkRuns.number)
    .all()
    .map((run) => ({ ...run, content: run.workHash ?? run.id }));
  const contents = new Map(runs.map((run) => [run.id, run.content]));
  const reviews = db
    .select()
    .from(checkReviews)
    .where(and(eq(checkReviews.taskId, task.id), isNull(checkReviews.withdrawnAt)))
    .orderBy(checkReviews.number)
    .all()
    .map((review) => ({ ...review, content: contents.get(review.runId) ?? review.runId }));

  // A task stored in format 2 has its content only on its runs.
  const names = [
    task.content ?? runs.at(-1)?.content,
    task.contentCommit && commitContent(task.contentCommit),
  ];
  const known = names.flatMap((name) => name || []);
  return { ...standingOf(known, runs, reviews), names: known };
}

export function checkObstacles(context: Context, task: Task): Obstacle[] {
  const packet = packetVersions(context, task.id).at(-1)?.packet;
  return obstaclesToDone(task, loadStanding(context, task), {
    hasPacket: Boolean(packet && !isDraft(packet)),
  });
}

export function viewReviewState(
  context: Context,
  task: Task,
  standing: Standing,
): z.input<typeof reviewState> {
  const { block, approval, lapsed, needsReview, independent } = standing;
  const state = (block && 'blocked') ?? (approval && 'approved') ?? (lapsed && 'lapsed');
  return {
    state: state ?? (needsReview || task.status === 'in_review' ? 'pending' : 'none'),
    independent,
    text: describeReviews(standing),
    reviewers: reviewerNames(context, task),
  };
}
