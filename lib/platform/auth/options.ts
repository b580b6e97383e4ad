import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import type { BetterAuthOptions } from 'better-auth/minimal';
import { accounts, sessions, twoFactors, users, verifications } from '@/db/schema';
import { DAY, SECOND } from '@/lib/core/time';
import { baseUrl } from '../config';
import type { App } from '../context';
import { dataPaths } from '../data-folder';

function cookieKey(dataFolder: string): string {
  const file = dataPaths(dataFolder).cookieKey;
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}

/** What every way of signing in shares: one store of sessions, and one cookie. */
export function authOptions({ db, config }: App) {
  const schema = {
    user: users,
    session: sessions,
    account: accounts,
    verification: verifications,
    twoFactor: twoFactors,
  };
  return {
    appName: 'Plumbline',
    baseURL: baseUrl(config),
    secret: cookieKey(config.dataFolder),
    database: drizzleAdapter(db, { provider: 'sqlite', schema }),
    session: { expiresIn: (30 * DAY) / SECOND, disableSessionRefresh: true },
    advanced: { cookiePrefix: 'plumbline', useSecureCookies: baseUrl(config).startsWith('https:') },
    // Its limiter would count everyone behind a proxy as one. Plumbline counts attempts itself.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
  } satisfies BetterAuthOptions;
}

/** An answer to a browser, with the cookies to set. */
export interface WithCookies<Answer> {
  answer: Answer;
  cookies: string[];
}

export function withCookies<Answer>({ headers }: { headers: Headers }, answer: Answer): WithCookies<Answer> {
  return { answer, cookies: headers.getSetCookie() };
}
