import { desc, eq, gte, sum } from 'drizzle-orm';
import { modelConnections, modelProposals, type ModelConnection } from '@/db/schema';
import { connectModel, disconnectModel, getModel, type ModelState } from '@/lib/contracts/model/connection';
import { periodOf } from '@/lib/core/metrics/period';
import { JOB_LABELS } from '@/lib/core/model/jobs';
import { Problem } from '@/lib/core/problem';
import { listOf } from '@/lib/core/text';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { decrypt, encrypt } from '@/lib/platform/encryption';
import { inTeam, requireVersion } from '@/lib/platform/records';
import { operation } from '../operation';

export function connectionOf({ db, team }: Context): ModelConnection | undefined {
  return db.select().from(modelConnections).where(eq(modelConnections.teamId, team.id)).get();
}

export function keyOf(
  { app }: Context,
  { encryptedKey }: ModelConnection,
): { key: string; keyProblem: string | null } {
  try {
    return {
      key: encryptedKey ? decrypt(app.config, encryptedKey, 'The model’s key') : '',
      keyProblem: null,
    };
  } catch (error) {
    return { key: '', keyProblem: (error as Problem).message };
  }
}

/** In the calendar month of the team's time zone. */
export function tokensThisMonth(context: Context): number {
  const month = periodOf('6m', context.now, context.team.timeZone).buckets.at(-1);
  const row = context.db
    .select({ tokens: sum(modelProposals.tokens).mapWith(Number) })
    .from(modelProposals)
    .where(inTeam(context, modelProposals, month && gte(modelProposals.createdAt, month.from)))
    .get();
  return row?.tokens ?? 0;
}

function modelState(context: Context): ModelState {
  const connection = connectionOf(context);
  const lastCall = context.db
    .select()
    .from(modelProposals)
    .where(inTeam(context, modelProposals))
    .orderBy(desc(modelProposals.createdAt), desc(modelProposals.number))
    .limit(1)
    .get();
  return {
    connection: connection
      ? {
          ...connection,
          hasKey: connection.encryptedKey !== null,
          keyProblem: keyOf(context, connection).keyProblem,
        }
      : null,
    tokensThisMonth: tokensThisMonth(context),
    lastCall: lastCall ?? null,
  };
}

/** A stored key goes only to the service that it was entered for, or changing the address would reveal it. */
function keyToStore(
  { app }: Context,
  before: ModelConnection | undefined,
  { key, url }: { key?: string; url: string },
) {
  if (key) return encrypt(app.config, key);
  if (!before?.encryptedKey) return null;
  if (URL.parse(before.url)?.origin === new URL(url).origin) return before.encryptedKey;
  const message = 'The address has changed, so enter the key again or remove it.';
  throw new Problem('invalid', message, { key: message });
}

export const connectionOperations = [
  operation(getModel, modelState),

  operation(connectModel, (context, { key, version, ...settings }) => {
    const { db, team } = context;
    const before = connectionOf(context);
    requireVersion('the model’s settings', before?.version ?? 0, version);
    const encryptedKey = key === '' ? null : keyToStore(context, before, { key, url: settings.url });
    const values = { ...settings, encryptedKey, version: (before?.version ?? 0) + 1 };
    db.insert(modelConnections)
      .values({ teamId: team.id, ...values })
      .onConflictDoUpdate({ target: modelConnections.teamId, set: values })
      .run();

    const { host } = new URL(settings.url);
    const jobs = listOf(settings.jobs.map((job) => JOB_LABELS[job])) || 'no job';
    record(context, 'model.connected', {
      subjectId: team.id,
      summary: `set the team’s model to ${settings.model} at ${host}, for ${jobs}`,
      data: { host, model: settings.model },
    });
    return modelState(context);
  }),

  operation(disconnectModel, (context) => {
    const { changes } = context.db.delete(modelConnections).where(inTeam(context, modelConnections)).run();
    if (changes)
      record(context, 'model.disconnected', {
        subjectId: context.team.id,
        summary: 'disconnected the team’s model',
      });
    return {};
  }),
];
