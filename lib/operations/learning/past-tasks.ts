import { desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { lessons, tasks } from '@/db/schema';
import type { DetectedTask } from '@/lib/core/learning/find-patterns';
import type { Tier } from '@/lib/core/tiers/tier';
import type { ClassifierInput } from '@/lib/core/tiers/verdict';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

/** Written out, because SQLite uses a partial index only for a query that repeats its condition. */
export const isWorked = sql`${tasks.origin} <> 'scan'`;

/** Skipped tasks count in reports and never train the rules. */
const trains = sql`${isNotNull(lessons.rightTier)} and ${eq(tasks.skipped, false)}`;

const fromDiff = <T>(field: string) => sql<T | null>`${tasks.diff} ->> ${`$.${field}`}`;

/** What the classifier reads of a task. The real diff, once seen, stands in for the declared paths and sizes. */
export const pastTaskColumns = {
  id: tasks.id,
  text: tasks.text,
  detectedTier: tasks.detectedTier,
  paths: sql<string>`coalesce(${fromDiff('paths')}, ${tasks.paths})`,
  files: sql<number | null>`coalesce(${fromDiff('files')}, ${tasks.files})`,
  lines: sql<number | null>`coalesce(${fromDiff('lines')}, ${tasks.lines})`,
  changes: sql<string | null>`coalesce(${fromDiff('changes')}, ${tasks.fileReadings})`,
  risk: sql<number | null>`(select max(risk) from changes where task_id = ${tasks}.id)`,
};

/** For reading thousands of tasks in one go, where a few very long descriptions would cost more than all others. */
export const briefTaskColumns = { ...pastTaskColumns, text: sql<string>`substr(${tasks.text}, 1, 2000)` };

interface Row {
  id: string;
  text: string;
  detectedTier: Tier;
  paths: string;
  files: number | null;
  lines: number | null;
  changes: string | null;
  risk: number | null;
  rightTier?: Tier | null;
}

export function toPastTask({
  id,
  text,
  detectedTier,
  paths,
  files,
  lines,
  changes,
  risk,
  rightTier = null,
}: Row) {
  return {
    id,
    text,
    detectedTier,
    rightTier,
    paths: JSON.parse(paths) as string[],
    files: files ?? undefined,
    lines: lines ?? undefined,
    changes: changes ? (JSON.parse(changes) as ClassifierInput['changes']) : undefined,
    risk: risk ?? undefined,
  };
}

/** The latest tasks whose right tier is known. */
export function judgedTasks(context: Context, limit: number): DetectedTask[] {
  return context.db
    .select({ ...briefTaskColumns, rightTier: lessons.rightTier })
    .from(lessons)
    .crossJoin(tasks)
    .where(inTeam(context, lessons, eq(tasks.id, lessons.taskId), trains))
    .orderBy(desc(lessons.updatedAt))
    .limit(limit)
    .all()
    .map(toPastTask);
}

/** The latest tasks that people worked on and did not correct. */
export function uncorrectedTasks(context: Context, limit: number): DetectedTask[] {
  return context.db
    .select(briefTaskColumns)
    .from(tasks)
    .leftJoin(lessons, eq(lessons.taskId, tasks.id))
    .where(inTeam(context, tasks, isWorked, isNull(lessons.rightTier), eq(tasks.skipped, false)))
    .orderBy(desc(tasks.createdAt))
    .limit(limit)
    .all()
    .map(toPastTask);
}
