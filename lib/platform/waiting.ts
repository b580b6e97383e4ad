import { and, eq } from 'drizzle-orm';
import { guestWaits, inboxItems, teams } from '@/db/schema';
import type { Instant } from '@/lib/core/time';
import { on } from './audit';
import type { Context, Reaction } from './context';
import { isGuestId } from './guests';
import { closeInbox, isOpen, notify, recipientsOf, type Notification } from './inbox';
import { inTeam } from './records';

/** Something that a subject waits for now. */
export interface Waiting extends Omit<Notification, 'subjectId'> {
  /** When more was added to it. Whoever was told before that is told again. */
  since?: Instant;
}

/**
 * Makes the inboxes say exactly what a subject waits for. Safe to repeat: only those to whom a wait is new are told.
 * A listed reminder is kept but not opened, since its reader may have cleared it. Notices are left alone.
 */
export function syncWaiting(context: Context, subjectId: string, waiting: Waiting[]): void {
  const stale = new Set(openItems(context, subjectId));
  for (const { since = '', ...wait } of waiting) {
    const topic = wait.topic ?? wait.kind;
    const recipients = recipientsOf(context, wait);
    const held = [...stale].filter(
      (item) => item.topic === topic && recipients.includes(item.personId) && item.createdAt >= since,
    );
    for (const item of held) stale.delete(item);
    if (held.some(({ wording }) => wording && wording !== wordingOf(wait)))
      reword(context, subjectId, topic, held, wait);

    const to = recipients.filter((id) => !held.some(({ personId }) => personId === id));
    if (wait.kind === 'reminder' || to.length === 0) continue;
    for (const item of stale) if (item.topic === topic && to.includes(item.personId)) stale.delete(item);
    notify(context, { ...wait, subjectId, to });
    for (const guestId of to.filter(isGuestId)) {
      const row = { teamId: context.team.id, subjectId, topic, guestId, createdAt: context.now };
      const target = [guestWaits.subjectId, guestWaits.topic, guestWaits.guestId];
      context.db.insert(guestWaits).values(row).onConflictDoUpdate({ target, set: row }).run();
    }
  }
  for (const { topic, personId } of stale) {
    if (!isGuestId(personId)) closeInbox(context, subjectId, topic, [personId]);
    else
      context.db
        .delete(guestWaits)
        .where(guestWait(subjectId, topic, personId))
        .run();
  }
}

const guestWait = (subjectId: string, topic: string, guestId: string) =>
  and(eq(guestWaits.subjectId, subjectId), eq(guestWaits.topic, topic), eq(guestWaits.guestId, guestId));

const wordingOf = ({
  title,
  detail,
  dueAt,
}: {
  title: string;
  detail?: string | null;
  dueAt?: string | null;
}) => [title, detail, dueAt].join('\n');

function openItems(context: Context, subjectId: string) {
  const { db } = context;
  const ofMembers = db
    .select()
    .from(inboxItems)
    .where(inTeam(context, inboxItems, isOpen, eq(inboxItems.subjectId, subjectId)))
    .all()
    .filter(({ dismissible, kind }) => !dismissible || kind === 'reminder');
  const ofGuests = db.select().from(guestWaits).where(eq(guestWaits.subjectId, subjectId)).all();
  return [
    ...ofMembers.map((item) => ({ ...item, personId: item.memberId, wording: wordingOf(item) })),
    ...ofGuests.map((item) => ({ ...item, personId: item.guestId, wording: null })),
  ];
}

function reword(
  context: Context,
  subjectId: string,
  topic: string,
  held: { personId: string }[],
  wait: Waiting,
) {
  const { title, detail = null, dueAt = null } = wait;
  for (const { personId } of held) {
    const item = and(
      eq(inboxItems.subjectId, subjectId),
      eq(inboxItems.topic, topic),
      eq(inboxItems.memberId, personId),
    );
    context.db.update(inboxItems).set({ title, detail, dueAt }).where(and(isOpen, item)).run();
  }
}

const PEOPLE_CHANGES = [
  'member.joined',
  'member.role_changed',
  'member.deactivated',
  'member.reactivated',
  'team.changed',
] as const;

/** Reactions to whatever can change who a wait is up to. `run` sees the team as it is after the change. */
export function onPeopleChanged(run: (context: Context) => void): Reaction[] {
  return PEOPLE_CHANGES.map((type) =>
    on(type, (context) => {
      const team = context.db.select().from(teams).where(eq(teams.id, context.team.id)).get();
      run({ ...context, team: team ?? context.team });
    }),
  );
}
