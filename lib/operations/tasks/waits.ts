import { and, eq, inArray, or } from 'drizzle-orm';
import { taskOverrides, tasks, type Task } from '@/db/schema';
import { taskPath } from '@/lib/core/pages';
import { isFinished, UNFINISHED_STATUSES } from '@/lib/core/tasks/status';
import { personWaits, type PersonWait } from '@/lib/core/tasks/waits';
import { excerpt } from '@/lib/core/text';
import type { Context } from '@/lib/platform/context';
import { memberIdsWithRole, teamMembers } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { syncWaiting, type Waiting } from '@/lib/platform/waiting';
import { workerIds } from './own-work';
import { storyRequired } from './story-required';

export function waitsForPeople(context: Context, task: Task): PersonWait[] {
  const story = !isFinished(task.status) && task.status !== 'blocked' && storyRequired(context, task);
  return [
    ...(story ? [{ ...story, kind: 'question', upTo: 'assignee' } as const] : []),
    ...personWaits(task),
  ];
}

export function whoCanEnd(context: Context, task: Task, { upTo }: Pick<PersonWait, 'upTo'>): string[] {
  if (upTo === 'assignee' && task.assigneeId) return [task.assigneeId];
  if (upTo !== 'reviewers') return memberIdsWithRole(context, 'maintainer');

  const workers = workerIds(context, task);
  const others = teamMembers(context).filter(
    ({ id, role, deactivatedAt }) => role !== 'observer' && !deactivatedAt && !workers.includes(id),
  );
  const asked = [others.filter(({ role }) => role !== 'contributor'), others].find((some) => some.length > 0);
  return asked?.map(({ id }) => id) ?? memberIdsWithRole(context, 'owner');
}

/** Makes people's inboxes say what the task waits for. `before` spares the look where nothing waited or waits. */
export function syncInbox(context: Context, before: Task | null, task: Task): void {
  const waits = waitsForPeople(context, task);
  if (waits.length === 0 && (!before || waitsForPeople(context, before).length === 0)) return;
  const { actor } = context;
  const waiting = waits.map((wait): Waiting => {
    const to = whoCanEnd(context, task, wait);
    return {
      to,
      kind: wait.kind,
      topic: wait.topic,
      role: wait.upTo === 'assignee' ? 'contributor' : 'reviewer',
      title: `${task.id} waits for ${wait.what}`,
      detail: excerpt(task.blockedReason ?? task.text, 200),
      path: taskPath(task.id),
      // Nobody needs mail about what they have just done, nor about a guess that the diff will settle.
      quiet: wait.topic === 'tier' || (actor.kind === 'person' && to.every((id) => id === actor.member.id)),
    };
  });
  syncWaiting(context, task.id, [...waiting, ...overrideWaits(context, task)]);
}

function overrideWaits(context: Context, task: Task): Waiting[] {
  return context.db
    .select()
    .from(taskOverrides)
    .where(and(eq(taskOverrides.taskId, task.id), eq(taskOverrides.status, 'pending')))
    .all()
    .map(({ id, kind, toTier, requestedBy, reason }) => ({
      to: memberIdsWithRole(context, 'maintainer'),
      kind: 'approval',
      topic: id,
      title: `${requestedBy.name} asks for ${task.id} (${task.tier}) to ${kind === 'skip' ? 'skip compliance' : `run as ${toTier}`}`,
      detail: `“${excerpt(task.text, 100)}” Reason: ${excerpt(reason ?? '', 200)}`,
      path: taskPath(task.id),
    }));
}

/** For when the people who can review or reopen have changed. */
export function syncTeamInboxes(context: Context): void {
  const waiting = or(inArray(tasks.status, UNFINISHED_STATUSES), eq(tasks.reviewWanted, true));
  for (const task of context.db
    .select()
    .from(tasks)
    .where(inTeam(context, tasks, waiting))
    .all())
    syncInbox(context, task, task);
}
