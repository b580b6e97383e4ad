import { between, eq, sql, type SQLWrapper } from 'drizzle-orm';
import type { runTotals, taskTotals } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import type { Period } from '@/lib/core/metrics/period';
import type { Context } from './context';
import { inTeam } from './records';

export const total = (column: SQLWrapper) => sql<number>`total(${column})`;

/** The daily totals of the period and the one before, under the dashboard's filters. */
export function totalsWithin(
  context: Context,
  table: typeof taskTotals | typeof runTotals,
  period: Period,
  { repository, tier }: MetricFilters,
) {
  return inTeam(
    context,
    table,
    between(table.day, period.previous.firstDay, period.lastDay),
    repository ? eq(table.repository, repository) : undefined,
    tier && eq(table.tier, tier),
  );
}
