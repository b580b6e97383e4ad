import type { PlanRow } from '@/db/schema';
import * as contracts from '@/lib/contracts/approvals/reviews';
import { approvePlan } from '@/lib/core/approvals/approval';
import { writersOf } from '@/lib/core/approvals/plan';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { commitInSlices } from '@/lib/platform/slices';
import { preparedOperation } from '../operation';
import { requireApprover } from './permissions';
import { settle } from './settle';
import { abandonTasks, openTask } from './step-tasks';
import { loadPlan, savePlan, stampOf } from './store';
import { viewPlan } from './view';

/** So many tasks open in the approval's own transaction. */
const STEPS_AT_ONCE = 10;

function approved(context: Context, plan: PlanRow, version: number) {
  requireApprover(context, writersOf(plan));
  return approvePlan(plan, version, stampOf(context));
}

/**
 * Opens a long plan's tasks ahead of its approval, and gives the number of steps that it has dealt with. If it breaks
 * off, the plan is still in review and holds those tasks back, and approving it again goes on with them.
 */
async function openTasksAhead(
  request: Context,
  { id, version }: { id: string; version: number },
): Promise<number> {
  let opened = 0;
  if (loadPlan(request, id).steps.length <= STEPS_AT_ONCE) return opened;
  await commitInSlices(request, (context, hasTime) => {
    const plan = loadPlan(context, id);
    const steps = [...approved(context, plan, version).steps];
    for (const step of steps.slice(opened)) {
      steps[opened++] = openTask(context, plan, step);
      if (!hasTime()) break;
    }
    savePlan(context, plan, { steps });
    return opened < steps.length;
  });
  return opened;
}

export const approveOperation = preparedOperation(
  contracts.approvePlan,
  openTasksAhead,
  (context, { id, version }, opened) => {
    const plan = loadPlan(context, id);
    const running = approved(context, plan, version);
    const steps = plan.steps.map((step, index) => (index < opened ? step : openTask(context, plan, step)));
    abandonTasks(context, { ...plan, steps }, `revision ${plan.revision} of ${plan.id} replaced it`);
    record(context, 'plan.approved', {
      subjectId: plan.id,
      summary: `approved revision ${plan.revision}${running.approval?.own ? ' of their own plan' : ''}`,
      data: { revision: plan.revision, gates: plan.gates.length },
    });
    return viewPlan(
      context,
      settle(context, plan, { ...running, steps, startedAt: plan.startedAt ?? context.now }),
    );
  },
);
