import { and, like, or, eq } from 'drizzle-orm';
import { jobs, type Connection, type ForgeRepository } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { after } from '@/lib/core/time';
import { ForgeError, type Forge, type Repository } from '@/lib/forge';
import { SYSTEM } from '@/lib/platform/actor';
import { withinTeam, type Context, type SlowJob } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { memberIdsWithRole } from '@/lib/platform/members';
import { schedule } from '@/lib/platform/scheduler';
import { RetryLater, slowJob } from '@/lib/platform/slow-jobs';
import { transact } from '@/lib/platform/transaction';
import { forgeOf } from './client';
import { connectedBy, updateConnectionRow, type Connected } from './store';

/** A job's subject is a repository, REPO-3, or one of its issues or pull requests, REPO-3#12. */
export type JobKind =
  | 'forge.poll'
  | 'forge.read_branch'
  | 'forge.read_pull_request'
  | 'forge.write_pull_request'
  | 'forge.read_issue'
  | 'forge.write_issue';

export interface Target extends Connected {
  /** Of the issue or pull request. */
  number: number;
}

interface ForgeJob<Result> {
  kind: JobKind;
  /** Talks to the forge. It may be cut off anywhere and run again. Null leaves nothing to apply. */
  work(context: Context, target: Target, api: Repository, forge: Forge): Promise<Result | null>;
  apply(context: Context, target: Target, result: Result): void;
}

/** A new pull request may take a moment to appear, but a deleted issue never will. Its next event starts anew. */
const ATTEMPTS_AT_A_LOST_ITEM = 10;

export function startJob(
  context: Context,
  kind: JobKind,
  { id }: ForgeRepository,
  { number = 0, inMs = 0 } = {},
): void {
  schedule(context, kind, number ? `${id}#${number}` : id, after(context.now, inMs));
}

export const jobsOf = ({ id }: ForgeRepository) =>
  and(like(jobs.kind, 'forge.%'), or(eq(jobs.subjectId, id), like(jobs.subjectId, `${id}#%`)));

/** Nothing, if the repository has been disconnected meanwhile. */
function targetOf(context: Context, subjectId: string): Target | undefined {
  const [id = '', number = 0] = subjectId.split('#');
  const connected = connectedBy(context, { id });
  return connected && { ...connected, number: Number(number) };
}

/** A slow job that keeps its connection's last success and error, and waits out whatever the forge does. */
export function forgeJob<Result>({ kind, work, apply }: ForgeJob<Result>): Record<string, SlowJob> {
  const job = slowJob<Result | null>({
    attempts: Infinity,
    giveUp() {},

    async work(context, subjectId, signal) {
      const target = targetOf(context, subjectId);
      if (!target) return null;
      try {
        const forge = await forgeOf(context.app, target.connection);
        return await untilAborted(
          signal,
          work(context, target, forge.repository(target.repository.name), forge),
        );
      } catch (error) {
        if (!(error instanceof ForgeError || Problem.is(error))) throw error;
        const reason = error instanceof ForgeError ? error.reason : 'credentials';
        const isAboutItem = target.number > 0 && (reason === 'missing' || reason === 'refused');
        transact(context.app, (base) => {
          const within = withinTeam(base, context.team, SYSTEM);
          const connection = targetOf(within, subjectId)?.connection;
          const job = isAboutItem ? null : `${kind} ${subjectId}`;
          if (connection)
            noteError(within, connection, {
              message: error.message,
              job,
              needsOwner: reason !== 'unavailable',
            });
        });
        if (isAboutItem && attemptsAt(context, kind, subjectId) >= ATTEMPTS_AT_A_LOST_ITEM) return null;
        throw new RetryLater(error.message, error instanceof ForgeError ? error.waitMs : 0);
      }
    },

    apply(context, subjectId, result) {
      const target = targetOf(context, subjectId);
      if (!target) return;
      if (target.connection.failingJob === `${kind} ${subjectId}`) clearFailure(context, target.connection);
      if (result === null) return;
      updateConnectionRow(context, target.connection.id, { lastSuccessAt: context.now });
      apply(context, target, result);
    },
  });
  return { [kind]: job };
}

function attemptsAt({ db }: Context, kind: JobKind, subjectId: string): number {
  return (
    db
      .select()
      .from(jobs)
      .where(and(eq(jobs.kind, kind), eq(jobs.subjectId, subjectId)))
      .get()?.failures ?? 0
  );
}

/** A server that is stopping does not wait for a slow forge. */
function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', reject);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', reject));
  });
}

function noteError(
  context: Context,
  connection: Connection,
  failure: { message: string; job: string | null; needsOwner: boolean },
): void {
  const { message, job, needsOwner } = failure;
  updateConnectionRow(context, connection.id, {
    lastError: message,
    lastErrorAt: context.now,
    failingJob: job ?? connection.failingJob,
  });
  if (!job || !needsOwner) return;
  notify(context, {
    to: memberIdsWithRole(context, 'owner'),
    kind: 'alert',
    subjectId: connection.id,
    title: `The connection to ${new URL(connection.url).host} is failing`,
    detail: message,
    path: '/settings/connections',
    // One mail for each outage.
    quiet: connection.failingJob !== null,
  });
}

export function clearFailure(context: Context, { id }: Connection): void {
  updateConnectionRow(context, id, { failingJob: null });
  closeInbox(context, id);
}
