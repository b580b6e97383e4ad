import { isNotNull } from 'drizzle-orm';
import { stories } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getStoryMetrics } from '@/lib/contracts/stories/metrics';
import { periodOf } from '@/lib/core/metrics/period';
import { measureStories } from '@/lib/core/stories/metrics';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';

export function storyMetrics(context: Context, filters: Pick<MetricFilters, 'period'>) {
  const { level, readyAt, handedOffAt, ratedAt, roundCount, questionCount } = stories;
  const { workedMs, reworked, lateQuestionCount, satisfied } = stories;
  const rows = context.db
    .select({
      level,
      readyAt,
      handedOffAt,
      ratedAt,
      roundCount,
      questionCount,
      workedMs,
      reworked,
      lateQuestionCount,
      satisfied,
    })
    .from(stories)
    .where(inTeam(context, stories, isNotNull(readyAt)))
    .all();
  return measureStories(rows, periodOf(filters.period, context.now, context.team.timeZone));
}

export const metricsOperation = operation(getStoryMetrics, storyMetrics);
