import { eq, inArray, isNull } from 'drizzle-orm';
import { guests, inboxItems } from '@/db/schema';
import type { InboxKind } from '@/lib/core/inbox';
import { hasRole, type Role } from '@/lib/core/people';
import { listOf } from '@/lib/core/text';
import type { Instant } from '@/lib/core/time';
import type { Context } from './context';
import { isGuestId } from './guests';
import { findMember, memberIdsWithRole } from './members';
import { queueForWebhooks, queueMail } from './outbox/queue';
import { findRecord, inTeam, newRow } from './records';

export interface Notification {
  /** Members and guests. A guest has no inbox, and gets mail with a personal link. */
  to: string[];
  /** The least role that can deal with it: a reviewer's, unless given. */
  role?: Role;
  kind: InboxKind;
  subjectId: string;
  /** Tells apart the things that wait on one subject. It defaults to the kind. */
  topic?: string;
  title: string;
  detail?: string;
  /** Where to deal with it, under the team's pages: /tasks/T-142. */
  path: string;
  dueAt?: Instant;
  /** Shown before the rest of the inbox. */
  urgent?: boolean;
  /** Inbox only: no mail and no webhook. */
  quiet?: boolean;
}

/** Nothing waits on these, so their reader may clear them. */
const DISMISSIBLE: InboxKind[] = ['notice', 'reminder', 'rating', 'alert', 'calibration'];

export const isOpen = isNull(inboxItems.closedAt);

/** Puts something before people. It replaces an item that they already have for that subject and topic. */
export function notify(context: Context, { to, role, quiet, ...notification }: Notification): void {
  const { kind, subjectId, topic = kind, title, detail, path, dueAt } = notification;
  const dismissible = DISMISSIBLE.includes(kind);
  const recipients = recipientsOf(context, { to, role, kind });
  if (recipients.length === 0) return;

  closeInbox(context, subjectId, topic, recipients);
  for (const memberId of recipients.filter((id) => !isGuestId(id))) {
    context.db
      .insert(inboxItems)
      .values({ ...newRow(context), ...notification, topic, dismissible, memberId })
      .run();
  }
  if (quiet) return;
  const message = { type: `notification.${kind}`, subjectId, title, detail, path, dueAt };
  for (const id of recipients) queueMail(context, id, message);
  queueForWebhooks(context, message, ['json']);
  // A whole channel reads this one, so it says who is meant.
  const names = recipients.map((id) => findPerson(context, id).name);
  const whom = listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names);
  queueForWebhooks(context, { ...message, title: `For ${whom}: ${title}` }, ['slack']);
}

/** Takes a subject's items out of inboxes: all of them, those of one topic, or only some people's. */
export function closeInbox(context: Context, subjectId: string, topic?: string, memberIds?: string[]): void {
  context.db
    .update(inboxItems)
    .set({ closedAt: context.now })
    .where(
      inTeam(
        context,
        inboxItems,
        isOpen,
        eq(inboxItems.subjectId, subjectId),
        topic ? eq(inboxItems.topic, topic) : undefined,
        memberIds && inArray(inboxItems.memberId, memberIds),
      ),
    )
    .run();
}

/** What would wait for someone who cannot act on it goes to the owners, so that it cannot wait for ever. */
export function recipientsOf(
  context: Context,
  { to, kind, role = 'reviewer' }: Pick<Notification, 'to' | 'kind' | 'role'>,
): string[] {
  const recipients = to.flatMap((id) => {
    const person = findPerson(context, id);
    const hasLeft = 'role' in person ? person.deactivatedAt : person.revokedAt;
    if (DISMISSIBLE.includes(kind)) return hasLeft ? [] : [id];
    const canAct = !hasLeft && (!('role' in person) || hasRole(person.role, role));
    return canAct ? [id] : memberIdsWithRole(context, 'owner');
  });
  return [...new Set(recipients)];
}

function findPerson(context: Context, id: string) {
  return isGuestId(id) ? findRecord(context, guests, id, 'guest') : findMember(context, id);
}
