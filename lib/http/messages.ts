import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { z } from 'zod';
import { ACTOR_HEADER } from '@/lib/contracts/contract';
import type { download } from '@/lib/contracts/fields';
import { enforceLimit, type Limits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';

export function headersOf(request: IncomingMessage): Headers {
  const { authorization = '', cookie = '', [ACTOR_HEADER]: actor = '' } = request.headers;
  return new Headers({ authorization, cookie, [ACTOR_HEADER]: String(actor) });
}

/** A body past the limit is counted and dropped, never held in memory. */
export async function readBody(request: IncomingMessage, limits: Limits): Promise<string> {
  enforceLimit(limits, 'requestBytes', Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limits.requestBytes) chunks.push(chunk);
  }
  enforceLimit(limits, 'requestBytes', size);
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function readJson(request: IncomingMessage, limits: Limits): Promise<Record<string, unknown>> {
  const body = await readBody(request, limits);
  return body ? parseObject(body) : {};
}

function parseObject(text: string): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new Problem('malformed', `The body is not valid JSON: ${(error as Error).message}`);
  }
  if (body && typeof body === 'object' && !Array.isArray(body)) return body as Record<string, unknown>;
  throw new Problem('malformed', 'The body must be a JSON object.');
}

export function sendJsonBytes(
  response: ServerResponse,
  body: Buffer | string,
  status = 200,
  type = 'application/json',
): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

export function sendJson(response: ServerResponse, value: unknown, status?: number, type?: string): void {
  sendJsonBytes(response, JSON.stringify(value), status, type);
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  if (response.headersSent) return void response.destroy();
  if (problem.kind === 'unauthenticated') response.setHeader('www-authenticate', 'Bearer');
  sendJson(response, problem.toDocument(), problem.status, 'application/problem+json');
}

export async function sendDownload(response: ServerResponse, file: z.output<typeof download>): Promise<void> {
  response.writeHead(200, {
    'content-type': `${file.mediaType}; charset=utf-8`,
    'content-disposition': `attachment; filename="${file.filename.replace(/[^\w.-]+/g, '-')}"`,
    'cache-control': 'no-store',
  });
  if (typeof file.content === 'string') response.end(file.content);
  else await pipeline(Readable.from(withPauses(file.content)), response);
}

async function* withPauses(pieces: Iterable<string>): AsyncGenerator<string> {
  for (const piece of pieces) {
    yield piece;
    await letOthersRun();
  }
}
