import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { format } from 'date-fns/format';
import { startOfMonth } from 'date-fns/startOfMonth';
import { count, desc, eq, gt, gte, isNotNull, lt, sql } from 'drizzle-orm';
import { lessons, ratings, tasks } from '@/db/schema';
import { gatherEvidence, type ReviewedTask } from '@/lib/core/learning/evidence';
import type { Evidence } from '@/lib/core/learning/evidence-schema';
import type { DetectedTask } from '@/lib/core/learning/find-patterns';
import type { Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { briefTaskColumns, toPastTask } from './past-tasks';
import { isRatedRight } from './ratings';
import { currentJudge } from '../policy';

const MONTHS_IN_TREND = 6;

/** A review reads at most this many tasks with feedback, the latest. */
export const MOST_LESSONS = 2000;

/** For a skipped task the reason for the skip, and for any other that of its last override. */
const givenReason = sql<string | null>`(
  select reason from task_overrides where task_id = ${tasks.id} and +status = 'applied'
  order by kind = 'skip' desc, number desc limit 1)`;

function reviewedTasks(context: Context, since: Instant | null): ReviewedTask[] {
  const { tier, confidence, verdict, regressedAt, skipped } = tasks;
  const { rightTier, inferred } = lessons;
  return context.db
    .select({
      ...briefTaskColumns,
      tier,
      confidence,
      verdict,
      regressedAt,
      skipped,
      rightTier,
      inferred,
      givenReason,
      ratedTier: ratings.rightTier,
      picked: ratings.picked,
    })
    .from(lessons)
    .crossJoin(tasks)
    .leftJoin(ratings, eq(ratings.taskId, lessons.taskId))
    .where(
      inTeam(
        context,
        lessons,
        eq(tasks.id, lessons.taskId),
        since ? gt(lessons.updatedAt, since) : undefined,
      ),
    )
    .orderBy(desc(lessons.updatedAt))
    .limit(MOST_LESSONS)
    .all()
    .map((row) => ({
      ...row,
      ...toPastTask(row),
      reasons: row.verdict.reasons,
      picked: row.picked ?? false,
      regressed: row.regressedAt !== null,
    }));
}

function monthlyRatings(context: Context) {
  const thisMonth = startOfMonth(new TZDate(context.now, context.team.timeZone));
  const instant = (date: Date) => new Date(date.getTime()).toISOString();
  return Array.from({ length: MONTHS_IN_TREND }, (_, index) => {
    const start = addMonths(thisMonth, index + 1 - MONTHS_IN_TREND);
    const inMonth = [
      gte(ratings.createdAt, instant(start)),
      lt(ratings.createdAt, instant(addMonths(start, 1))),
    ];
    const [counts] = context.db
      .select({ rated: count(), right: count(sql`nullif(${isRatedRight}, 0)`) })
      .from(ratings)
      .where(inTeam(context, ratings, ...inMonth, eq(ratings.picked, false), isNotNull(ratings.rating)))
      .all();
    return { month: format(start, 'yyyy-MM'), rated: counts?.rated ?? 0, right: counts?.right ?? 0 };
  });
}

export function evidenceSince(
  context: Context,
  since: Instant | null,
  uncorrected: readonly DetectedTask[],
): Evidence {
  const reviewed = reviewedTasks(context, since);
  const ids = new Set(reviewed.map(({ id }) => id));
  const others = uncorrected.filter(({ id }) => !ids.has(id));
  return gatherEvidence({
    ...currentJudge(context),
    tasks: reviewed,
    others,
    months: monthlyRatings(context),
  });
}
