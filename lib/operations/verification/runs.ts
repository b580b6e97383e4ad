import { eq, gt, gte, sql, type SQL } from 'drizzle-orm';
import { checkRuns } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getChecks, getRun, listRuns } from '@/lib/contracts/verification/runs';
import { periodOf } from '@/lib/core/metrics/period';
import { excerpt } from '@/lib/core/text';
import { adversarialQuestions } from '@/lib/core/tiers/brief/adversarial';
import { taskRemarks } from '@/lib/core/verification/remarks';
import { findRecord, pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';
import { loadTask } from '../tasks';
import { mayReview, reviewObstacle } from './review';
import { loadStanding, viewReviewState } from './standing';
import { attemptsOf, decisiveRun, viewRun } from './store';

const MARKS = {
  caught: eq(checkRuns.caught, true),
  cached: gt(sql`${checkRuns.cacheHits} + ${checkRuns.cacheMisses}`, 0),
};

function runsMatching({ repository, tier }: Omit<MetricFilters, 'period'>): (SQL | undefined)[] {
  return [repository ? eq(checkRuns.repository, repository) : undefined, tier && eq(checkRuns.tier, tier)];
}

export const runOperations = [
  operation(getChecks, (context, { id }) => {
    const task = loadTask(context, id);
    const run = decisiveRun(context, task);
    const standing = loadStanding(context, task);
    return {
      latest: run ? viewRun(context, run) : null,
      attempts: attemptsOf(context, task.id),
      stale: standing.stale,
      review: viewReviewState(context, task, standing),
      reviewable: reviewObstacle(task, standing) === null,
      mayReview: mayReview(context, task),
      remarks: taskRemarks(task),
      questions: adversarialQuestions(task.risks),
    };
  }),

  operation(getRun, (context, { id }) => viewRun(context, findRecord(context, checkRuns, id, 'run'))),

  operation(listRuns, (context, { period, taskId, stage, mark, cursor, limit, ...filters }) => {
    const { items, nextCursor } = pageRecords(
      context,
      checkRuns,
      { cursor, limit },
      ...runsMatching(filters),
      period && gte(checkRuns.createdAt, periodOf(period, context.now, context.team.timeZone).from),
      taskId ? eq(checkRuns.taskId, taskId.toUpperCase()) : undefined,
      stage && eq(checkRuns.failedStage, stage),
      mark && MARKS[mark],
    );
    return {
      items: items.map((run) => ({ ...run, taskText: excerpt(loadTask(context, run.taskId).text, 140) })),
      nextCursor,
    };
  }),
];
