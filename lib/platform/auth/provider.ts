import { getOAuthState, isAPIError } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { Problem } from '@/lib/core/problem';
import { ownPage, type ProviderRefusal } from '@/lib/core/sign-in';
import type { Config } from '../config';
import type { App } from '../context';
import { hashOf } from '../secrets';
import { authOptions, withCookies } from './options';

const PROVIDER_ID = 'oidc';

export const PROVIDER_CALLBACK_PATH = `/api/auth/callback/${PROVIDER_ID}`;

/** An invitation travels through the provider as its hash. */
export interface Invitations {
  refusal(hash: string, email: string): ProviderRefusal | null;
  accept(hash: string, userId: string): void;
}

const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null };

async function invitationUnderWay(): Promise<string | undefined> {
  return (await getOAuthState())?.invitation as string | undefined;
}

function connect(app: App, oidc: NonNullable<Config['oidc']>, invitations: Invitations) {
  const provider = genericOAuth({
    config: [
      {
        providerId: PROVIDER_ID,
        discoveryUrl: `${oidc.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
        requireIdTokenVerification: true,
        clientId: oidc.clientId,
        clientSecret: oidc.clientSecret,
        authentication: 'basic',
        scopes: ['openid', 'email', 'profile'],
        // A subject is unique only within its issuer, and a company may move to another.
        accountSubject: ({ profile }) => `${oidc.issuer} ${profile.sub}`,
        mapProfileToUser: ({ name, email, emailVerified, email_verified: claim }) => ({
          name: name || email?.split('@')[0],
          emailVerified:
            claim === undefined
              ? oidc.verifiedDomains.includes(email?.toLowerCase().split('@').at(-1) ?? '')
              : emailVerified,
        }),
      },
    ],
  });

  async function refusal(
    { email = '', emailVerified }: { email?: string; emailVerified?: boolean },
    action: string,
  ) {
    if (action !== 'sign-in' && !emailVerified) return 'unverified_address';
    const invitation = await invitationUnderWay();
    if (invitation) return invitations.refusal(invitation, email);
    return action === 'create-user' ? 'not_invited' : null;
  }

  return betterAuth({
    ...authOptions(app),
    plugins: [provider],
    logger: { level: 'error', log: (_level, message) => app.log.warn(`single sign-on: ${message}`) },
    onAPIError: { errorURL: '/sign-in' },
    account: {
      updateAccountOnSignIn: false,
      // Trusted here only so that `refusal` is the one place that decides, and can say why.
      accountLinking: { trustedProviders: [PROVIDER_ID], requireLocalEmailVerified: false },
    },
    user: {
      async validateUserInfo({ user, source }) {
        const error = await refusal(user, source.action);
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      // Plumbline never calls the provider again, so it keeps none of its tokens.
      account: { create: { before: async () => ({ data: NO_TOKENS }) } },
      session: {
        create: {
          async after({ userId }) {
            const invitation = await invitationUnderWay();
            if (invitation) invitations.accept(invitation, userId);
          },
        },
      },
    },
  });
}

export type Provider = ReturnType<typeof openProvider>;

/** Single sign-on by OpenID Connect. It has a better-auth of its own, so a provider that is down holds up no session. */
export function openProvider(app: App, invitations: Invitations) {
  const { oidc } = app.config;
  let auth: ReturnType<typeof connect> | undefined;

  function connected() {
    if (!oidc) throw new Problem('not_found', 'This installation has no single sign-on.');
    return (auth ??= connect(app, oidc, invitations));
  }

  return {
    async start({ next, invitation }: { next: string; invitation?: string }) {
      const body = {
        provider: PROVIDER_ID,
        callbackURL: ownPage(next),
        errorCallbackURL: `/sign-in?next=${encodeURIComponent(ownPage(next))}`,
        additionalData: { invitation: invitation && hashOf(invitation) },
      };
      const started = await connected()
        .api.signInSocial({ body, returnHeaders: true })
        .catch((error: unknown) => {
          if (!isAPIError(error)) throw error;
          throw new Problem(
            'unavailable',
            `${oidc?.name} cannot be reached at ${oidc?.issuer}. Try again, or tell the administrator.`,
          );
        });
      return withCookies(started, { url: started.response.url ?? '' });
    },

    /** Answers the browser that the provider sends back, always with a redirect. */
    finish: (request: Request) => connected().handler(request),
  };
}
