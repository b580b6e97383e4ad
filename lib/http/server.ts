import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Problem } from '@/lib/core/problem';
import { invitationsThroughProvider } from '@/lib/operations/teams';
import { openProvider, PROVIDER_CALLBACK_PATH } from '@/lib/platform/auth/provider';
import { DELIVERY_PATH } from '@/lib/operations/forges';
import { openSessions } from '@/lib/platform/auth/sessions';
import type { Config } from '@/lib/platform/config';
import type { App } from '@/lib/platform/context';
import { asProblem } from '@/lib/platform/failures';
import type { Endpoint, Exchange } from './exchange';
import { answerForgeEvent } from './forge-events';
import { mcpEndpoint } from './mcp';
import { sendJson, sendProblem } from './messages';
import { requireOwnOrigin } from './origin';
import { startPages } from './pages';
import { startPrometheus } from './prometheus';
import { answerRest, API_ROOT } from './rest';
import { answerProviderCallback } from './session-routes';
import { UnchangedAnswers } from './unchanged';

const CLOSING_GRACE_MS = 3000;

function answerHealth({ app, response }: Exchange): void {
  app.db.$client.prepare('select 1 from teams limit 1').get();
  sendJson(response, { status: 'ok' });
}

async function answer(
  exchange: Exchange,
  endpoints: Record<string, Endpoint>,
  pages: Promise<Endpoint> | undefined,
): Promise<void> {
  const { app, request, response, url } = exchange;
  response.setHeader('x-content-type-options', 'nosniff');
  // Guest and invitation links are secrets, and must not travel to other sites as a referrer.
  response.setHeader('referrer-policy', 'same-origin');
  requireOwnOrigin(request, app.config);

  const endpoint = endpoints[url.pathname];
  if (endpoint) return endpoint(exchange);
  if (url.pathname.startsWith(`${API_ROOT}/`)) return answerRest(exchange);
  if (!pages || url.pathname.startsWith('/api/'))
    throw new Problem('not_found', `The API is under ${API_ROOT}.`);
  return (await pages)(exchange);
}

async function listen(server: Server, { host, port }: Config): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port' : message;
    throw new Problem('unavailable', `Cannot listen on ${host}:${port}: ${cause}.`);
  }
}

/** Answers the API itself, which is several times quicker than a Next route, and leaves pages to Next. */
export async function startServer(app: App, pagesMode: 'production' | 'development' | 'none') {
  const server = createServer();
  app.config.port = await listen(server, app.config);
  const sessions = openSessions(app);
  const provider = openProvider(app, invitationsThroughProvider(app));
  const unchanged = new UnchangedAnswers(app);
  const prometheus = startPrometheus(app);
  const endpoints = {
    '/api/health': answerHealth,
    '/api/metrics': prometheus.answer,
    '/api/mcp': mcpEndpoint(),
    [DELIVERY_PATH]: answerForgeEvent,
    [PROVIDER_CALLBACK_PATH]: answerProviderCallback,
  };
  const pages =
    pagesMode === 'none' ? undefined : startPages(app, sessions, server, pagesMode === 'development');

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const url = URL.parse(`http://server${request.url}`) ?? new URL('http://server');
    const exchange = { app, sessions, provider, unchanged, request, response, url };
    prometheus.time(exchange);
    answer(exchange, endpoints, pages).catch((error: unknown) => {
      // A caller who hangs up is no fault of the server's.
      if (!response.destroyed) sendProblem(response, asProblem(app, error));
    });
  });
  await pages?.catch((error: unknown) => {
    server.close();
    throw error;
  });

  return {
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(cutOff);
    },
  };
}
