import { eq, inArray } from 'drizzle-orm';
import { events, type Task } from '@/db/schema';
import { memberOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

/** A task is its assignee's work. To an agent, so is one that it started or submitted, whoever has it now. */
export function isOwnWork(context: Context, task: Task): boolean {
  const { actor, db } = context;
  const memberId = memberOf(actor).id;
  if (task.assigneeId === memberId) return true;
  if (actor.kind !== 'agent') return false;
  return db
    .select({ author: events.author })
    .from(events)
    .where(
      inTeam(
        context,
        events,
        eq(events.subjectId, task.id),
        inArray(events.type, ['task.started', 'task.submitted']),
      ),
    )
    .all()
    .some(({ author }) => author.kind === 'agent' && author.id === memberId);
}
