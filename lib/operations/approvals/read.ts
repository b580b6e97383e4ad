import { eq, gte, inArray, or, sql } from 'drizzle-orm';
import { gateDecisions, plans } from '@/db/schema';
import type { GateRowView } from '@/lib/contracts/approvals/fields';
import { getGate, listWaitingGates } from '@/lib/contracts/approvals/gates';
import { getPlan, listPlans } from '@/lib/contracts/approvals/plans';
import { CONFIDENCES } from '@/lib/core/approvals/vocabulary';
import { waitsOf } from '@/lib/core/approvals/waits';
import { periodOf } from '@/lib/core/metrics/period';
import type { Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';
import { loadPlan, loadProgress, plansWithStatus } from './store';
import { planRowOf, viewPlan } from './view';
import { gateRowOf, viewGate } from './view-gate';

function waitingGates(context: Context): GateRowView[] {
  const rank = ({ brief }: GateRowView) => `${brief && CONFIDENCES.indexOf(brief.confidence)} ${brief?.at}`;
  return plansWithStatus(context, ['running', 'wrap_up'])
    .flatMap((plan) => {
      const progress = loadProgress(context, plan);
      return waitsOf(plan, progress).flatMap(({ kind, gate }) =>
        kind === 'gate' && gate ? gateRowOf(context, plan, gate, progress.graph) : [],
      );
    })
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}

/** The plans behind each figure on the dashboard. */
function markedSince({ db }: Context, from: Instant) {
  const decided = db
    .select({ id: gateDecisions.planId })
    .from(gateDecisions)
    .where(gte(gateDecisions.createdAt, from));
  return {
    started: gte(plans.startedAt, from),
    decided: inArray(plans.id, decided),
    blocked: sql`exists (select 1 from json_each(${plans.reviews})
      where value ->> '$.verdict.kind' = 'BLOCK' and value ->> '$.at' >= ${from})`,
  };
}

export const readOperations = [
  operation(getPlan, (context, { id }) => viewPlan(context, loadPlan(context, id))),
  operation(getGate, (context, { id, key }) => viewGate(context, loadPlan(context, id), key)),
  operation(listWaitingGates, (context) => ({ items: waitingGates(context), nextCursor: null })),

  operation(listPlans, (context, { q, status, storyId, mark, period = '30d', ...paging }) => {
    const words = q?.trim();
    const page = pageRecords(
      context,
      plans,
      paging,
      status && eq(plans.status, status),
      mark && markedSince(context, periodOf(period, context.now, context.team.timeZone).from)[mark],
      storyId ? eq(plans.storyId, storyId) : undefined,
      words
        ? or(eq(plans.id, words.toUpperCase()), sql`instr(lower(${plans.title}), lower(${words}))`)
        : undefined,
    );
    return { ...page, items: page.items.map((plan) => planRowOf(context, plan)) };
  }),
];
