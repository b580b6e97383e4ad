import { eq, inArray, notInArray } from 'drizzle-orm';
import { tasks, type PlanRow } from '@/db/schema';
import { taskText, type Step } from '@/lib/core/approvals/plan';
import { UNFINISHED_STATUSES } from '@/lib/core/tasks/status';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { abandon, addTask, assign, loadTask, reopen } from '../tasks';

const taskIdsOf = (steps: Step[]) => steps.flatMap(({ taskId }) => taskId ?? []);

/** Ties the steps' tasks to the plan. Until it first runs, a task that it no longer lists goes free. */
export function claimTasks(context: Context, plan: PlanRow): void {
  if (!plan.startedAt) context.db.update(tasks).set({ planId: null }).where(eq(tasks.planId, plan.id)).run();
  if (plan.endedAt) return;
  const listed = inTeam(context, tasks, inArray(tasks.id, taskIdsOf(plan.steps)));
  context.db.update(tasks).set({ planId: plan.id }).where(listed).run();
}

/** Gives a step of an approved plan a task that can be worked on. */
export function openTask(context: Context, plan: PlanRow, step: Step): Step {
  if (!step.taskId) {
    const task = addTask(context, {
      text: taskText(step),
      planId: plan.id,
      storyId: plan.storyId,
      assigneeId: step.ownerId,
    });
    return { ...step, taskId: task.id };
  }
  let task = loadTask(context, step.taskId);
  if (task.status === 'abandoned') task = reopen(context, task.id, `${plan.id} was revised`);
  if (task.status === 'open') assign(context, task, step.ownerId);
  return step;
}

/** Abandons the plan's unfinished tasks, except those of the steps to keep. */
export function abandonTasks(context: Context, plan: PlanRow, kept: Step[], reason: string): void {
  const given = inTeam(
    context,
    tasks,
    eq(tasks.planId, plan.id),
    inArray(tasks.status, UNFINISHED_STATUSES),
    notInArray(tasks.id, taskIdsOf(kept)),
  );
  for (const { id } of context.db.select({ id: tasks.id }).from(tasks).where(given).all())
    abandon(context, id, reason);
}
