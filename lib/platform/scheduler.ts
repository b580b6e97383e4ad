import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Cron } from 'croner';
import { and, eq, lte, notInArray } from 'drizzle-orm';
import { chores, jobs, teams } from '@/db/schema';
import { after, HOUR, MINUTE, type Instant } from '@/lib/core/time';
import { SYSTEM } from './actor';
import { withinTeam, type App, type Context } from './context';
import { noteFailure } from './failures';
import { slowJobKinds } from './slow-jobs';
import { transact } from './transaction';

const jobNamed = (kind: string, subjectId: string) => and(eq(jobs.kind, kind), eq(jobs.subjectId, subjectId));

/** Has the job of this kind run for the subject at `dueAt`, in place of any time set before. */
export function schedule(context: Context, kind: string, subjectId: string, dueAt: Instant): void {
  if (!context.app.jobs[kind]) throw new Error(`No area handles jobs of the kind ${kind}.`);
  context.db
    .insert(jobs)
    .values({ teamId: context.team.id, kind, subjectId, dueAt })
    .onConflictDoUpdate({ target: [jobs.kind, jobs.subjectId], set: { dueAt, failures: 0 } })
    .run();
}

export function unschedule(context: Context, kind: string, subjectId: string): void {
  context.db.delete(jobs).where(jobNamed(kind, subjectId)).run();
}

/** Runs every quick job that is due, oldest first. A job and its removal commit together, so it happens once. */
export async function runDueJobs(app: App): Promise<void> {
  for (let due = nextDueJob(app); due; due = nextDueJob(app)) {
    const { team, job } = due;
    try {
      transact(app, (base) => {
        const context = withinTeam(base, team, SYSTEM);
        unschedule(context, job.kind, job.subjectId);
        const handler = app.jobs[job.kind];
        if (typeof handler === 'function') handler(context, job.subjectId);
      });
    } catch (error) {
      noteFailure(app, error, `the job ${job.kind} failed for ${job.subjectId}`);
      const dueAt = after(app.clock(), Math.min(HOUR, MINUTE * 2 ** job.failures));
      app.db
        .update(jobs)
        .set({ dueAt, failures: job.failures + 1 })
        .where(jobNamed(job.kind, job.subjectId))
        .run();
    }
    await letOthersRun();
  }
}

function nextDueJob(app: App) {
  return app.db
    .select({ job: jobs, team: teams })
    .from(jobs)
    .innerJoin(teams, eq(teams.id, jobs.teamId))
    .where(and(lte(jobs.dueAt, app.clock()), notInArray(jobs.kind, slowJobKinds(app))))
    .orderBy(jobs.dueAt)
    .limit(1)
    .get();
}

/** Runs each chore whose time has come, once, however many of its times passed while the server was down. */
export async function runDueChores(app: App): Promise<void> {
  for (const { name, cron, run } of app.chores) {
    const now = app.clock();
    const stored = app.db.select().from(chores).where(eq(chores.name, name)).get();
    if (stored && stored.dueAt > now) continue;

    let dueAt = new Cron(cron).nextRun(new Date(now))?.toISOString() ?? now;
    try {
      if (stored) await run(app);
    } catch (error) {
      noteFailure(app, error, `the chore ${name} failed`);
      dueAt = after(now, 10 * MINUTE);
    }
    app.db
      .insert(chores)
      .values({ name, dueAt })
      .onConflictDoUpdate({ target: chores.name, set: { dueAt } })
      .run();
  }
}
