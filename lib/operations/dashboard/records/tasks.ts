import { eq, gt, isNotNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { checkRuns, ratings, tasks } from '@/db/schema';
import { taskPath } from '@/lib/core/pages';
import { isWorked } from '../../learning';
import { countedRatings } from '../ratings';
import { isRatedRight } from '../../learning';
import { fromTable, type Request, type Source } from './source';

// These say of single rows what db/roll-ups.ts sums by day.

// The plus keeps SQLite on the index that is in the order of time.
function narrowed({ filters }: Request, repository: SQLiteColumn, tier: SQLiteColumn): (SQL | undefined)[] {
  return [
    filters.repository ? sql`+${repository} = ${filters.repository}` : undefined,
    filters.tier && sql`+${tier} = ${filters.tier}`,
  ];
}

function ofTasks(
  at: SQLiteColumn,
  where: SQL[],
  more: { tier?: SQLiteColumn; part?: SQLWrapper; note?: SQL } = {},
): Source {
  const { tier = tasks.tier } = more;
  const row = { table: tasks, at, id: tasks.id, pathOf: taskPath, title: tasks.text, tier, ...more };
  return (request) =>
    fromTable(request, { ...row, where: [...where, ...narrowed(request, tasks.repository, tier)] });
}

export const allTasks = ofTasks(tasks.createdAt, []);

export const classifiedTasks = (part: SQLiteColumn) =>
  ofTasks(tasks.createdAt, [isWorked], { tier: tasks.detectedTier, part });

export const timedTasks = (...where: SQL[]) =>
  ofTasks(tasks.doneAt, [isWorked, isNotNull(tasks.doneAt), gt(tasks.taskMs, 0), ...where], {
    note: sql`printf('%d of %d min in process', round(${tasks.processMs} / 6e4), round(${tasks.taskMs} / 6e4))`,
  });

export const missedTasks = (part: 0 | 1) =>
  ofTasks(tasks.regressedAt, [isWorked, isNotNull(tasks.regressedAt), isNotNull(tasks.doneAt)], {
    part: sql.raw(String(part)),
    note: sql`'Regressed after done'`,
  });

const textOfTask = (table: 'ratings' | 'check_runs') =>
  sql.raw(`(select text from tasks where tasks.id = ${table}.task_id)`);

export const ratedTasks: Source = (request) =>
  fromTable(request, {
    table: ratings,
    at: ratings.createdAt,
    where: [countedRatings(request.context, request.period, request.filters)],
    id: ratings.taskId,
    pathOf: taskPath,
    title: textOfTask('ratings'),
    tier: ratings.tier,
    note: sql`'Should be ' || nullif(${ratings.rightTier}, ${ratings.tier})`,
    part: isRatedRight,
  });

export const wasCaught = eq(checkRuns.caught, true);

export function runs({
  where,
  ...amounts
}: { where?: SQL; part?: SQLWrapper; sample?: SQL; note?: SQL } = {}): Source {
  return (request) =>
    fromTable(request, {
      table: checkRuns,
      at: checkRuns.createdAt,
      where: [where, ...narrowed(request, checkRuns.repository, checkRuns.tier)],
      id: checkRuns.id,
      pathOf: (id) => `/checks/${id}`,
      title: textOfTask('check_runs'),
      tier: checkRuns.tier,
      note: sql`'Stopped at ' || ${checkRuns.failedStage}`,
      ...amounts,
    });
}
