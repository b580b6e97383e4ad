import { eq, inArray } from 'drizzle-orm';
import { tasks, type Task } from '@/db/schema';
import { taskPath } from '@/lib/core/pages';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { UNFINISHED_STATUSES } from '@/lib/core/tasks/status';
import { newlyKnown, type Work } from '@/lib/core/tasks/work';
import { excerpt } from '@/lib/core/text';
import { authorOf, memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { findActiveMember } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { requireFreeBranch } from './find';
import { start } from './lifecycle';
import { updateTask } from './store';

export function assign(context: Context, task: Task, assigneeId: string): Task {
  if (task.assigneeId === assigneeId) return task;
  // In a trusted colleague's name the checklist would be advice.
  if (context.actor.kind === 'agent' && assigneeId !== context.actor.member.id) {
    throw new Problem('forbidden', 'An agent can take a task on. Only a person can give it to someone else.');
  }
  const { name, role } = findActiveMember(context, assigneeId);
  if (!hasRole(role, 'contributor'))
    throw new Problem('invalid', `${name} is ${role} and cannot work on tasks.`);
  record(context, 'task.assigned', {
    subjectId: task.id,
    summary: `assigned the task to ${name}`,
    data: { assigneeId },
  });
  closeInbox(context, task.id, 'assigned');
  const author = authorOf(context.actor);
  if (author.id !== assigneeId) {
    notify(context, {
      to: [assigneeId],
      kind: 'notice',
      topic: 'assigned',
      subjectId: task.id,
      title: `${author.name} assigned ${task.id} to you`,
      detail: excerpt(task.text, 200),
      path: taskPath(task.id),
    });
  }
  return updateTask(context, task, { assigneeId });
}

/** Whoever starts a task takes it on. Starting an active one again only moves it to where the work now is. */
export function startAsAssignee(context: Context, task: Task, work: Work): Task {
  const place = { ...newlyKnown(task, work), ...(work.branch && { branch: work.branch }) };
  requireFreeBranch(context, { ...task, ...place });
  const placed = updateTask(context, task, place);
  if (task.status === 'active') return placed;
  assign(context, placed, memberOf(context.actor).id);
  return start(context, task.id);
}

export function reassignTasks(context: Context, fromId: string, toId: string): void {
  const theirs = inTeam(
    context,
    tasks,
    eq(tasks.assigneeId, fromId),
    inArray(tasks.status, UNFINISHED_STATUSES),
  );
  for (const task of context.db.select().from(tasks).where(theirs).all()) assign(context, task, toId);
}
