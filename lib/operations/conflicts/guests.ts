import { eq } from 'drizzle-orm';
import { conflicts } from '@/db/schema';
import * as contracts from '@/lib/contracts/conflicts/stakeholders';
import { CONFLICT_STATUSES } from '@/lib/core/conflicts/conflict';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { issueGuestLink, revokeGuestLinks } from '@/lib/platform/guests';
import { notify } from '@/lib/platform/inbox';
import { queueMail } from '@/lib/platform/outbox/queue';
import { operation } from '../operation';
import { findStoryRow } from '../stories';
import { findStakeholder } from './stakeholders';

function findGuest(context: Context, storyId: string, personId: string) {
  const guest = findStakeholder(context, storyId, personId);
  if (!guest.isGuest)
    throw new Problem('invalid', `${guest.name} is a member, who signs in and needs no link.`);
  return guest;
}

export const tellOfBounce = on('guest_link.bounced', (context, { subjectId, data }) => {
  const { name, email } = findGuest(context, subjectId, data.personId);
  notify(context, {
    to: [data.senderId ?? findStoryRow(context, subjectId).requesterId],
    kind: 'notice',
    subjectId,
    topic: `bounce ${data.personId}`,
    title: `The mail to ${name} (${email}) was not delivered`,
    detail: `${data.cause} Name them again with the right address, or have a maintainer copy a link.`,
    path: storyPath(subjectId),
  });
});

export const guestOperations = [
  operation(contracts.copyGuestLink, (context, { id, personId }) => {
    const { name } = findGuest(context, id, personId);
    record(context, 'guest_link.copied', {
      subjectId: id,
      summary: `copied a link for ${name}`,
      data: { personId },
    });
    return issueGuestLink(context, personId, authorOf(context.actor));
  }),

  operation(contracts.mailGuestLink, (context, { id, personId }) => {
    const { name, email } = findGuest(context, id, personId);
    if (!email || !context.app.config.smtpUrl) {
      const cause = email ? 'This installation sends no mail' : `${name} has no e-mail address`;
      throw new Problem('conflict', `${cause}. A maintainer can copy a link instead.`);
    }
    const title = `Your link to "${excerpt(findStoryRow(context, id).title)}"`;
    queueMail(context, personId, {
      type: 'guest_link',
      subjectId: id,
      title,
      senderId: authorOf(context.actor).id,
    });
    record(context, 'guest_link.mailed', {
      subjectId: id,
      summary: `had a new link mailed to ${name}`,
      data: { personId },
    });
    return {};
  }),

  operation(contracts.revokeGuestLinks, (context, { id, personId }) => {
    const { name } = findGuest(context, id, personId);
    revokeGuestLinks(context, personId);
    record(context, 'guest_link.revoked', {
      subjectId: id,
      summary: `revoked the links of ${name}`,
      data: { personId },
    });
    return {};
  }),

  operation(contracts.getGuestPage, (context) => {
    if (context.actor.kind !== 'guest') throw new Problem('not_found', 'Only a guest link has this page.');
    const { guest } = context.actor;
    const storyConflicts = context.db
      .select({ id: conflicts.id, status: conflicts.status })
      .from(conflicts)
      .where(eq(conflicts.storyId, guest.storyId))
      .all()
      .sort((a, b) => CONFLICT_STATUSES.indexOf(a.status) - CONFLICT_STATUSES.indexOf(b.status));
    return {
      guest,
      teamName: context.team.name,
      story: findStoryRow(context, guest.storyId),
      conflictIds: storyConflicts.map(({ id }) => id),
    };
  }),
];
