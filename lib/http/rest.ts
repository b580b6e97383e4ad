import { successStatus, type Contract } from '@/lib/contracts/contract';
import { download } from '@/lib/contracts/fields';
import { OPERATIONS } from '@/lib/operations/areas';
import { execute } from '@/lib/operations/executor';
import { baseUrl } from '@/lib/platform/config';
import { credentialsOf } from './credentials';
import type { Exchange } from './exchange';
import { headersOf, readJson, sendDownload, sendJson, sendJsonBytes } from './messages';
import { openApiDocument } from './openapi';
import { inputFromUrl, matchRoute } from './routes';
import { SESSION_ROUTES } from './session-routes';

export const API_ROOT = '/api/v1';

/** The System page also shows this process's memory, and a slow step may ask another server. */
function readsOnlyTheDatabase({ name, access }: Contract): boolean {
  return access !== 'administrator' && !OPERATIONS.get(name)?.prepare;
}

export async function answerRest(exchange: Exchange): Promise<void> {
  const { app, sessions, unchanged, request, response, url } = exchange;
  const { method = 'GET' } = request;
  const path = url.pathname.slice(API_ROOT.length);
  const route = `${method} ${path}`;
  if (route === 'GET /openapi.json') return sendJson(response, openApiDocument(baseUrl(app.config)));
  const sessionRoute = SESSION_ROUTES.find(({ contract }) => contract.route === route);
  if (sessionRoute) return sessionRoute.answer(exchange);

  const { contract, parameters } = matchRoute(method, path);
  const team = url.searchParams.get('team') ?? undefined;
  const call = {
    operation: contract.name,
    credentials: await credentialsOf(sessions, headersOf(request), { team }),
    input: {
      ...inputFromUrl(contract, url.searchParams),
      ...(method !== 'GET' && (await readJson(request, app.config.limits))),
      ...inputFromUrl(contract, new URLSearchParams(parameters)),
    },
    idempotencyKey: request.headers['idempotency-key']?.toString(),
  };
  if (contract.output === download) return sendDownload(response, download.parse(await execute(app, call)));
  if (method === 'GET' && readsOnlyTheDatabase(contract))
    return sendJsonBytes(response, await unchanged.answer(JSON.stringify(call), () => execute(app, call)));
  sendJson(response, await execute(app, call), successStatus(contract));
}
