import { hashPassword } from 'better-auth/crypto';
import { and, eq, gt } from 'drizzle-orm';
import { setupLinks } from '@/db/schema';
import { completeSetup, getSetupState } from '@/lib/contracts/teams/accounts';
import { Problem } from '@/lib/core/problem';
import { after, HOUR } from '@/lib/core/time';
import { createAccount, hasAdministrator, userByEmail } from '@/lib/platform/auth/accounts';
import { baseUrl } from '@/lib/platform/config';
import type { App, InstallationContext } from '@/lib/platform/context';
import { hashOf, newSecret } from '@/lib/platform/secrets';
import { transact } from '@/lib/platform/transaction';
import { operation, preparedOperation } from '../operation';
import { insertTeam, joinTeam } from './membership';

/** A fresh set-up link, which ends any earlier one; null once the installation has its administrator. */
export function issueSetupLink(app: App): string | null {
  if (hasAdministrator(app.db)) return null;
  const { secret, hash } = newSecret('setup');
  transact(app, ({ db, now }) => {
    db.delete(setupLinks).run();
    db.insert(setupLinks)
      .values({ hash, expiresAt: after(now, HOUR) })
      .run();
  });
  return `${baseUrl(app.config)}/setup/${secret}`;
}

function requireSetupLink({ db, now }: InstallationContext, token: string): void {
  if (hasAdministrator(db))
    throw new Problem('conflict', 'This installation is already set up. Sign in instead.');
  const isLive = and(eq(setupLinks.hash, hashOf(token)), gt(setupLinks.expiresAt, now));
  if (!db.select().from(setupLinks).where(isLive).get()) {
    throw new Problem(
      'forbidden',
      'This set-up link is wrong or has expired. Restart the server for a new one.',
    );
  }
}

export const setupOperations = [
  operation(getSetupState, ({ db, app: { config } }) => ({
    needed: !hasAdministrator(db),
    passwords: config.passwords,
    passwordReset: config.passwords && Boolean(config.smtpUrl),
    provider: config.oidc?.name ?? null,
  })),

  preparedOperation(
    completeSetup,
    async (context, { token, password }) => {
      requireSetupLink(context, token);
      if (password) return hashPassword(password);
      if (!context.app.config.passwords) return null;
      const message = 'The password is required.';
      throw new Problem('invalid', message, { password: message });
    },
    (context, { token, name, email, team: newTeam }, passwordHash) => {
      requireSetupLink(context, token);
      if (userByEmail(context.db, email)) throw new Problem('conflict', `${email} already has an account.`);
      context.db.delete(setupLinks).run();
      const team = insertTeam(context, newTeam);
      joinTeam(
        context,
        team,
        createAccount(context, { name, email, passwordHash, administrator: true }),
        'owner',
      );
      return team;
    },
  ),
];
