import { eq, inArray, notInArray } from 'drizzle-orm';
import { tasks, type PlanRow } from '@/db/schema';
import { taskText, type Step } from '@/lib/core/approvals/plan';
import { UNFINISHED_STATUSES } from '@/lib/core/tasks/status';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { schedule } from '@/lib/platform/scheduler';
import { loadPlan } from './store';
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

export const ABANDON_JOB = 'plan.abandon';
const ABANDONED_AT_ONCE = 10;

/**
 * Abandons the unfinished tasks that the plan no longer wants. A stored job does all but the first few, so that a
 * long plan holds nobody up. Until then the plan keeps them from starting.
 */
export function abandonTasks(context: Context, plan: PlanRow, reason: string): void {
  const kept = plan.endedAt ? [] : plan.steps.filter(({ cancelled }) => !cancelled);
  const given = inTeam(
    context,
    tasks,
    eq(tasks.planId, plan.id),
    inArray(tasks.status, UNFINISHED_STATUSES),
    notInArray(tasks.id, taskIdsOf(kept)),
  );
  const left = context.db.select({ id: tasks.id }).from(tasks).where(given).all();
  for (const { id } of left.slice(0, ABANDONED_AT_ONCE)) abandon(context, id, reason);
  if (left.length > ABANDONED_AT_ONCE) schedule(context, ABANDON_JOB, plan.id, context.now);
}

export function abandonMoreTasks(context: Context, planId: string): void {
  const plan = loadPlan(context, planId);
  // A revision under review may yet keep them, and its approval abandons what it does not.
  if (plan.endedAt || plan.approval) abandonTasks(context, plan, `${plan.id} no longer needs it`);
}
