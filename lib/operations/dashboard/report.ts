import { desc, eq, gt, gte, isNotNull, sql, type SQL } from 'drizzle-orm';
import { lessons, ruleSets, runTotals, tasks, taskTotals } from '@/db/schema';
import { costSettings, getDashboard } from '@/lib/contracts/dashboard';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { overheadBoxes } from '@/lib/core/dashboard/boxes';
import { measureTasks, TASK_TOTALS, type Totals } from '@/lib/core/dashboard/measure';
import { quotient } from '@/lib/core/metrics/metric';
import { dayOf, isWithin, periodOf, type Period } from '@/lib/core/metrics/period';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { readSettings } from '@/lib/platform/settings';
import { blocksThatCaught } from '../approvals';
import { isWorked } from '../learning';
import { operation } from '../operation';
import { pickedRatings, ratingTotals } from './ratings';
import { total, totalsWithin } from '@/lib/platform/totals';

/** A spread cannot be added up by day, so it is drawn from the period's latest tasks. */
const LATEST = 2000;

function dailyTotals(context: Context, period: Period, filters: MetricFilters): Totals[] {
  const sums = Object.fromEntries(TASK_TOTALS.map((name) => [name, total(taskTotals[name])]));
  const ofTasks = context.db
    .select({ at: taskTotals.day, tier: taskTotals.tier, ...sums })
    .from(taskTotals)
    .where(totalsWithin(context, taskTotals, period, filters))
    .groupBy(taskTotals.day, taskTotals.tier)
    .all();
  const ofRuns = context.db
    .select({ at: runTotals.day, caught: total(runTotals.caught) })
    .from(runTotals)
    .where(totalsWithin(context, runTotals, period, filters))
    .groupBy(runTotals.day)
    .all();
  const ofPlans = blocksThatCaught(context, period.previous.from, filters).map(({ at }) => ({
    at: dayOf(at, context.team.timeZone),
    caught: 1,
    caughtInPlans: 1,
  }));
  return [...ofTasks, ...ofRuns, ...ofPlans, ...ratingTotals(context, period, filters)];
}

// The plus keeps SQLite on the index that is in the order of time.
function tasksMatching({ repository, tier }: MetricFilters): (SQL | undefined)[] {
  return [
    repository ? sql`+${tasks.repository} = ${repository}` : undefined,
    tier && sql`+${tasks.tier} = ${tier}`,
  ];
}

function timedTasks(context: Context, period: Period, filters: MetricFilters) {
  return context.db
    .select({ tier: tasks.tier, type: tasks.type, taskMs: tasks.taskMs, processMs: tasks.processMs })
    .from(tasks)
    .where(
      inTeam(
        context,
        tasks,
        isWorked,
        gte(tasks.doneAt, period.from),
        gt(tasks.taskMs, 0),
        ...tasksMatching(filters),
      ),
    )
    .orderBy(desc(tasks.doneAt))
    .limit(LATEST)
    .all();
}

function inferredAccuracy(context: Context, period: Period, filters: MetricFilters) {
  const rows = context.db
    .select({ inferred: lessons.inferred })
    .from(lessons)
    .crossJoin(tasks)
    .where(
      inTeam(
        context,
        lessons,
        eq(tasks.id, lessons.taskId),
        gte(lessons.updatedAt, period.from),
        isNotNull(lessons.inferred),
        ...tasksMatching(filters),
      ),
    )
    .orderBy(desc(lessons.updatedAt))
    .limit(LATEST)
    .all();
  return quotient(rows.filter(({ inferred }) => inferred === 'right').length, rows.length);
}

function ruleSetMarks(context: Context, period: Period) {
  return context.db
    .select({ version: ruleSets.version, createdAt: ruleSets.createdAt })
    .from(ruleSets)
    .where(inTeam(context, ruleSets, gte(ruleSets.createdAt, period.from)))
    .orderBy(ruleSets.version)
    .all()
    .flatMap(({ version, createdAt }) => {
      const bucket = period.buckets.find((span) => isWithin(span, createdAt));
      return bucket ? [{ at: bucket.label, label: `v${version}` }] : [];
    });
}

export function taskMetrics(context: Context, filters: MetricFilters) {
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  return measureTasks(dailyTotals(context, period, filters), period, readSettings(context, costSettings));
}

export const dashboardOperation = operation(getDashboard, (context, filters) => {
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  return {
    from: period.from,
    to: period.to,
    costs: readSettings(context, costSettings),
    ...taskMetrics(context, filters),
    pickedRatings: pickedRatings(context, period, filters),
    inferredAccuracy: inferredAccuracy(context, period, filters),
    overheadBoxes: overheadBoxes(timedTasks(context, period, filters)),
    ruleSetMarks: ruleSetMarks(context, period),
  };
});
