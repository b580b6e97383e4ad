import type { StoredConflict } from '@/db/schema';
import { deadlinesFrom, reminderTime } from '@/lib/core/conflicts/deadlines';
import { CAUSE_LABELS, DECIDER_LABELS } from '@/lib/core/conflicts/labels';
import { clearanceOf } from '@/lib/core/conflicts/clearance';
import { bindingHolders } from '@/lib/core/conflicts/constraints';
import { yetToVote } from '@/lib/core/conflicts/tally';
import { conflictPath } from '@/lib/core/pages';
import { excerpt } from '@/lib/core/text';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify, type Notification } from '@/lib/platform/inbox';
import { memberIdsWithRole } from '@/lib/platform/members';
import { schedule, unschedule } from '@/lib/platform/scheduler';
import { syncWaiting, type Waiting } from '@/lib/platform/waiting';
import { deciderIds, timingOf } from './store';

export const DEADLINE_JOB = 'conflict.deadline';
export const REMINDER_JOB = 'conflict.reminder';

const idsOf = (people: { id: string }[]) => people.map(({ id }) => id);

function about({ id, question }: StoredConflict, heading: string) {
  return { path: conflictPath(id), title: `${heading}: ${excerpt(question, 120)}` };
}

/** Notifies people about a conflict: `heading` goes before its question. */
export function notifyOfConflict(
  context: Context,
  conflict: StoredConflict,
  heading: string,
  notification: Omit<Notification, 'subjectId' | 'path' | 'title'>,
): void {
  notify(context, { subjectId: conflict.id, ...about(conflict, heading), ...notification });
}

export function missingVotes(conflict: StoredConflict): Waiting {
  const to = conflict.status === 'open' && !conflict.meeting ? idsOf(yetToVote(conflict)) : [];
  return { ...about(conflict, 'Your vote is missing'), to, kind: 'reminder', dueAt: conflict.closesAt };
}

/** All that a conflict waits for, and from whom. */
function waitingOn(context: Context, conflict: StoredConflict): Waiting[] {
  const { status, storyId, meeting, escalation, voters, closesAt, escalatesAt } = conflict;
  if (status === 'decided') return [];
  const reminder = missingVotes(conflict);
  const uncleared = conflict.options
    .map((option) => clearanceOf(conflict, option))
    .filter(({ ruledOutBy }) => ruledOutBy.length === 0);
  const waiting: (Waiting | null)[] = [
    reminder,
    {
      ...reminder,
      ...about(conflict, 'Vote'),
      kind: 'vote',
      detail: `People disagree on ${storyId}, which is blocked until this is decided.`,
    },
    {
      ...about(conflict, 'Clear or rule out the options'),
      to: idsOf(uncleared.flatMap(({ awaits }) => awaits)),
      kind: 'review',
      topic: 'clearance',
      detail: 'An option that may break your constraint cannot win until you have cleared it.',
      dueAt: status === 'open' ? closesAt : undefined,
    },
    meeting && {
      ...about(conflict, 'Meeting'),
      to: idsOf(voters),
      kind: 'vote',
      topic: 'meeting',
      detail:
        `${meeting.calledBy.name} paused the vote until the outcome is recorded. ${meeting.note ?? ''}`.trim(),
      dueAt: escalatesAt,
    },
    escalation && {
      ...about(conflict, 'Decide'),
      to: escalatedToIds(context, conflict),
      kind: 'escalation',
      detail: CAUSE_LABELS[escalation.cause],
    },
  ];
  return waiting.filter((wait) => wait !== null);
}

/** Only a holder or an owner can get a veto out of the way. */
function escalatedToIds(context: Context, conflict: StoredConflict): string[] {
  const cause = conflict.escalation?.cause;
  return [
    ...deciderIds(context, conflict),
    ...(cause === 'constraints' ? idsOf(bindingHolders(conflict)) : []),
    ...(cause === 'constraints' || cause === 'uncleared' ? memberIdsWithRole(context, 'owner') : []),
  ];
}

/** Brings inboxes and deadlines in line with a conflict. */
export function announce(context: Context, before: StoredConflict, after: StoredConflict): void {
  if (after.status === 'escalated' && after.escalation?.cause !== before.escalation?.cause)
    announceEscalation(context, after);
  if (after.status === 'open' && before.status === 'escalated') {
    closeInbox(context, after.id, 'notice');
    record({ ...context, actor: SYSTEM }, 'conflict.vote_resumed', {
      subjectId: after.id,
      summary: 'resumed the vote, since there is a choice again',
      data: { storyId: after.storyId },
    });
  }
  syncWaiting(context, after.id, waitingOn(context, after));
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
  const askedIds = escalatedToIds(context, conflict);
  const others = idsOf(conflict.voters).filter((id) => !askedIds.includes(id));
  notifyOfConflict(context, conflict, `Escalated to the ${DECIDER_LABELS[to]}`, {
    to: others,
    kind: 'notice',
    detail,
  });
}

function setDeadlines(
  context: Context,
  { id, status, meeting, closesAt, escalatesAt }: StoredConflict,
): void {
  if (status !== 'open') {
    for (const job of [DEADLINE_JOB, REMINDER_JOB]) unschedule(context, job, id);
    return;
  }
  schedule(context, DEADLINE_JOB, id, meeting ? escalatesAt : closesAt);
  const timing = timingOf(context);
  const startsNow = closesAt === deadlinesFrom(context.now, timing).closesAt;
  if (startsNow) schedule(context, REMINDER_JOB, id, reminderTime(context.now, timing));
}
