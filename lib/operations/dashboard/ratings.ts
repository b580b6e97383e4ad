import { and, count, desc, eq, gte, isNotNull, lt, sql } from 'drizzle-orm';
import { ratings, tasks } from '@/db/schema';
import { listRatings } from '@/lib/contracts/dashboard';
import type { MetricFilters } from '@/lib/contracts/metrics';
import type { Totals } from '@/lib/core/dashboard/measure';
import { periodOf, type Period, type Span } from '@/lib/core/metrics/period';
import type { Context } from '@/lib/platform/context';
import { cursorNumber, inTeam, toPage } from '@/lib/platform/records';
import { operation } from '../operation';
import { isRatedRight } from '../learning';
import { total } from '@/lib/platform/totals';

export function countedRatings(
  context: Context,
  { from, to }: Span,
  { repository, tier }: MetricFilters,
  picked = false,
) {
  return inTeam(
    context,
    ratings,
    gte(ratings.createdAt, from),
    lt(ratings.createdAt, to),
    eq(ratings.picked, picked),
    isNotNull(ratings.rating),
    tier && eq(ratings.tier, tier),
    repository ? sql`(select repository from tasks where id = ${ratings.taskId}) = ${repository}` : undefined,
  );
}

/** People give ratings one at a time, so they stay few enough to count without a roll-up. */
export function ratingTotals(context: Context, period: Period, filters: MetricFilters): Totals[] {
  return [period.previous, ...period.buckets].map((span) => ({
    at: span.firstDay,
    ...context.db
      .select({ rated: count(), ratedRight: total(isRatedRight) })
      .from(ratings)
      .where(countedRatings(context, span, filters))
      .get(),
  }));
}

/** How many ratings accuracy leaves out, because the queue picked their tasks for being uncertain. */
export function pickedRatings(context: Context, period: Period, filters: MetricFilters): number {
  return (
    context.db
      .select({ picked: count() })
      .from(ratings)
      .where(countedRatings(context, period, filters, true))
      .get()?.picked ?? 0
  );
}

export const listRatingsOperation = operation(listRatings, (context, { cursor, limit, ...filters }) => {
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  const position = sql<number>`${ratings}.rowid`;
  const older =
    cursor &&
    sql`(${ratings.createdAt}, ${position}) < (select created_at, rowid from ratings where rowid = ${cursorNumber(cursor)})`;
  const { taskId, tier, rating, rightTier, ratedBy, createdAt } = ratings;
  const rows = context.db
    .select({
      position,
      taskId,
      tier,
      rating,
      rightTier,
      ratedBy,
      createdAt,
      text: sql<string>`substr(${tasks.text}, 1, 200)`,
    })
    .from(ratings)
    .innerJoin(tasks, eq(tasks.id, taskId))
    .where(and(countedRatings(context, period, filters), older || undefined))
    .orderBy(desc(createdAt), desc(position))
    .limit(limit + 1)
    .all();
  return toPage(rows, limit, (row) => String(row.position));
});
