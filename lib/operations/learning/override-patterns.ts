import { desc, eq, gte, inArray, sql } from 'drizzle-orm';
import { taskOverrides, tasks } from '@/db/schema';
import { findPatterns } from '@/lib/core/learning/find-patterns';
import type { Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { briefTaskColumns, isWorked, toPastTask } from './past-tasks';
import { currentJudge } from '../policy';

/** Patterns are looked for in at most this many overrides and this many other tasks, which bounds the time. */
const SAMPLE = { overrides: 300, others: 600 };

function newestOverrides(context: Context, from: Instant): string[] {
  const { taskId, kind, status, createdAt } = taskOverrides;
  return context.db
    .select({ taskId })
    .from(taskOverrides)
    .where(
      inTeam(context, taskOverrides, gte(createdAt, from), eq(kind, 'tier'), sql`+${status} = 'applied'`),
    )
    .orderBy(desc(createdAt))
    .limit(SAMPLE.overrides)
    .all()
    .map((override) => override.taskId);
}

function newestOthers(context: Context, from: Instant) {
  return context.db
    .select(briefTaskColumns)
    .from(tasks)
    .where(inTeam(context, tasks, isWorked, gte(tasks.createdAt, from), eq(tasks.overridden, false)))
    .orderBy(desc(tasks.createdAt))
    .limit(SAMPLE.others)
    .all();
}

export function overridePatterns(context: Context, from: Instant) {
  const taskIds = newestOverrides(context, from);
  if (taskIds.length === 0) return { patterns: [], patternsSampled: false };
  const overridden = context.db
    .select({ ...briefTaskColumns, rightTier: tasks.tier })
    .from(tasks)
    .where(inArray(tasks.id, taskIds))
    .orderBy(desc(tasks.createdAt))
    .all();
  const others = newestOthers(context, from);
  return {
    patterns: findPatterns(currentJudge(context), [...overridden, ...others].map(toPastTask)),
    patternsSampled: taskIds.length === SAMPLE.overrides || others.length === SAMPLE.others,
  };
}
