import { and, desc, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { checkAttempts, checkReviews, checkRuns, taskPackets, type CheckRun, type Task } from '@/db/schema';
import type { RunView } from '@/lib/contracts/verification/fields';
import { NO_ATTEMPTS, type Attempts } from '@/lib/core/verification/attempts';
import type { Context } from '@/lib/platform/context';

/** Oldest first. */
export function packetVersions({ db }: Context, taskId: string) {
  return db
    .select()
    .from(taskPackets)
    .where(eq(taskPackets.taskId, taskId))
    .orderBy(taskPackets.number)
    .all();
}

export function latestRun({ db }: Context, taskId: string): CheckRun | undefined {
  return db
    .select()
    .from(checkRuns)
    .where(eq(checkRuns.taskId, taskId))
    .orderBy(desc(checkRuns.number))
    .limit(1)
    .get();
}

export function updateRun({ db }: Context, run: CheckRun, changes: Partial<CheckRun>): CheckRun {
  db.update(checkRuns).set(changes).where(eq(checkRuns.number, run.number)).run();
  return { ...run, ...changes };
}

/** The reviews of a run's work, also those given on an earlier run of the same content. Oldest first. */
function reviewsOf({ db }: Context, { id, taskId, workHash }: Pick<CheckRun, 'id' | 'taskId' | 'workHash'>) {
  return db
    .select({ review: checkReviews, reviewedHash: checkRuns.workHash })
    .from(checkReviews)
    .innerJoin(checkRuns, eq(checkRuns.id, checkReviews.runId))
    .where(and(eq(checkReviews.taskId, taskId), isNull(checkReviews.withdrawnAt)))
    .orderBy(checkReviews.number)
    .all()
    .filter(
      ({ review, reviewedHash }) => review.runId === id || (workHash !== null && reviewedHash === workHash),
    )
    .map(({ review }) => review);
}

export function viewRun(context: Context, run: CheckRun): RunView {
  return {
    ...run,
    commit: run.headHash,
    content: run.workHash ?? run.id,
    route: run.route && { name: run.route, reason: run.routeReason ?? '' },
    tests: run.testStatus && run.tests && { ...run.tests, status: run.testStatus },
    reviews: reviewsOf(context, run),
  };
}

export function attemptsOf({ db }: Context, taskId: string): Attempts {
  return db.select().from(checkAttempts).where(eq(checkAttempts.taskId, taskId)).get() ?? NO_ATTEMPTS;
}

export function saveAttempts({ db, team }: Context, taskId: string, attempts: Attempts): void {
  db.insert(checkAttempts)
    .values({ teamId: team.id, taskId, ...attempts })
    .onConflictDoUpdate({ target: checkAttempts.taskId, set: attempts })
    .run();
}

/** The fullest word on some content: its latest run, unless that only repeated the gates of an earlier one. */
export function runOfContent({ db }: Context, taskId: string, content: string): CheckRun | undefined {
  const latest = (...conditions: SQL[]) =>
    db
      .select()
      .from(checkRuns)
      .where(and(eq(checkRuns.taskId, taskId), sql`coalesce(work_hash, id) = ${content}`, ...conditions))
      .orderBy(desc(checkRuns.number))
      .limit(1)
      .get();
  const last = latest();
  return !last || last.route || last.failedStage || last.holdsMerge
    ? last
    : (latest(isNotNull(checkRuns.route)) ?? last);
}

/** The run to show for a task: that of its present content, or else its latest. */
export function decisiveRun(context: Context, task: Task): CheckRun | undefined {
  const own = task.content && runOfContent(context, task.id, task.content);
  const latest = own ? undefined : latestRun(context, task.id);
  return own || (latest && runOfContent(context, task.id, latest.workHash ?? latest.id));
}
