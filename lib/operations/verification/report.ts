import { sql } from 'drizzle-orm';
import { runTotals } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getChecksReport } from '@/lib/contracts/verification/reports';
import { periodOf } from '@/lib/core/metrics/period';
import { checksReport, type RunTotals } from '@/lib/core/verification/metrics';
import type { Context } from '@/lib/platform/context';
import { total, totalsWithin } from '@/lib/platform/totals';
import { operation } from '../operation';

export function checkMetrics(context: Context, filters: MetricFilters) {
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  const totals = context.db
    .select({
      at: runTotals.day,
      stage: sql<RunTotals['stage']>`nullif(${runTotals.stage}, '')`,
      runs: total(runTotals.runs),
      caught: total(runTotals.caught),
      checkMs: total(runTotals.checkMs),
      reviewMs: total(runTotals.reviewMs),
      hits: total(runTotals.hits),
      misses: total(runTotals.misses),
    })
    .from(runTotals)
    .where(totalsWithin(context, runTotals, period, filters))
    .groupBy(runTotals.day, runTotals.stage)
    .all();
  return checksReport(period, totals);
}

export const reportOperation = operation(getChecksReport, checkMetrics);
