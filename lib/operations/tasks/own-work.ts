import { eq, inArray } from 'drizzle-orm';
import { events, type Task } from '@/db/schema';
import type { Events } from '@/lib/core/events';
import { CHECKLIST } from '@/lib/core/tiers/checklist';
import { memberOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

const WORK = [
  'task.started',
  'task.attached',
  'task.submitted',
  'verification.completed',
  'verification.failed',
  'verification.timed_out',
  'task.ticked',
  'task.content_changed',
] as const;

/** The assignee, and everyone who has had a hand in the task, in person or through their agent. */
export function workerIds(context: Context, task: Task): string[] {
  const history = context.db
    .select({ author: events.author, data: events.data })
    .from(events)
    .where(inTeam(context, events, eq(events.subjectId, task.id), inArray(events.type, WORK)))
    .all();
  const ids = history.flatMap(({ author, data }) => {
    const facts: Partial<
      Events['task.attached'] &
        Events['task.ticked'] &
        Events['task.content_changed'] &
        Events['verification.failed']
    > = data ?? {};
    if (facts.workerIds) return facts.workerIds;
    const isOversight =
      facts.origin === 'ci' ||
      facts.submitted === false ||
      (facts.itemId && CHECKLIST[facts.itemId].ticker !== 'anyone');
    return !isOversight && (author.kind === 'person' || author.kind === 'agent') ? author.id : [];
  });
  return task.assigneeId ? [task.assigneeId, ...ids] : ids;
}

export function isOwnWork(context: Context, task: Task): boolean {
  return workerIds(context, task).includes(memberOf(context.actor).id);
}
