import type { PlanRow } from '@/db/schema';
import { cancelPlan, finishPlan } from '@/lib/contracts/approvals/plans';
import { cancel, finish } from '@/lib/core/approvals/ending';
import type { Plan } from '@/lib/core/approvals/plan';
import { Problem } from '@/lib/core/problem';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { operation } from '../operation';
import { mayApprove, requireEditor } from './permissions';
import { settle } from './settle';
import { abandonTasks, claimTasks } from './step-tasks';
import { loadPlan } from './store';
import { viewPlan } from './view';

function end(context: Context, before: PlanRow, ended: Plan) {
  const plan = settle(context, before, ended);
  claimTasks(context, plan);
  abandonTasks(context, plan, `${plan.id} is ${plan.status}`);
  return viewPlan(context, plan);
}

export const endOperations = [
  operation(finishPlan, (context, { id, outstanding }) => {
    const plan = loadPlan(context, id);
    requireEditor(context, plan);
    const done = finish(plan, outstanding, context.now);
    if (plan.gates.some(({ status }) => status === 'deferred') && !mayApprove(context, [plan.authorId])) {
      throw new Problem(
        'forbidden',
        'A deferred gate is still undecided. Only an approver can finish the plan without it.',
      );
    }
    record(context, 'plan.finished', { subjectId: plan.id, summary: 'finished the plan' });
    return end(context, plan, done);
  }),

  operation(cancelPlan, (context, { id, reason }) => {
    const plan = loadPlan(context, id);
    requireEditor(context, plan);
    const cancelled = cancel(plan, reason, context.now);
    record(context, 'plan.cancelled', { subjectId: plan.id, summary: `cancelled the plan: ${reason}` });
    return end(context, plan, cancelled);
  }),
];
