import { and, eq, isNull } from 'drizzle-orm';
import { deliveries, guestLinks } from '@/db/schema';
import type { Author } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { after, DAY } from '@/lib/core/time';
import { baseUrl } from './config';
import type { Context } from './context';
import { inTeam, newRow } from './records';
import { newSecret } from './secrets';

const LINK_LIFETIME = 14 * DAY;

export function isGuestId(id: string): boolean {
  return id.startsWith('G-');
}

/** A personal link to the guest's story. `copiedBy` is whoever will see it before the guest does. */
export function issueGuestLink(context: Context, guestId: string, copiedBy: Author | null) {
  const { secret, hash } = newSecret('guest');
  const expiresAt = after(context.now, LINK_LIFETIME);
  const { id } = context.db
    .insert(guestLinks)
    .values({ ...newRow(context), guestId, hash, copiedBy, expiresAt })
    .returning()
    .get();
  return { id, url: `${baseUrl(context.app.config)}/guest/${secret}`, expiresAt };
}

/** Mail that is still queued goes too, since it would bring a new link. */
export function revokeGuestLinks(context: Context, guestId: string): void {
  context.db
    .delete(deliveries)
    .where(and(eq(deliveries.recipientId, guestId), eq(deliveries.status, 'pending')))
    .run();
  context.db
    .update(guestLinks)
    .set({ revokedAt: context.now })
    .where(inTeam(context, guestLinks, eq(guestLinks.guestId, guestId), isNull(guestLinks.revokedAt)))
    .run();
}

/** To a guest, no story but their own exists. Every operation that is open to guests calls this. */
export function requireStoryInReach({ actor }: Context, storyId: string): void {
  if (actor.kind === 'guest' && actor.guest.storyId !== storyId)
    throw new Problem('not_found', 'This link is for another story.');
}
