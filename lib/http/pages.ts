import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { packageRoot } from '@/db/package-root';
import { PATH_HEADER, scopeOfPath, type Gateway } from '@/lib/contracts/gateway';
import { enforceLimit } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { execute } from '@/lib/operations/executor';
import type { Sessions } from '@/lib/platform/auth/sessions';
import type { App } from '@/lib/platform/context';
import { asProblem } from '@/lib/platform/failures';
import { credentialsOf } from './credentials';
import type { Endpoint } from './exchange';

function gateway(app: App, sessions: Sessions): Gateway {
  return async ({ headers, ...request }) => {
    try {
      enforceLimit(app.config.limits, 'requestBytes', Buffer.byteLength(JSON.stringify(request.input ?? {})));
      const credentials = await credentialsOf(sessions, headers, scopeOfPath(headers.get(PATH_HEADER) ?? ''));
      return { ok: true, value: await execute(app, { ...request, credentials }) };
    } catch (error) {
      return { ok: false, problem: asProblem(app, error).toDocument() };
    }
  };
}

function contentSecurityPolicy(dev: boolean): string {
  const nonce = randomBytes(16).toString('base64');
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ''}`,
    // Charts and popovers place themselves with style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Starts Next inside this process, and gives it its way to the operations. */
export async function startPages(
  app: App,
  sessions: Sessions,
  httpServer: Server,
  dev: boolean,
): Promise<Endpoint> {
  if (!dev && !existsSync(join(packageRoot(), '.next/BUILD_ID'))) {
    throw new Problem('unavailable', `The web app is not built. Run npm run build in ${packageRoot()}.`);
  }
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  globalThis.plumblineGateway = gateway(app, sessions);

  const { default: next } = await import('next');
  const site = next({
    dir: packageRoot(),
    dev,
    httpServer,
    hostname: app.config.host,
    port: app.config.port,
  });
  await site.prepare();
  const handle = site.getRequestHandler();

  return ({ request, response, url }) => {
    const policy = contentSecurityPolicy(dev);
    response.setHeader('content-security-policy', policy);
    Object.assign(request.headers, {
      [PATH_HEADER]: url.pathname + url.search.replace(/[?&]_rsc=[^&]*$/, ''),
      // Next reads the nonce from here.
      'content-security-policy': policy,
      // Next compares an action's origin with this. The origin has been checked, with the public URL in mind.
      'x-forwarded-host': URL.parse(request.headers.origin ?? '')?.host ?? request.headers.host,
    });
    return handle(request, response);
  };
}
