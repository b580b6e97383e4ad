import { and, eq } from 'drizzle-orm';
import { idempotencyKeys } from '@/db/schema';
import type { Contract } from '@/lib/contracts/contract';
import { Problem } from '@/lib/core/problem';
import { authorOf } from '@/lib/platform/actor';
import type { App, BaseContext, Context, InstallationContext } from '@/lib/platform/context';
import { hashOf } from '@/lib/platform/secrets';

const LONGEST_KEY = 255;

function callerIdOf(context: Context | InstallationContext): string | undefined {
  if (!('actor' in context)) return context.user?.id;
  const { kind, id } = authorOf(context.actor);
  return `${kind}:${id}`;
}

/** A request that may be sent again: whose it is, its Idempotency-Key, and what it asks. */
interface KeyedRequest {
  teamId: string | null;
  callerId: string;
  key: string;
  requestHash: string;
  secret: boolean;
}

export function keyedRequest(
  context: Context | InstallationContext,
  contract: Contract,
  input: unknown,
  key: string | undefined,
): KeyedRequest | null {
  const callerId = callerIdOf(context);
  if (!key || !callerId) return null;
  if (key.length > LONGEST_KEY)
    throw new Problem('malformed', `The Idempotency-Key is over ${LONGEST_KEY} characters.`);
  const secret = contract.secret ?? false;
  // A quick hash of a password could be guessed back, so secret input stays out of it.
  const requestHash = hashOf(JSON.stringify([contract.name, secret ? null : input]));
  return { teamId: 'team' in context ? context.team.id : null, callerId, key, requestHash, secret };
}

function earlierAnswer({ db }: Pick<App, 'db'>, { callerId, key, requestHash, secret }: KeyedRequest) {
  const earlier = db
    .select()
    .from(idempotencyKeys)
    .where(and(eq(idempotencyKeys.callerId, callerId), eq(idempotencyKeys.key, key)))
    .get();
  if (earlier && earlier.requestHash !== requestHash)
    throw new Problem('invalid', 'This Idempotency-Key was already used for a different request.');
  if (earlier && secret)
    throw new Problem('conflict', 'This was already done, and its answer is shown only once.');
  return earlier;
}

/** Runs a command once for each key. A repeat gets the first answer. */
export function once(context: BaseContext, request: KeyedRequest | null, run: () => unknown): unknown {
  if (!request) return run();
  const earlier = earlierAnswer(context, request);
  if (earlier) return earlier.result;

  const result = run();
  const { secret, ...row } = request;
  context.db
    .insert(idempotencyKeys)
    .values({ ...row, result: secret ? null : (result as object), createdAt: context.now })
    .run();
  return result;
}

const underWay = new Map<string, Promise<unknown>>();

/** Spares a repeat the slow step. One that arrives while the first is still at work waits for it. */
export async function onceWithSlowStep(
  app: App,
  request: KeyedRequest | null,
  run: () => Promise<unknown>,
): Promise<unknown> {
  if (!request) return run();
  const name = JSON.stringify([app.config.dataFolder, request.callerId, request.key]);
  while (underWay.has(name)) await Promise.allSettled([underWay.get(name)]);
  const earlier = earlierAnswer(app, request);
  if (earlier) return earlier.result;

  const answer = run().finally(() => underWay.delete(name));
  underWay.set(name, answer);
  return answer;
}
