import type { Logger } from 'pino';
import type { Database } from '@/db/open';
import type { events, Message, Team, User } from '@/db/schema';
import type { Instant } from '@/lib/core/time';
import type { Actor } from './actor';
import type { Config } from './config';
import type { Health } from './health';

export type RecordedEvent<Data = object | null> = Omit<typeof events.$inferSelect, 'data'> & { data: Data };

/** One area's answer to another's event. It runs in the same transaction. */
export interface Reaction {
  type: string;
  run: (context: Context, event: RecordedEvent) => void;
}

/** Stored work in two steps. After a failure or a kill `work` runs again, so it must be safe to repeat. */
export interface SlowJob<Result = unknown> {
  /** Outside any transaction: it may await and read, but not write. `signal` fires when the server stops. */
  work(context: Context, subjectId: string, signal: AbortSignal): Promise<Result>;
  /** In the transaction that removes the job. The subject may have changed since `work` read it. */
  apply(context: Context, subjectId: string, result: Result): void;
  /** The pause between attempts doubles from 5 seconds to an hour. */
  attempts: number;
  /** In place of `apply`, when the last attempt has failed. */
  giveUp(context: Context, subjectId: string, error: unknown): void;
}

export type JobHandler = ((context: Context, subjectId: string) => void) | SlowJob;

/** Recurring work of the installation, such as the daily backup. */
export interface Chore {
  name: string;
  cron: string;
  run: (app: App) => void | Promise<void>;
}

/** A running installation. */
export interface App {
  config: Config;
  db: Database;
  log: Logger;
  health: Health;
  clock: () => Instant;
  reactions: Reaction[];
  jobs: Record<string, JobHandler>;
  chores: Chore[];
  /** Told of each event after its commit. One that fails cannot fail the operation. */
  listeners: ((event: Message & { teamId?: string }) => void)[];
}

export interface BaseContext {
  app: App;
  db: Database;
  now: Instant;
  /** The events of this transaction so far. */
  recorded: RecordedEvent[];
}

/** What a handler inside a team works with. */
export interface Context extends BaseContext {
  team: Team;
  actor: Actor;
}

/** What a handler outside any team works with. */
export interface InstallationContext extends BaseContext {
  user: User | null;
}

export function baseContext(app: App): BaseContext {
  return { app, db: app.db, now: app.clock(), recorded: [] };
}

/** The same transaction, seen from inside one team. */
export function withinTeam({ app, db, now, recorded }: BaseContext, team: Team, actor: Actor): Context {
  return { app, db, now, recorded, team, actor };
}
