import { and, desc, eq, exists, getTableColumns, gte, lte, type SQL } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { gateDecisions, plans, tasks } from '@/db/schema';
import { getApprovalHabits, getApprovalMetrics, getPhaseReport } from '@/lib/contracts/approvals/reports';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { blocksByReviewer, isHasty, isUnopened, summarizeHabits } from '@/lib/core/approvals/fatigue';
import { measureApprovals } from '@/lib/core/approvals/metrics';
import { reportPhases } from '@/lib/core/approvals/phases';
import { isWithin, periodOf } from '@/lib/core/metrics/period';
import type { Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';

const MOST_EXAMPLES = 10;

/** A plan is in a repository or a tier if one of its tasks is. */
function narrowedBy(
  { db }: Context,
  planId: SQLiteColumn,
  { repository, tier }: Partial<MetricFilters>,
): SQL | undefined {
  if (!repository && !tier) return undefined;
  const matches = and(
    eq(tasks.planId, planId),
    repository ? eq(tasks.repository, repository) : undefined,
    tier && eq(tasks.tier, tier),
  );
  return exists(db.select({ id: tasks.id }).from(tasks).where(matches));
}

function plansChangedSince(context: Context, from: Instant, filters: Partial<MetricFilters>) {
  return context.db
    .select({
      planId: plans.id,
      title: plans.title,
      startedAt: plans.startedAt,
      reviews: plans.reviews,
      gates: plans.gates,
    })
    .from(plans)
    .where(inTeam(context, plans, gte(plans.updatedAt, from), narrowedBy(context, plans.id, filters)))
    .all();
}

/** The BLOCKs that a changed plan followed. */
export function blocksThatCaught(context: Context, from: Instant, filters: MetricFilters) {
  return plansChangedSince(context, from, filters)
    .flatMap(({ reviews }) => reviews)
    .filter(({ at, ledToChange }) => ledToChange && at >= from);
}

export function approvalRecords(
  context: Context,
  from: Instant,
  to: Instant,
  filters: Partial<MetricFilters> = {},
) {
  const touched = plansChangedSince(context, from, filters);
  const { createdAt, planId } = gateDecisions;
  const decisions = context.db
    .select({ ...getTableColumns(gateDecisions), title: plans.title })
    .from(gateDecisions)
    .innerJoin(plans, eq(plans.id, planId))
    .where(
      inTeam(
        context,
        gateDecisions,
        gte(createdAt, from),
        lte(createdAt, to),
        narrowedBy(context, planId, filters),
      ),
    )
    .orderBy(desc(createdAt))
    .all();
  return {
    started: touched.flatMap(({ planId, title, startedAt, gates }) =>
      startedAt
        ? { planId, title, at: startedAt, gates: gates.filter(({ status }) => status !== 'off').length }
        : [],
    ),
    reviews: touched
      .flatMap(({ planId, title, reviews }) => reviews.map((review) => ({ ...review, planId, title })))
      .filter(({ at }) => at >= from && at <= to),
    decisions: decisions.map((decision) => ({ ...decision, at: decision.createdAt })),
  };
}

export function approvalHabits(context: Context, from: Instant | null | undefined, to: Instant) {
  const { decisions, reviews } = approvalRecords(context, from ?? context.team.createdAt, to);
  return {
    ...summarizeHabits(decisions, reviews),
    examples: decisions
      .filter((decision) => isHasty(decision) || isUnopened(decision))
      .slice(0, MOST_EXAMPLES)
      .map((decision) => ({ ...decision, approver: decision.by.name })),
  };
}

export function approvalMetrics(context: Context, filters: MetricFilters) {
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  const records = approvalRecords(context, period.previous.from, context.now, filters);
  const reviewers = blocksByReviewer(records.reviews.filter(({ at }) => isWithin(period, at)));
  return { ...measureApprovals(records, period), reviewers };
}

export const metricOperations = [
  operation(getApprovalMetrics, approvalMetrics),

  operation(getApprovalHabits, (context, { from, to }) => approvalHabits(context, from, to)),

  operation(getPhaseReport, (context) => {
    const fullRuns = inTeam(context, plans, eq(plans.status, 'done'), eq(plans.mode, 'full'));
    return reportPhases(
      context.db.select({ changedPhases: plans.changedPhases }).from(plans).where(fullRuns).all(),
    );
  }),
];
