import { and, desc, eq, gt, lte, max } from 'drizzle-orm';
import { changes, tasks } from '@/db/schema';
import { FOLLOW_UP_DAYS } from '@/lib/core/history/files';
import type { Outcome } from '@/lib/core/learning/propose-from-outcomes';
import { after, DAY } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { briefTaskColumns, toPastTask } from './past-tasks';

const MOST_OUTCOMES = 3000;

/** The latest scanned changes to code that have had their full time to need a fix. */
export function knownOutcomes(context: Context): Outcome[] {
  const isTraced = inTeam(context, changes, eq(changes.traced, true));
  const { repository, landedAt, folders, fixedAt } = changes;
  const newest = new Map(
    context.db
      .select({ repository, at: max(landedAt) })
      .from(changes)
      .where(isTraced)
      .groupBy(repository)
      .all()
      .map((row) => [row.repository, row.at ?? '']),
  );
  return [...newest]
    .flatMap(([name, at]) =>
      context.db
        .select({ ...briefTaskColumns, risk: changes.risk, folders, fixedAt, regressedAt: tasks.regressedAt })
        .from(changes)
        .crossJoin(tasks)
        .where(
          and(
            isTraced,
            eq(repository, name),
            lte(landedAt, after(at, -FOLLOW_UP_DAYS * DAY)),
            gt(changes.added, 0),
            eq(tasks.id, changes.taskId),
          ),
        )
        .orderBy(desc(landedAt))
        .limit(Math.ceil(MOST_OUTCOMES / newest.size))
        .all(),
    )
    .map((row) => ({
      ...toPastTask(row),
      risk: row.risk,
      folders: row.folders,
      troubled: Boolean(row.fixedAt ?? row.regressedAt),
    }));
}
