import type { PlanRow } from '@/db/schema';
import { isStalled, stallsAt, type Progress } from '@/lib/core/approvals/progress';
import { formatDuration } from '@/lib/core/metrics/format';
import { planPath } from '@/lib/core/pages';
import { excerpt, listOf } from '@/lib/core/text';
import { after, SECOND } from '@/lib/core/time';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { schedule, unschedule } from '@/lib/platform/scheduler';
import type { Waiting } from '@/lib/platform/waiting';
import { loadPlan, loadProgress, stallLimit } from './store';

export const STALL_JOB = 'plan.stall';
const TOPIC = 'stalled';

/** Sets the alarm for the next step that would stall. */
export function watchForStalls(context: Context, plan: PlanRow, { steps }: Progress): void {
  const limit = stallLimit(context);
  const times = steps.flatMap((step) => stallsAt(step, limit) ?? []).sort();
  const next = times.find((at) => at >= context.now);
  if (times[0] === next) closeInbox(context, plan.id, TOPIC);
  if (next) schedule(context, STALL_JOB, plan.id, after(next, SECOND));
  else unschedule(context, STALL_JOB, plan.id);
}

/** One reminder for all the steps that have stalled, or none. */
export function stallReminder(context: Context, plan: PlanRow, { steps }: Progress): Waiting[] {
  const limit = stallLimit(context);
  const stalled = steps.filter((step) => isStalled(step, limit, context.now));
  if (stalled.length === 0) return [];
  return [
    {
      to: [plan.authorId, ...new Set(stalled.map(({ ownerId }) => ownerId))],
      kind: 'reminder',
      topic: TOPIC,
      title: `${plan.id} has work with no progress for over ${formatDuration(limit)}`,
      detail: excerpt(listOf(stalled.map(({ step }) => `“${step.title}”`)), 300),
      path: planPath(plan.id),
    },
  ];
}

export function flagStalledSteps(context: Context, planId: string): void {
  const plan = loadPlan(context, planId);
  const progress = loadProgress(context, plan);
  watchForStalls(context, plan, progress);
  for (const reminder of stallReminder(context, plan, progress)) {
    record(context, 'plan.stalled', { subjectId: plan.id, summary: `flagged ${reminder.detail} as stalled` });
    notify(context, { ...reminder, subjectId: plan.id });
  }
}
