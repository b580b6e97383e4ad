import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { throttling } from '@octokit/plugin-throttling';
import { z } from 'zod';
import type { ForgeKind } from '@/lib/core/forge/types';
import { excerpt } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import { ForgeError, type Credentials } from './forge';

export interface ClientOptions {
  kind: ForgeKind;
  apiUrl: string;
  credentials: Credentials;
  fetch?: typeof fetch;
  /** Clients with the same id share one pace of writes. */
  paceId?: string;
}

type Parameters = Record<string, unknown>;

const TIME_LIMIT_MS = 30 * SECOND;
const Client = Octokit.plugin(paginateRest, throttling);
/** In place of the plugin's queues, which let one write a second through. */
const UNPACED = { key: () => ({ schedule: async () => {} }) };
const silent = () => {};

/** Octokit, which also speaks Gitea's API, with checked replies and errors that name their cause. */
export class ForgeClient {
  private readonly octokit: InstanceType<typeof Client>;
  private readonly pageSize: Parameters;
  /** When a rate limit ends. Asking before then only makes it longer. */
  private limitedUntil = 0;

  constructor(private readonly options: ClientOptions) {
    const { kind, apiUrl, credentials, paceId } = options;
    const noteLimit = (seconds: number) => void (this.limitedUntil = Date.now() + seconds * SECOND);
    const limits = { id: paceId, onRateLimit: noteLimit, onSecondaryRateLimit: noteLimit };
    // Only GitHub's own service asks for a pause between writes.
    const pace = new URL(apiUrl).pathname === '/' ? {} : { write: UNPACED, notifications: UNPACED };
    this.pageSize = kind === 'github' ? { per_page: 100 } : { limit: 50 };
    this.octokit = new Client({
      baseUrl: apiUrl,
      userAgent: 'Plumbline',
      ...('token' in credentials
        ? { auth: credentials.token }
        : { authStrategy: createAppAuth, auth: credentials }),
      request: { fetch: (url: string, init: RequestInit) => this.fetch(url, init), log: { warn: silent } },
      throttle: { ...limits, ...(pace as object) },
    });
  }

  async send<Reply extends z.ZodType>(
    route: string,
    parameters: Parameters,
    reply: Reply,
  ): Promise<z.output<Reply>> {
    return this.explained(async () => reply.parse((await this.octokit.request(route, parameters)).data));
  }

  async write(route: string, parameters: Parameters): Promise<void> {
    await this.send(route, parameters, z.unknown());
  }

  /** The body as text, or null if it is over `mostBytes` or the forge itself finds it too large. */
  async text(route: string, parameters: Parameters, mostBytes: number): Promise<string | null> {
    return this.explained(async () => {
      const request = { parseSuccessResponseBody: false };
      const reply = await this.octokit.request(route, { ...parameters, request }).catch(unless(406));
      if (!reply) return null;
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of (reply.data ?? []) as AsyncIterable<Uint8Array>) {
        if ((size += chunk.length) > mostBytes) return null;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks).toString();
    });
  }

  /** Every page, or as many as it takes to have `enough`. */
  async list<Item extends z.ZodType>(
    route: string,
    parameters: Parameters,
    item: Item,
    enough: (items: z.output<Item>[]) => boolean = () => false,
  ): Promise<z.output<Item>[]> {
    return this.explained(async () => {
      const items: z.output<Item>[] = [];
      for await (const { data } of this.octokit.paginate.iterator(route, {
        ...this.pageSize,
        ...parameters,
      })) {
        items.push(...z.array(item).parse(data));
        if (enough(items)) break;
      }
      return items;
    });
  }

  /** A list's first page, or null if it still has this tag. GitHub counts no such answer toward its rate limit. */
  async pageUnless<Item extends z.ZodType>(
    tag: string | undefined,
    route: string,
    parameters: Parameters,
    item: Item,
  ) {
    return this.explained(async () => {
      const headers = tag ? { 'if-none-match': tag } : {};
      // 409 is the answer for the commits of an empty repository.
      const reply = await this.octokit
        .request(route, { ...this.pageSize, ...parameters, headers })
        .catch(unless(304, 409));
      if (!reply) return null;
      const { etag, date, link } = reply.headers;
      return {
        items: z.array(item).parse(reply.data),
        tag: etag,
        date,
        hasMore: Boolean(link?.includes('rel="next"')),
      };
    });
  }

  private async fetch(url: string, init: RequestInit): Promise<Response> {
    const { apiUrl, fetch = globalThis.fetch } = this.options;
    // A link to the next page names the forge's public address, which need not be the one that we were given.
    const { pathname, search } = new URL(url);
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const reply = await fetch(new URL(apiUrl).origin + pathname + search, {
      ...init,
      signal,
      redirect: 'manual',
    });
    if (!reply.headers.has('location') || reply.status < 300) return reply;
    throw new Error(`it has moved to ${reply.headers.get('location')}. Give the new address or name`);
  }

  private async explained<T>(work: () => Promise<T>): Promise<T> {
    const { host } = new URL(this.options.apiUrl);
    const limited = () =>
      new ForgeError(`The rate limit of ${host} is used up.`, 'unavailable', this.limitedUntil - Date.now());
    if (this.limitedUntil > Date.now()) throw limited();
    try {
      return await work();
    } catch (error) {
      throw this.limitedUntil > Date.now() ? limited() : explain(error as Failure, host);
    }
  }
}

interface Failure extends Error {
  status?: number;
  request?: { method: string; url: string };
  response?: { headers: Record<string, string | undefined> };
}

const unless =
  (...statuses: number[]) =>
  (error: Failure) => {
    if (statuses.includes(error.status ?? 0)) return null;
    throw error;
  };

function explain(error: Failure, host: string): ForgeError {
  if (error instanceof z.ZodError) {
    return new ForgeError(
      `${host} does not answer as this kind of forge does. Check its address and kind.`,
      'refused',
    );
  }
  const { status = 500, request, response } = error;
  const said = excerpt(error.message.replace(/ - https?:\S+$/, ''), 200).replace(/\.$/, '');
  if (!request || !response) return new ForgeError(`${host} could not be reached: ${said}.`, 'unavailable');
  const asked = `${request.method} ${new URL(request.url).pathname}`;
  if (status === 401)
    return new ForgeError(
      `${host} refuses the credentials. They may have expired or been revoked.`,
      'credentials',
    );
  if (status === 403) return new ForgeError(`${host} does not permit ${asked}: ${said}.`, 'forbidden');
  if (status === 404 || status === 410)
    return new ForgeError(`${host} has nothing at ${asked}, or hides it from these credentials.`, 'missing');
  const waitMs = (Number(response.headers['retry-after']) || 0) * SECOND;
  const reason = status === 429 || status >= 500 ? 'unavailable' : 'refused';
  return new ForgeError(`${host} answered ${asked} with ${status}: ${said}.`, reason, waitMs);
}

/** For `catch`: what is not there is null. */
export function orNullIfMissing(error: unknown): null {
  if (error instanceof ForgeError && error.reason === 'missing') return null;
  throw error;
}
