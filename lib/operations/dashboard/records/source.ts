import { and, desc, gte, lt, lte, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { TeamTable } from '@/db/team-tables';
import type { CountedRecord, RecordFilters } from '@/lib/contracts/overview';
import type { Period } from '@/lib/core/metrics/period';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

const TITLE_LENGTH = 200;

export interface Request {
  context: Context;
  period: Period;
  filters: RecordFilters;
  /** The position of the last record on the page before. */
  before?: string;
  limit: number;
}

/** A position is a record's time, then what tells it from others of that time. Positions sort as text. */
export type Positioned = CountedRecord & { position: string };

/** Gives at least the next `limit` records of one kind. */
export type Source = (request: Request) => Positioned[];

type Value = SQLWrapper | undefined;

interface Query {
  table: TeamTable;
  at: SQLiteColumn;
  /** False for a query that bounds the time itself. */
  inPeriod?: boolean;
  where?: (SQL | undefined)[];
  id: SQLWrapper;
  pathOf: (id: string) => string;
  title: SQLWrapper;
  tier?: Value;
  note?: Value;
  part?: Value;
  sample?: Value;
}

export function fromTable({ context, period, filters, before, limit }: Request, query: Query): Positioned[] {
  const { table, at, inPeriod = true, where = [], part = sql`1`, sample = sql`1` } = query;
  const position = sql<string>`${at} || printf(' %012d ', ${table}.rowid) || ${query.id}`;
  const rows = context.db
    .select({
      position,
      id: sql<string>`${query.id}`,
      at: sql<string>`${at}`,
      title: sql<string>`substr(${query.title}, 1, ${TITLE_LENGTH})`,
      tier: sql<CountedRecord['tier']>`${query.tier ?? null}`,
      note: sql<string | null>`${query.note ?? null}`,
      part: sql<number>`coalesce(${part}, 0)`,
      sample: sql<number>`${sample}`,
    })
    .from(table)
    .where(
      inTeam(
        context,
        table,
        ...where,
        inPeriod ? and(gte(at, period.from), lt(at, period.to)) : undefined,
        filters.show === 'part' ? sql`(${part}) > 0` : undefined,
        before ? and(lte(at, before), sql`${position} < ${before}`) : undefined,
      ),
    )
    .orderBy(desc(at), sql`${table}.rowid desc`)
    .limit(limit)
    .all();
  return rows.map((row) => ({ ...row, path: query.pathOf(row.id) }));
}

/** The next page of records that are in memory already. */
export function nextOf<Item extends { position: string; part: number }>(
  { filters, before, limit }: Request,
  items: Item[],
): Item[] {
  return items
    .filter(({ position, part }) => (!before || position < before) && (filters.show === 'all' || part > 0))
    .sort((one, other) => (one.position < other.position ? 1 : -1))
    .slice(0, limit);
}
