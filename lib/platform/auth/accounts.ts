import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { accounts, sessions, twoFactors, users, type User } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import type { Config } from '../config';
import type { BaseContext } from '../context';
import { endAccountLinks } from './links';

export function userByEmail(db: Database, email: string): User | undefined {
  return db.select().from(users).where(eq(users.email, email)).get();
}

export function hasAdministrator(db: Database): boolean {
  return Boolean(db.select().from(users).where(eq(users.administrator, true)).get());
}

export function requirePasswords({ passwords, oidc }: Config): void {
  if (!passwords)
    throw new Problem('forbidden', `Passwords are turned off here. Continue with ${oidc?.name}.`);
}

/** A user has one row in `accounts` for each way to sign in. This one holds the password. */
const PASSWORD_PROVIDER = 'credential';

const passwordOf = (user: User) =>
  and(eq(accounts.userId, user.id), eq(accounts.providerId, PASSWORD_PROVIDER));

/** Written here and not through better-auth, so that an account and its membership commit together. */
export function createAccount(
  context: BaseContext,
  account: { name: string; email: string; passwordHash: string | null; administrator?: boolean },
): User {
  const { passwordHash, ...profile } = account;
  const user = context.db
    .insert(users)
    .values({ ...newEntry(context), ...profile })
    .returning()
    .get();
  if (passwordHash) setPassword(context, user, passwordHash);
  return user;
}

function newEntry({ now }: BaseContext) {
  return { id: randomUUID(), createdAt: new Date(now), updatedAt: new Date(now) };
}

export function passwordHashOf(db: Database, user: User): string | null {
  return db.select().from(accounts).where(passwordOf(user)).get()?.password ?? null;
}

/** Also ends every session and link, since whoever knew the old password may hold one. */
export function setPassword(context: BaseContext, user: User, password: string): void {
  const { db } = context;
  db.delete(accounts).where(passwordOf(user)).run();
  db.insert(accounts)
    .values({
      ...newEntry(context),
      userId: user.id,
      accountId: user.id,
      providerId: PASSWORD_PROVIDER,
      password,
    })
    .run();
  db.delete(sessions).where(eq(sessions.userId, user.id)).run();
  endAccountLinks(context, user);
}

export function removeSecondFactor({ db }: BaseContext, user: User): void {
  db.delete(twoFactors).where(eq(twoFactors.userId, user.id)).run();
  db.update(users).set({ twoFactorEnabled: false }).where(eq(users.id, user.id)).run();
}
