import { ACTOR_HEADER, routeOf, type Call, type Contract, type InputOf } from '@/lib/contracts/contract';
import { Problem, type ProblemDocument } from '@/lib/core/problem';

export interface Connection {
  /** The server's address. Empty in the browser. */
  url: string;
  token?: string;
  /** Acts as the member's agent, even with a personal token. */
  asAgent?: boolean;
  /** The team's slug, for a caller who is signed in with a cookie. */
  team?: string;
  timeoutMs?: number;
}

function requestFor<C extends Contract>({ url, team }: Connection, contract: C, input: InputOf<C>) {
  const { method, path } = routeOf(contract);
  const rest: Record<string, unknown> = { ...input };
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = rest[name];
    delete rest[name];
    return encodeURIComponent(String(value));
  });
  const inQuery = method === 'GET' || method === 'DELETE';
  const query = new URLSearchParams(
    Object.entries({ ...(inQuery && rest), team }).flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => [name, String(item)]),
    ),
  ).toString();
  return {
    method,
    address: `${url}/api/v1${filled}${query && `?${query}`}`,
    body: inQuery ? undefined : rest,
  };
}

/** Where a GET operation answers, for a download link. */
export function addressOf<C extends Contract>(
  connection: Connection,
  contract: C,
  input: InputOf<C>,
): string {
  return requestFor(connection, contract, input).address;
}

export async function send(
  { url, token, asAgent, timeoutMs }: Connection,
  request: { method: string; address: string; body?: object; idempotencyKey?: string },
): Promise<Response> {
  const { method, address, body, idempotencyKey } = request;
  // Node's fetch can lose track of a connection that is cut at once, and the signal's own timer would let the process end.
  const keepAlive = timeoutMs ? setInterval(() => {}, timeoutMs) : undefined;
  const response = await fetch(address, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(asAgent && { [ACTOR_HEADER]: 'agent' }),
      ...(body && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    },
    body: body && JSON.stringify(body),
    signal: timeoutMs ? AbortSignal.timeout(timeoutMs) : undefined,
  })
    .finally(() => clearInterval(keepAlive))
    .catch(() => {
      throw new Problem('unavailable', `Cannot reach the server${url && ` at ${url}`}.`);
    });
  if (response.ok) return response;
  if (response.headers.get('content-type')?.includes('problem+json')) {
    throw Problem.fromDocument((await response.json()) as ProblemDocument);
  }
  throw new Problem(
    'unavailable',
    `The server${url && ` at ${url}`} answered ${response.status} ${response.statusText}.`,
  );
}

/** Calls operations over REST. A refusal, or a server that cannot be reached, throws a Problem. */
export function httpCaller(connection: Connection): Call {
  return async (contract, input, options) => {
    const response = await send(connection, { ...requestFor(connection, contract, input), ...options });
    const attachment = response.headers.get('content-disposition');
    if (!attachment) return response.json();
    return {
      filename: /filename="(.*)"/.exec(attachment)?.[1],
      mediaType: response.headers.get('content-type')?.split(';')[0],
      content: await response.text(),
    };
  };
}
