import type { Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { enforcedTier } from '@/lib/core/tasks/task';
import { requestedTier, type ComplianceRequest } from '@/lib/core/tiers/options';
import type { Tier } from '@/lib/core/tiers/tier';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';

import { requestOverride } from './overrides';
import { updateTask } from './store';

/** Confirming LIGHT or EXEMPT lowers what is enforced, which an agent never does. */
function mayConfirm({ actor }: Context, task: Task): boolean {
  return actor.kind === 'person' || enforcedTier(task) === task.tier;
}

export function confirm(context: Context, task: Task): Task {
  const isPerson = context.actor.kind === 'person';
  if (task.confirmation !== 'pending' && !(isPerson && task.provisionalFloor)) return task;
  if (!mayConfirm(context, task)) {
    throw new Problem(
      'forbidden',
      `Only a person can confirm ${task.tier}. ${task.id} runs as STANDARD until then, or until its diff settles it.`,
    );
  }
  const { tier } = task;
  record(context, 'task.confirmed', { subjectId: task.id, summary: `confirmed ${tier}`, data: { tier } });
  return updateTask(context, task, {
    confirmation: 'confirmed',
    ...(isPerson && { provisionalFloor: null }),
  });
}

export function dismiss(context: Context, task: Task): Task {
  if (task.confirmation !== 'pending' || task.confirmationDismissed) return task;
  record(context, 'task.confirmation_dismissed', {
    subjectId: task.id,
    summary: 'left the tier for the diff to settle',
  });
  return updateTask(context, task, { confirmationDismissed: true });
}

/** Acts on the tier and the skip that someone asked for. Naming the tier that a task has confirms it. */
export function applyCompliance(context: Context, task: Task, request: ComplianceRequest): Task {
  const tier = requestedTier(request, task.tier);
  const { reason, forceStrict: forced, compliance = 'auto' } = request;
  let next = task;
  if (tier !== task.tier) next = requestOverride(context, task, { kind: 'tier', tier, reason, forced });
  else if ((forced || compliance !== 'auto') && mayConfirm(context, task)) next = confirm(context, task);
  // /sc:task passes the person's own flags through their agent, and nothing is loosened by keeping to them.
  if (next.provisionalFloor && next.tier === tier && (forced || compliance !== 'auto'))
    next = updateTask(context, next, { provisionalFloor: null });
  return request.skipCompliance ? requestOverride(context, next, { kind: 'skip', reason }) : next;
}

export function changeTier(
  context: Context,
  task: Task,
  {
    tier,
    fromTier,
    reason,
    forceStrict,
  }: { tier: Tier; fromTier?: Tier; reason?: string; forceStrict: boolean },
): Task {
  if (!reason && !forceStrict) {
    throw new Problem('invalid', 'An override needs a reason.', { reason: 'An override needs a reason.' });
  }
  if (fromTier && fromTier !== task.tier) {
    throw new Problem(
      'conflict',
      `${task.id} became ${task.tier} while you were deciding. Look at it again first.`,
    );
  }
  return applyCompliance(context, task, { compliance: tier, reason, forceStrict });
}
