import { desc, eq, gte, inArray, lt, sql, type SQL } from 'drizzle-orm';
import { changes } from '@/db/schema';
import type { MetricFilters } from '@/lib/contracts/metrics';
import type { ChangesBy, CountedChange } from '@/lib/core/dashboard/change-figures';
import { FOLLOW_UP_MS } from '@/lib/core/history/files';
import type { Writer } from '@/lib/core/history/messages';
import { levelOf } from '@/lib/core/history/risk';
import { memoize } from '@/lib/core/memoize';
import { periodOf } from '@/lib/core/metrics/period';
import type { Tier } from '@/lib/core/tiers/tier';
import { after, DAY, type Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

/** Figures are counted from the latest changes, so that their cost does not grow with the team. */
const MOST_CHANGES = 3000;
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

type Flag = 0 | 1;
type Row = [
  number,
  string,
  Instant,
  Tier,
  number,
  number,
  Writer,
  Flag,
  Flag,
  Flag,
  Flag,
  Flag,
  Flag,
  string,
];

/** As plain values: for thousands of rows, Drizzle's mapping takes longer than the query. */
function load(context: Context, repository: string | undefined, from: Instant, to: Instant) {
  const parseFolders = memoize((folders) => JSON.parse(folders) as string[]);
  const conditions = inTeam(
    context,
    changes,
    inRepository(repository),
    gte(changes.landedAt, from),
    lt(changes.landedAt, to),
  );
  const rows = context.db.values<Row>(sql`
    select changes.number, changes.repository, landed_at, tier, risk, added, writer,
      with_tests, reviewed, is_fix, traced, fixed_at is not null, regressed_at is not null, folders
    from changes cross join tasks on tasks.number = cast(substr(task_id, 3) as integer)
    where ${conditions} order by landed_at desc, changes.number desc limit ${MOST_CHANGES}`);
  return rows.map(
    ([
      number,
      repository,
      landedAt,
      tier,
      risk,
      added,
      writer,
      withTests,
      reviewed,
      isFix,
      traced,
      wasFixed,
      regressed,
      folders,
    ]) => ({
      number,
      repository,
      landedAt,
      tier,
      risk,
      added,
      writer,
      withTests: withTests === 1,
      reviewed: reviewed === 1,
      isFix: isFix === 1,
      traced: traced === 1,
      wasFixed: wasFixed === 1,
      regressed: regressed === 1,
      folders: parseFolders(folders),
    }),
  );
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
  const settledUntil = memoize((each) =>
    after(newestOf(context, inRepository(each), sql`+${changes.traced}`) ?? now, -FOLLOW_UP_MS),
  );
  const older = isCapped
    ? load(context, repository, after(to, -YEAR), after(newestAt, 1 - FOLLOW_UP_MS))
    : year;
  const ofTier = (change: CountedChange) => !tier || change.tier === tier;
  const since = (start: Instant) => year.filter((change) => change.landedAt >= start && ofTier(change));
  const windows = {
    year: year.filter(ofTier),
    period: since(from),
    quarter: since(after(to, -FOLLOW_UP_MS)),
    // Young changes, as most of agents' are, would otherwise look safer than they are.
    settled: older.filter(
      (change) => change.traced && ofTier(change) && change.landedAt <= settledUntil(change.repository),
    ),
  };
  const changesIn: ChangesBy = (window) => windows[window];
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
