import { desc, eq, gte, inArray, lt, sql, type SQL } from 'drizzle-orm';
import { changes, tasks } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import type { ChangesBy, CountedChange } from '@/lib/core/dashboard/change-figures';
import { FOLLOW_UP_MS } from '@/lib/core/history/files';
import { levelOf } from '@/lib/core/history/risk';
import { memoize } from '@/lib/core/memoize';
import { periodOf } from '@/lib/core/metrics/period';
import { after, DAY, type Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

/** Figures are counted from the latest changes, so that their cost does not grow with the team. */
const MOST_CHANGES = 5000;
const YEAR = 366 * DAY;

const inRepository = (repository?: string) =>
  repository === undefined ? undefined : eq(changes.repository, repository);

function newestOf(context: Context, ...conditions: (SQL | undefined)[]): Instant | undefined {
  const { landedAt } = changes;
  return context.db
    .select({ landedAt })
    .from(changes)
    .where(inTeam(context, changes, ...conditions))
    .orderBy(desc(landedAt))
    .limit(1)
    .get()?.landedAt;
}

function load(context: Context, repository: string | undefined, from: Instant, to: Instant) {
  const { number, landedAt, risk, added, writer, withTests, reviewed, isFix, fixedAt, traced, folders } =
    changes;
  const columns = {
    number,
    repository: changes.repository,
    landedAt,
    tier: tasks.tier,
    risk,
    added,
    writer,
    withTests,
    reviewed,
    isFix,
    fixedAt,
    regressedAt: tasks.regressedAt,
    traced,
    folders,
  };
  const rows = context.db
    .select(columns)
    .from(changes)
    .crossJoin(tasks)
    .where(
      inTeam(
        context,
        changes,
        inRepository(repository),
        gte(landedAt, from),
        lt(landedAt, to),
        eq(tasks.id, changes.taskId),
      ),
    )
    .orderBy(desc(landedAt), desc(number))
    .limit(MOST_CHANGES)
    .all();
  return rows.map(({ fixedAt, regressedAt, ...row }) => ({
    ...row,
    wasFixed: fixedAt !== null,
    regressed: regressedAt !== null,
  }));
}

/** The changes in each window, newest first. Null if the team knows of none. */
export function changeWindows(context: Context, { period: name, repository: wanted, tier }: MetricFilters) {
  const repository = wanted || undefined;
  const newestAt = newestOf(context, inRepository(repository));
  if (!newestAt) return null;
  const { now, team } = context;
  const isEarlier = newestAt < periodOf(name, now, team.timeZone).from;
  const { from, to } = periodOf(name, isEarlier ? newestAt : now, team.timeZone);

  const year = load(context, repository, after(to, -YEAR), to);
  const isCapped = year.length === MOST_CHANGES;
  const lastScanned = memoize((each) => newestOf(context, inRepository(each), sql`+${changes.traced}`) ?? '');
  const older = isCapped
    ? load(context, repository, after(to, -YEAR), after(newestAt, 1 - FOLLOW_UP_MS))
    : year;
  const since = (start: Instant) => year.filter(({ landedAt }) => landedAt >= start);
  const windows = {
    year,
    period: since(from),
    quarter: since(after(to, -FOLLOW_UP_MS)),
    // Young changes, as most of agents' are, would otherwise look safer than they are.
    settled: older.filter(
      (change) => change.traced && after(change.landedAt, FOLLOW_UP_MS) <= lastScanned(change.repository),
    ),
  };
  const changesIn: ChangesBy = (window) =>
    tier ? windows[window].filter((change) => change.tier === tier) : windows[window];
  const isScanned = year.some(({ traced }) => traced);
  return { from, to, newestAt, isEarlier, isScanned, cappedAt: isCapped ? MOST_CHANGES : null, changesIn };
}

/** The changes with all that is stored of them, in the same order. */
export function inFull({ db }: Context, some: CountedChange[]) {
  const rows = db
    .select()
    .from(changes)
    .where(
      inArray(
        changes.number,
        some.map(({ number }) => number),
      ),
    )
    .all();
  return some.map((change) => {
    const {
      taskId,
      sha,
      subject,
      riskReasons: reasons,
    } = rows.find(({ number }) => number === change.number)!;
    return {
      ...change,
      taskId,
      sha,
      subject,
      risk: { value: change.risk, level: levelOf(change.risk), reasons },
    };
  });
}
