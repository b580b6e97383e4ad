import { eq } from 'drizzle-orm';
import { tasks, type Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { isExpedited } from '@/lib/core/tasks/override';
import { isFinished, STATUS_LABELS } from '@/lib/core/tasks/status';
import { withActivity } from '@/lib/core/tasks/timing';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { privilegesOf } from '../policy';
import { syncInbox } from './waits';

export function loadTask(context: Context, id: string): Task {
  return findRecord(context, tasks, id.toUpperCase(), 'task');
}

export function loadUnfinishedTask(context: Context, id: string): Task {
  const task = loadTask(context, id);
  if (!isFinished(task.status)) return task;
  const advice =
    task.status === 'done' ? 'Rate it if its tier was wrong, or start a new task.' : 'Reopen it first.';
  throw new Problem('conflict', `${task.id} is ${STATUS_LABELS[task.status]}. ${advice}`);
}

/** The one way to change a task. It keeps the clock, expediting and people's inboxes in step. */
export function updateTask(context: Context, task: Task, changes: Partial<Task>, processMs = 0): Task {
  const values = { ...(!isFinished(task.status) && withActivity(task, context.now, processMs)), ...changes };
  // A tier that someone has chosen no longer rests on a prompt.
  if (changes.overridden) values.provisionalFloor = null;
  const next = { ...task, ...values };
  if (next.assigneeId && (changes.tier || changes.risks || changes.assigneeId)) {
    values.expedited = isExpedited(next, privilegesOf(context, next.assigneeId));
  }
  if (Object.keys(values).length === 0) return task;

  context.db.update(tasks).set(values).where(eq(tasks.number, task.number)).run();
  const updated = { ...task, ...values };
  syncInbox(context, task, updated);
  return updated;
}

/** Counts time that has just gone on a check, a form or a review. */
export function addProcessTime(context: Context, taskId: string, milliseconds: number): Task {
  return updateTask(context, loadTask(context, taskId), {}, Math.round(milliseconds));
}
