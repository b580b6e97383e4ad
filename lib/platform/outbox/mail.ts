import { eq } from 'drizzle-orm';
import { guestLinks, guests, type Message, type Team } from '@/db/schema';
import { SYSTEM } from '../actor';
import { record } from '../audit';
import { baseUrl, teamUrl } from '../config';
import { withinTeam, type App, type Context } from '../context';
import { isGuestId, issueGuestLink } from '../guests';
import { findMember, timeZoneOf } from '../members';
import { findRecord } from '../records';
import { transact } from '../transaction';
import { sendBySmtp } from './smtp';
import { Undeliverable, type Delivery, type Transport } from './transport';

interface Addressee {
  to: { name: string; address: string };
  link: string;
  timeZone?: string | null;
  guestLinkId?: string;
}

/** A guest's link is made now, so that it is stored nowhere but in their mailbox. */
function addressee(context: Context, { recipientId, message }: Delivery): Addressee {
  if (!isGuestId(recipientId)) {
    const { name, email, deactivatedAt } = findMember(context, recipientId);
    if (deactivatedAt) throw new Undeliverable('The member was deactivated.');
    return {
      to: { name, address: email },
      link: teamUrl(context.app.config, context.team, message.path ?? '/inbox'),
      timeZone: timeZoneOf(context, recipientId),
    };
  }
  const { name, email, revokedAt } = findRecord(context, guests, recipientId, 'guest');
  if (revokedAt || !email) throw new Undeliverable('The guest was removed, or has no address.');
  const { id, url } = issueGuestLink(context, recipientId, null);
  return { to: { name, address: email }, link: url, guestLinkId: id };
}

function body(
  { title, detail, lines = [], dueAt }: Message,
  team: Team,
  { link, guestLinkId, ...reader }: Addressee,
): string {
  const timeZone = reader.timeZone ?? team.timeZone;
  const due =
    dueAt && new Date(dueAt).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short', timeZone });
  const paragraphs = [
    title,
    detail,
    lines.map((line) => `- ${line}`).join('\n'),
    due && `Due: ${due} (${timeZone})`,
    link,
    guestLinkId && 'This link is yours alone, and needs no account. Please do not forward it.',
    `-- \nPlumbline, for ${team.name}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** A guest has no inbox to fall back on, so someone has to hear that their mail will not arrive. */
export function reportLostMail(
  app: App,
  team: Team,
  { recipientId, message }: Delivery,
  cause: string,
): void {
  if (!isGuestId(recipientId)) return;
  transact(app, (base) => {
    const context = withinTeam(base, team, SYSTEM);
    const { name, email, revokedAt, storyId } = findRecord(context, guests, recipientId, 'guest');
    if (revokedAt || !email) return;
    record(context, 'guest_link.bounced', {
      subjectId: storyId,
      summary: `could not deliver a mail to ${name}`,
      data: { personId: recipientId, senderId: message.senderId ?? null, cause },
    });
  });
}

export const sendMail: Transport = async (app, team, delivery) => {
  const recipient = transact(app, (base) => addressee(withinTeam(base, team, SYSTEM), delivery));
  try {
    await sendBySmtp(app.config, {
      to: recipient.to,
      subject: delivery.message.title,
      text: body(delivery.message, team, recipient),
      // The same for every attempt, so a mailbox drops a copy sent again after a crash.
      messageId: `<${delivery.id}.${Date.parse(delivery.createdAt)}@${new URL(baseUrl(app.config)).hostname}>`,
    });
  } catch (error) {
    // After a time-out the mail may have arrived all the same, so its link must stay good.
    if (recipient.guestLinkId && (error as NodeJS.ErrnoException).code !== 'ETIMEDOUT') {
      app.db.delete(guestLinks).where(eq(guestLinks.id, recipient.guestLinkId)).run();
    }
    throw error;
  }
};
