import type { ProblemDocument } from '@/lib/core/problem';

export type Outcome<T = unknown> = { ok: true; value: T } | { ok: false; problem: ProblemDocument };

/** Set by the server on every page request and server action, so that they know their team or guest. */
export const PATH_HEADER = 'x-plumbline-path';

/**
 * How pages and server actions reach the executor. The server puts it on `globalThis`, so Next's bundle
 * holds no second copy of the operations, the database handle or the metrics.
 */
export type Gateway = (request: {
  headers: Headers;
  operation: string;
  input: unknown;
  idempotencyKey?: string;
}) => Promise<Outcome>;

declare global {
  var plumblineGateway: Gateway | undefined;
}

/** Whose pages these are: a team's by its slug, or a guest's by their link. */
export interface Scope {
  team?: string;
  guestToken?: string;
}

export function scopeOfPath(path: string): Scope {
  const [, area, name] = path.split(/[/?]/);
  if (area === 't') return { team: name };
  return area === 'guest' ? { guestToken: name } : {};
}
