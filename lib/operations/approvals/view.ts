import type { PlanRow } from '@/db/schema';
import type { PlanRowView, PlanView, StepView } from '@/lib/contracts/approvals/fields';
import { gateClass } from '@/lib/core/approvals/gate-layout';
import { needsArchitectureNote, phasesOf } from '@/lib/core/approvals/phases';
import { gateOf, writersOf } from '@/lib/core/approvals/plan';
import { isStalled, type Progress } from '@/lib/core/approvals/progress';
import { adviceOn, awaitedDomains, reviewDomainsFor } from '@/lib/core/approvals/review';
import { waitsOf } from '@/lib/core/approvals/waits';
import { warningsOf } from '@/lib/core/approvals/warnings';
import { planPath } from '@/lib/core/pages';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { explainHold } from './holds';
import { handsOf, nameOf, namesOf, reviewersFor } from './people';
import { mayApprove, mayEdit, mayReview, mayRule } from './permissions';
import { loadDecisions, loadProgress, stallLimit } from './store';
import { gateRowOf } from './view-gate';

export function planRowOf(
  context: Context,
  plan: PlanRow,
  progress = loadProgress(context, plan),
): PlanRowView {
  const limit = stallLimit(context);
  return {
    ...plan,
    authorName: nameOf(context, plan.authorId),
    stepCount: plan.steps.length,
    doneCount: progress.steps.filter(({ status }) => status === 'done').length,
    stalledCount: progress.steps.filter((step) => isStalled(step, limit, context.now)).length,
    gateCount: plan.gates.filter(({ status }) => status !== 'off').length,
    waitingFor: waitsOf(plan, progress)
      .map(({ topic, what, upTo }) => ({ topic, what, who: namesOf(context, handsOf(context, plan, upTo)) }))
      .filter(({ who }) => who),
    url: teamUrl(context.app.config, context.team, planPath(plan.id)),
  };
}

function stepsOf(context: Context, plan: PlanRow, { steps, graph }: Progress): StepView[] {
  const limit = stallLimit(context);
  return steps.map((progress) => {
    const { step, status, hold } = progress;
    const ownerId = plan.approval ? progress.ownerId : step.ownerId;
    const gate = gateClass(step, graph);
    const gateKey = gateOf(plan, step.key)?.key ?? null;
    return {
      ...step,
      dependents: graph.dependentCount(step.key),
      ownerId,
      ownerName: nameOf(context, ownerId),
      gate,
      gateKey,
      notification: gate === 'optional' && gateKey === null,
      status,
      heldBy: hold && hold.kind !== 'plan' ? explainHold(plan, step.key, hold).what : null,
      stalled: isStalled(progress, limit, context.now),
      advice: adviceOn(plan, [step.key]).filter(
        ({ verdict }) => verdict.kind === 'ADVISE' && verdict.stepKeys.length > 0,
      ),
    };
  });
}

export function viewPlan(context: Context, plan: PlanRow): PlanView {
  const progress = loadProgress(context, plan);
  return {
    ...plan,
    ...planRowOf(context, plan, progress),
    phases: phasesOf(plan),
    steps: stepsOf(context, plan, progress),
    batches: progress.graph.batches,
    gates: plan.gates.map((gate) => gateRowOf(context, plan, gate, progress.graph)),
    warnings: warningsOf(plan, loadDecisions(context, plan)),
    needsArchitectureNote: needsArchitectureNote(plan),
    reviewers: reviewDomainsFor(plan.steps).map((domain) => ({
      domain,
      who: namesOf(context, reviewersFor(context, plan, domain)),
    })),
    may: {
      edit: !plan.endedAt && mayEdit(context, plan),
      review: awaitedDomains(plan).filter((domain) => mayReview(context, plan, domain)),
      approve: mayApprove(context, writersOf(plan)),
      rule: mayRule(context, plan),
    },
  };
}
