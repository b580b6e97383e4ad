import { and, eq, gt } from 'drizzle-orm';
import { accountLinks, users, type User } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { after, MINUTE } from '@/lib/core/time';
import { baseUrl } from '../config';
import type { BaseContext } from '../context';
import { hashOf, newSecret } from '../secrets';

type Purpose = (typeof accountLinks.$inferSelect)['purpose'];

export const LINK_MINUTES = 30;

const PAGES: Record<Purpose, string> = { reset: '/reset-password', signIn: '/sign-in' };

export function issueAccountLink({ app, db, now }: BaseContext, user: User, purpose: Purpose): string {
  const { secret, hash } = newSecret('account');
  db.insert(accountLinks)
    .values({ hash, userId: user.id, purpose, expiresAt: after(now, LINK_MINUTES * MINUTE) })
    .run();
  return `${baseUrl(app.config)}${PAGES[purpose]}/${secret}`;
}

export function holderOfLink({ db, now }: BaseContext, secret: string, purpose: Purpose): User {
  const { hash, expiresAt } = accountLinks;
  const found = db
    .select({ user: users })
    .from(accountLinks)
    .innerJoin(users, eq(users.id, accountLinks.userId))
    .where(and(eq(hash, hashOf(secret)), eq(accountLinks.purpose, purpose), gt(expiresAt, now)))
    .get();
  if (!found) throw new Problem('not_found', 'This link was used or has expired. Ask for a new one.');
  return found.user;
}

export function endAccountLinks({ db }: BaseContext, user: User): void {
  db.delete(accountLinks).where(eq(accountLinks.userId, user.id)).run();
}
