import { createAuthEndpoint, isAPIError } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { betterAuth } from 'better-auth/minimal';
import { twoFactor } from 'better-auth/plugins/two-factor';
import { z } from 'zod';
import { Problem } from '@/lib/core/problem';
import type { App } from '../context';
import { transact } from '../transaction';
import { requirePasswords } from './accounts';
import { limitAttempts } from './attempts';
import { endAccountLinks, holderOfLink } from './links';
import { authOptions, withCookies } from './options';
import { passwordResets } from './password-reset';

export type Sessions = ReturnType<typeof openSessions>;

/** A browser's request, as far as signing in needs it. */
export interface Browser {
  headers: Headers;
  address: string;
}

const wrong = (field: string, message: string) => new Problem('invalid', message, { [field]: message });
const wrongCode = () => wrong('code', 'This code is wrong, or was used already.');
const startAgain = () =>
  new Problem('unauthenticated', 'This sign-in has ended. Start again with your password.');

/** better-auth's refusals, in Plumbline's words. */
const REFUSALS: Record<string, () => Problem> = {
  INVALID_PASSWORD: () => wrong('password', 'The password is wrong.'),
  INVALID_CODE: wrongCode,
  INVALID_BACKUP_CODE: wrongCode,
  INVALID_TWO_FACTOR_COOKIE: startAgain,
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: startAgain,
  ACCOUNT_TEMPORARILY_LOCKED: () => new Problem('too_many', 'Too many wrong codes. Try again in 15 minutes.'),
};

function refuse(error: unknown): never {
  if (!isAPIError(error)) throw error;
  throw REFUSALS[error.body?.code ?? '']?.() ?? new Problem('conflict', error.message);
}

/** Starts a session for someone whom Plumbline has identified itself. */
const startSession = createAuthEndpoint(
  '/start-session',
  { method: 'POST', body: z.object({ userId: z.string() }) },
  async (request) => {
    const { internalAdapter } = request.context;
    const user = await internalAdapter.findUserById(request.body.userId);
    if (user)
      await setSessionCookie(request, { user, session: await internalAdapter.createSession(user.id) });
  },
);

/** Browser sign-in. better-auth keeps the sessions, second factors and cookies; none of these routes of its own is served. */
export function openSessions(app: App) {
  const { api } = betterAuth({
    ...authOptions(app),
    emailAndPassword: { enabled: true, disableSignUp: true },
    plugins: [twoFactor(), { id: 'plumbline', endpoints: { startSession } }],
  });
  const attempts = limitAttempts('failed sign-ins', 10, 50);
  const userId = async (headers: Headers) => (await api.getSession({ headers }))?.user.id;

  /** For a change that asks someone who is signed in for their password again. */
  async function withPassword<T>({ headers, address }: Browser, change: () => Promise<T>): Promise<T> {
    const account = await userId(headers);
    if (!account) throw new Problem('unauthenticated', 'Sign in first. A token cannot do this.');
    await attempts.count(account, address);
    const result = await change().catch(refuse);
    await attempts.forgive(account, address);
    return result;
  }

  return {
    userId,
    requestPasswordReset: passwordResets(app),

    async signIn({ address }: Browser, body: { email: string; password: string }) {
      requirePasswords(app.config);
      await attempts.count(body.email, address);
      const response = await api.signInEmail({ body, asResponse: true });
      if (!response.ok) throw new Problem('unauthenticated', 'The e-mail address or the password is wrong.');
      await attempts.forgive(body.email, address);
      return withCookies(response, { secondFactorNeeded: 'twoFactorRedirect' in (await response.json()) });
    },

    async giveSecondFactor({ headers }: Browser, given: string) {
      const body = { code: given.replace(/\s/g, '') };
      const request = { body, headers, returnHeaders: true } as const;
      const verified = /^\d{6}$/.test(body.code) ? api.verifyTOTP(request) : api.verifyBackupCode(request);
      return withCookies(await verified.catch(refuse), {});
    },

    async signInWithLink(token: string) {
      const { id } = transact(app, (context) => {
        const user = holderOfLink(context, token, 'signIn');
        endAccountLinks(context, user);
        return user;
      });
      return withCookies(await api.startSession({ body: { userId: id }, returnHeaders: true }), {});
    },

    async signOut({ headers }: Browser) {
      return withCookies(await api.signOut({ headers, asResponse: true }), {});
    },

    async setUpSecondFactor(browser: Browser, body: { password: string }) {
      const made = await withPassword(browser, () => api.enableTwoFactor({ body, headers: browser.headers }));
      if (made.method !== 'totp') throw new Error('No secret was made.');
      return { uri: made.totpURI, recoveryCodes: made.backupCodes };
    },

    async renewRecoveryCodes(browser: Browser, body: { password: string }) {
      const made = await withPassword(browser, () =>
        api.generateBackupCodes({ body, headers: browser.headers }),
      );
      return { recoveryCodes: made.backupCodes };
    },

    async turnOffSecondFactor(browser: Browser, body: { password: string }) {
      const request = { body, headers: browser.headers, returnHeaders: true } as const;
      return withCookies(await withPassword(browser, () => api.disableTwoFactor(request)), {});
    },
  };
}
