import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const LOGIN_PAGE =
  '<form method="post"><label>Address <input name="login"></label><button>Log in</button></form>';

/**
 * A real OpenID provider on loopback, where any address logs in. It has not verified one that starts with
 * "unverified", and says nothing about one that starts with "silent", as Microsoft Entra ID does.
 */
export async function startProvider() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: 'plumbline', client_secret: 'placeholder secret' };

  function trust(plumblineUrl) {
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${plumblineUrl}/api/auth/callback/oidc`] }],
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      cookies: { keys: ['placeholder'] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({
          sub,
          email: sub,
          name: 'Someone Else',
          email_verified: sub.startsWith('silent') ? undefined : !sub.startsWith('unverified'),
        }),
      }),
    });
    const answer = provider.callback();
    server.removeAllListeners('request').on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return answer(request, response);
      if (request.method === 'GET')
        return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE);
      const accountId = new URLSearchParams(await text(request)).get('login');
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope('openid email profile');
      await provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      });
    });
  }

  return {
    trust,
    env: {
      PLUMBLINE_OIDC_ISSUER: issuer,
      PLUMBLINE_OIDC_CLIENT_ID: client.client_id,
      PLUMBLINE_OIDC_CLIENT_SECRET: client.client_secret,
      PLUMBLINE_OIDC_NAME: 'Acme ID',
      PLUMBLINE_OIDC_VERIFIED_DOMAINS: 'acme.test',
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
