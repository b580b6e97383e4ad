import type { Database } from '@/db/open';
import type { Role, TokenKind } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { SYSTEM } from '@/lib/platform/actor';
import {
  createAccount,
  hasAdministrator,
  removeSecondFactor,
  setPassword,
  userByEmail,
} from '@/lib/platform/auth/accounts';
import { issueAccountLink } from '@/lib/platform/auth/links';
import { withinTeam, type App } from '@/lib/platform/context';
import { transact } from '@/lib/platform/transaction';
import { insertTeam, issueToken, joinTeam, membershipOf, teamBySlug } from './membership';

// What whoever holds the data folder can do. No route leads here.

interface NewUser {
  email: string;
  name: string;
  team: string;
  role: Role;
  passwordHash: string | null;
}

function existingUser(db: Database, email: string) {
  const user = userByEmail(db, email);
  if (!user) throw new Problem('not_found', `No account has the address ${email}.`);
  return user;
}

/** Adds a member, making the team and the account as needed. The first real account is the administrator. */
export function addUser(app: App, { team: slug, role, ...account }: NewUser) {
  return transact(app, (context) => {
    const team = teamBySlug(context.db, slug) ?? insertTeam(context, { name: slug, slug });
    const administrator = !team.sample && !hasAdministrator(context.db);
    const known = userByEmail(context.db, account.email);
    if (known && account.passwordHash) setPassword(context, known, account.passwordHash);
    return joinTeam(context, team, known ?? createAccount(context, { ...account, administrator }), role);
  });
}

export function addToken(
  app: App,
  { email, team: slug, kind }: { email: string; team: string; kind: TokenKind },
): string {
  return transact(app, (context) => {
    const team = teamBySlug(context.db, slug);
    if (!team) throw new Problem('not_found', `There is no team ${slug}.`);
    const member = membershipOf(context.db, team, existingUser(context.db, email));
    if (!member || member.deactivatedAt)
      throw new Problem('not_found', `${email} is not an active member of ${slug}.`);
    return issueToken(withinTeam(context, team, SYSTEM), member, { kind, name: 'Made on the command line' })
      .token;
  });
}

export function resetPassword(app: App, email: string, passwordHash: string): void {
  transact(app, (context) => setPassword(context, existingUser(context.db, email), passwordHash));
}

/** The way back in when passwords are off and the provider is not there, or a second factor is lost. */
export function issueSignInLink(app: App, email: string): string {
  return transact(app, (context) => issueAccountLink(context, existingUser(context.db, email), 'signIn'));
}

export function resetSecondFactor(app: App, email: string): void {
  transact(app, (context) => removeSecondFactor(context, existingUser(context.db, email)));
}
