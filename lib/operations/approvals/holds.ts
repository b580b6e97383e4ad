import type { PlanRow, Task } from '@/db/schema';
import type { Wait } from '@/lib/contracts/tasks/fields';
import { findGate, findStep, writersOf } from '@/lib/core/approvals/plan';
import type { Hold } from '@/lib/core/approvals/progress';
import { GATE_STATUS_LABELS } from '@/lib/core/approvals/vocabulary';
import { gateTitle, type UpTo } from '@/lib/core/approvals/waits';
import { gatePath, planPath } from '@/lib/core/pages';
import { excerpt } from '@/lib/core/text';
import type { Context } from '@/lib/platform/context';
import { handsOf, namesOf } from './people';
import { loadPlan, loadProgress } from './store';

interface Explained {
  what: string;
  upTo: UpTo;
  path: string;
}

export function explainHold(plan: PlanRow, stepKey: string, hold: Hold): Explained {
  const path = planPath(plan.id);
  if (hold.kind === 'plan') {
    const upTo: UpTo =
      plan.status === 'in_review'
        ? { role: 'approver', requesterIds: writersOf(plan) }
        : { role: 'member', memberId: plan.authorId };
    return {
      what: plan.endedAt ? `a new plan, since ${plan.id} has ended` : `${plan.id} to be approved`,
      upTo,
      path,
    };
  }
  if (hold.kind === 'step') {
    const what = `“${excerpt(findStep(plan, hold.key).title)}” to be done`;
    return { what, upTo: { role: 'owner', stepKey: hold.key }, path };
  }
  const gate = findGate(plan, hold.key);
  const name = gate.stepKeys.includes(stepKey)
    ? 'its gate'
    : `the gate on “${excerpt(gateTitle(plan, gate))}”`;
  const awaited = gate.status === 'changes_requested' ? null : gate.brief;
  return {
    what: `${name}, which is ${GATE_STATUS_LABELS[gate.status]}`,
    upTo: awaited
      ? { role: 'approver', requesterIds: [awaited.by.id] }
      : { role: 'owner', stepKey: gate.key },
    path: gatePath(plan.id, gate.key),
  };
}

/** A step's task neither starts nor ends while its plan, an earlier step or a gate holds it back. */
export function heldByPlan(context: Context, task: Task): Wait | null {
  if (!task.planId) return null;
  const plan = loadPlan(context, task.planId);
  const own = loadProgress(context, plan).steps.find(({ step }) => step.taskId === task.id);
  const dropped: Explained = {
    what: `a revision of ${plan.id} that takes it up again`,
    upTo: { role: 'member', memberId: plan.authorId },
    path: planPath(plan.id),
  };
  const held =
    !own || own.status === 'cancelled' ? dropped : own.hold && explainHold(plan, own.step.key, own.hold);
  return (
    held && {
      topic: 'plan',
      what: held.what,
      who: namesOf(context, handsOf(context, plan, held.upTo)),
      path: held.path,
    }
  );
}
