import type { StoredConflict } from '@/db/schema';
import { reminderTime } from '@/lib/core/conflicts/deadlines';
import { CAUSE_LABELS, DECIDER_LABELS } from '@/lib/core/conflicts/labels';
import { bindingConstraints } from '@/lib/core/conflicts/constraints';
import { yetToVote } from '@/lib/core/conflicts/tally';
import { conflictPath } from '@/lib/core/pages';
import { excerpt } from '@/lib/core/text';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify, type Notification } from '@/lib/platform/inbox';
import { memberIdsWithRole } from '@/lib/platform/members';
import { schedule, unschedule } from '@/lib/platform/scheduler';
import { deciderIds, timingOf } from './store';

export const DEADLINE_JOB = 'conflict.deadline';
export const REMINDER_JOB = 'conflict.reminder';

const idsOf = (people: { id: string }[]) => people.map(({ id }) => id);

/** Notifies people about a conflict: `heading` goes before its question. */
export function notifyOfConflict(
  context: Context,
  { id, question }: StoredConflict,
  heading: string,
  notification: Omit<Notification, 'subjectId' | 'path' | 'title'>,
): void {
  notify(context, {
    subjectId: id,
    path: conflictPath(id),
    title: `${heading}: ${excerpt(question, 120)}`,
    ...notification,
  });
}

export function awaitedVoterIds(conflict: StoredConflict): string[] {
  return conflict.status === 'open' && !conflict.meeting ? idsOf(yetToVote(conflict)) : [];
}

/** Brings inboxes and deadlines in line with a change. Nobody is told the same thing twice. */
export function announce(context: Context, before: StoredConflict, after: StoredConflict): void {
  const [askedBefore, asked] = [awaitedVoterIds(before), awaitedVoterIds(after)];
  const done = askedBefore.filter((id) => !asked.includes(id));
  for (const topic of ['vote', 'reminder']) closeInbox(context, after.id, topic, done);
  notifyOfConflict(context, after, 'Vote', {
    to: asked.filter((id) => !askedBefore.includes(id)),
    kind: 'vote',
    detail: `People disagree on ${after.storyId}, which is blocked until this is decided.`,
    dueAt: after.closesAt,
  });

  if (before.meeting && !after.meeting) closeInbox(context, after.id, 'meeting');
  if (after.meeting && !before.meeting) {
    const { calledBy, note } = after.meeting;
    const detail = `${calledBy.name} paused the vote until the outcome is recorded. ${note ?? ''}`.trim();
    notifyOfConflict(context, after, 'Meeting', {
      to: idsOf(after.voters),
      kind: 'vote',
      topic: 'meeting',
      detail,
      dueAt: after.escalatesAt,
    });
  }
  if (after.status === 'escalated' && before.status !== 'escalated') announceEscalation(context, after);
  setDeadlines(context, after);
}

function announceEscalation(context: Context, conflict: StoredConflict): void {
  if (!conflict.escalation) return;
  const { cause, to } = conflict.escalation;
  const detail = CAUSE_LABELS[cause];
  record({ ...context, actor: SYSTEM }, 'conflict.escalated', {
    subjectId: conflict.id,
    summary: `escalated it to the ${DECIDER_LABELS[to]}. ${detail}`,
    data: { storyId: conflict.storyId, cause },
  });
  // Only a holder or an owner can get constraints out of the way.
  const holderIds = bindingConstraints(conflict).map(({ holder }) => holder.id);
  const unblockerIds = cause === 'constraints' ? [...holderIds, ...memberIdsWithRole(context, 'owner')] : [];
  const waitsFor = [...deciderIds(context, conflict), ...unblockerIds];
  notifyOfConflict(context, conflict, 'Decide', { to: waitsFor, kind: 'escalation', detail });
  const others = idsOf(conflict.voters).filter((id) => !waitsFor.includes(id));
  notifyOfConflict(context, conflict, `Escalated to the ${DECIDER_LABELS[to]}`, {
    to: others,
    kind: 'notice',
    detail,
  });
}

function setDeadlines(context: Context, conflict: StoredConflict): void {
  const { id, status, meeting, openedAt, closesAt, escalatesAt } = conflict;
  if (status !== 'open') {
    for (const job of [DEADLINE_JOB, REMINDER_JOB]) unschedule(context, job, id);
    return;
  }
  schedule(context, DEADLINE_JOB, id, meeting ? escalatesAt : closesAt);
  if (openedAt === context.now)
    schedule(context, REMINDER_JOB, id, reminderTime(openedAt, timingOf(context)));
}
