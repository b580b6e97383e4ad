import { and, eq, inArray, lte } from 'drizzle-orm';
import { jobs, teams, type Team } from '@/db/schema';
import { after, HOUR, SECOND } from '@/lib/core/time';
import { SYSTEM } from './actor';
import { baseContext, withinTeam, type App, type Context, type SlowJob } from './context';
import { noteFailure } from './failures';
import { transact } from './transaction';

type Job = typeof jobs.$inferSelect;

/** For each team and kind, so that one slow service holds up no other, and is not flooded itself. */
const AT_ONCE = 4;

const backoff = (failures: number) => Math.min(HOUR, 5 * SECOND * 2 ** failures);

/** Thrown by a job's `work` when the other side is down or busy, which is no fault of this server's. */
export class RetryLater extends Error {
  constructor(
    message: string,
    /** How long the other side asked us to wait. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

/** A job that waits for something outside, such as a model or a forge. Start it with `schedule`. */
export function slowJob<Result>(job: SlowJob<Result>): SlowJob {
  return job;
}

export function slowJobKinds(app: App): string[] {
  return Object.keys(app.jobs).filter((kind) => typeof app.jobs[kind] !== 'function');
}

/** Runs slow jobs side by side. */
export class SlowJobRunner {
  private readonly running = new Map<Job, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(private readonly app: App) {}

  /** Starts those that are due and have room, and waits for none. */
  startDue(): void {
    const { db, clock } = this.app;
    const due = db
      .select({ job: jobs, team: teams })
      .from(jobs)
      .innerJoin(teams, eq(teams.id, jobs.teamId))
      .where(and(lte(jobs.dueAt, clock()), inArray(jobs.kind, slowJobKinds(this.app))))
      .orderBy(jobs.dueAt)
      .all();
    for (const { job, team } of due) {
      if (!this.hasRoomFor(job)) continue;
      const run = attempt(this.app, team, job, this.stopping.signal)
        .finally(() => this.running.delete(job))
        // What it scheduled, or what waited for its place, need not wait for the next look.
        .then(() => (this.stopping.signal.aborted ? undefined : this.startDue()))
        .catch((error: unknown) => noteFailure(this.app, error, `the job ${job.kind} could not be stored`));
      this.running.set(job, run);
    }
  }

  /** Runs until none is due, also those that fall due on the way. */
  async drain(): Promise<void> {
    for (this.startDue(); this.running.size > 0; this.startDue()) await Promise.race(this.running.values());
  }

  /** Cuts off what is running. It stays stored, and runs again after the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running.values());
  }

  private hasRoomFor({ teamId, kind, subjectId }: Job): boolean {
    const alike = [...this.running.keys()].filter((job) => job.teamId === teamId && job.kind === kind);
    return alike.length < AT_ONCE && alike.every((job) => job.subjectId !== subjectId);
  }
}

async function attempt(app: App, team: Team, job: Job, signal: AbortSignal): Promise<void> {
  const { kind, subjectId } = job;
  const handler = app.jobs[kind] as SlowJob;
  const named = and(eq(jobs.kind, kind), eq(jobs.subjectId, subjectId));

  // The attempt counts as failed before it starts, so a kill leaves the job stored and due again.
  const failures = job.failures + 1;
  const dueIn = (waitMs: number) =>
    after(app.clock(), Math.max(backoff(job.failures), Math.min(HOUR, waitMs)));
  app.db
    .update(jobs)
    .set({ failures, dueAt: dueIn(0) })
    .where(named)
    .run();

  // Scheduling sets the count back, so a job that was asked for again meanwhile runs once more.
  const notAskedAgain = and(named, eq(jobs.failures, failures));
  const finish = (last: (context: Context) => void) =>
    transact(app, (base) => {
      base.db.delete(jobs).where(notAskedAgain).run();
      last(withinTeam(base, team, SYSTEM));
    });

  try {
    const result = await handler.work(withinTeam(baseContext(app), team, SYSTEM), subjectId, signal);
    finish((context) => handler.apply(context, subjectId, result));
  } catch (error) {
    if (signal.aborted) return;
    const expected = error instanceof RetryLater;
    if (!expected) noteFailure(app, error, `the job ${kind} failed for ${subjectId}`);
    if (failures >= handler.attempts) return finish((context) => handler.giveUp(context, subjectId, error));
    app.db
      .update(jobs)
      .set({ dueAt: dueIn(expected ? error.waitMs : 0) })
      .where(notAskedAgain)
      .run();
  }
}
