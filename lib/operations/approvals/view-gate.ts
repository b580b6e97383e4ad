import type { PlanRow } from '@/db/schema';
import type { GateRowView, GateView } from '@/lib/contracts/approvals/fields';
import { assessBrief, isReversible } from '@/lib/core/approvals/confidence';
import { cascadeOf, responsesTo } from '@/lib/core/approvals/decision';
import type { Graph } from '@/lib/core/approvals/graph';
import { findGate, type Gate } from '@/lib/core/approvals/plan';
import { isOpen } from '@/lib/core/approvals/progress';
import { adviceOn } from '@/lib/core/approvals/review';
import { gateTitle, waitsOf } from '@/lib/core/approvals/waits';
import { gatePath } from '@/lib/core/pages';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { handsOf, namesOf } from './people';
import { mayApprove } from './permissions';
import { loadDecisions, loadDeliverable, loadProgress } from './store';

export function gateRowOf(context: Context, plan: PlanRow, gate: Gate, graph: Graph): GateRowView {
  const { brief } = gate;
  return {
    ...gate,
    planId: plan.id,
    planTitle: plan.title,
    title: gateTitle(plan, gate),
    open: isOpen(gate) && plan.approval !== null && plan.status !== 'cancelled',
    reversible: isReversible(plan, gate),
    brief: brief && { ...brief, ...assessBrief(plan, gate, brief, graph) },
    url: teamUrl(context.app.config, context.team, gatePath(plan.id, gate.key)),
  };
}

export function viewGate(context: Context, plan: PlanRow, key: string): GateView {
  const gate = findGate(plan, key);
  const progress = loadProgress(context, plan);
  const wait = waitsOf(plan, progress).find((each) => each.gate === gate);
  return {
    ...gateRowOf(context, plan, gate, progress.graph),
    planStatus: plan.status,
    deliverable: loadDeliverable(context, plan, gate),
    advice: adviceOn(plan, gate.stepKeys),
    cascade: cascadeOf(plan, gate, progress.graph),
    responses: gate.brief && mayApprove(context, [gate.brief.by.id]) ? responsesTo(plan, gate) : [],
    waitingFor: wait ? { what: wait.what, who: namesOf(context, handsOf(context, plan, wait.upTo)) } : null,
    decisions: loadDecisions(context, plan).filter((decision) => decision.key === gate.key),
  };
}
