import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server';
import type { Call } from '@/lib/contracts/contract';
import { classifyText } from '@/lib/contracts/tasks/tasks';
import { getViewer } from '@/lib/contracts/teams/teams';
import { Problem } from '@/lib/core/problem';
import { breakerStatus } from '@/lib/core/breaker';
import type { Host } from '@/lib/mcp/host';
import { createMcpServer } from '@/lib/mcp/server';
import { callerFor } from '@/lib/operations/executor';
import { noteOutcome, readBreaker } from '@/lib/platform/breakers';
import { teamUrl } from '@/lib/platform/config';
import type { App } from '@/lib/platform/context';
import { asProblem } from '@/lib/platform/failures';
import { hashOf } from '@/lib/platform/secrets';
import { bearerToken } from './credentials';
import type { Endpoint, Exchange } from './exchange';
import { olderProtocol } from './mcp-sessions';
import { headersOf, readJson } from './messages';

type Unreturned = Host['forms']['unreturned'];

/** The MCP tools over HTTP, for clients of the 2026 protocol, of the older ones, and for a plain JSON-RPC POST. */
export function mcpEndpoint(): Endpoint {
  const answerOlder = olderProtocol();
  const formsByMember = new Map<string, Unreturned>();

  return async (exchange) => {
    const { app, request } = exchange;
    const token = bearerToken(headersOf(request));
    if (!token) throw new Problem('unauthenticated', 'Send an agent token as "Authorization: Bearer TOKEN".');
    const host = await hostFor(app, token, formsByMember);
    const newServer = () => createMcpServer(host);

    const parsedBody = request.method === 'POST' ? await readJson(request, app.config.limits) : undefined;
    const webRequest = toWebRequest(exchange);
    const answer = (await isLegacyRequest(webRequest, parsedBody))
      ? await answerOlder(webRequest, { parsedBody, newServer, caller: hashOf(token) })
      : await createMcpHandler(newServer).fetch(webRequest, { parsedBody });
    await send(exchange, answer);
  };
}

async function hostFor(app: App, token: string, formsByMember: Map<string, Unreturned>): Promise<Host> {
  const asAgent = callerFor(app, { token, asAgent: true });
  // The SDK shows an error's message to the caller, so an unexpected one is logged and replaced first.
  const call: Call = (...request) =>
    asAgent(...request).catch((error: unknown) => Promise.reject(asProblem(app, error)));
  const { team, member } = await call(getViewer, {});

  const breaker = { call: 'form', place: `the MCP client of ${member.email}` } as const;
  const unreturned = formsByMember.get(member.id) ?? new Map<string, number>();
  formsByMember.set(member.id, unreturned);
  return {
    call,
    limits: app.config.limits,
    linkTo: async (path) => teamUrl(app.config, team, path),
    classify: (input) => call(classifyText, input),
    forms: {
      isOpen: () => breakerStatus(readBreaker(app.db, breaker), app.clock()) === 'open',
      note: async (outcome) => noteOutcome(app, breaker, outcome),
      unreturned,
    },
  };
}

/** The body is read apart, under the installation's limit. A plain POST need not know which types MCP asks for. */
function toWebRequest({ request, response, url }: Exchange): Request {
  const own = Object.entries(request.headers).filter(([name]) => name.startsWith('mcp-'));
  const headers = new Headers(own.map(([name, value]): [string, string] => [name, String(value)]));
  headers.set('accept', 'application/json, text/event-stream');
  headers.set('content-type', 'application/json');

  const hangUp = new AbortController();
  response.once('close', () => hangUp.abort());
  return new Request(url, { method: request.method, headers, signal: hangUp.signal });
}

async function send({ response }: Exchange, { status, headers, body }: Response): Promise<void> {
  response.writeHead(status, Object.fromEntries(headers));
  if (!body) return void response.end();
  // A stream may stay silent while a person fills in a form.
  response.flushHeaders();
  await pipeline(Readable.fromWeb(body as Parameters<typeof Readable.fromWeb>[0]), response);
}
