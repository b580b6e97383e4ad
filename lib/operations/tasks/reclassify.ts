import type { Task } from '@/db/schema';
import { enforceLimit } from '@/lib/core/limits';
import { reclassifyByDiff, type Reclassification, type ReportedDiff } from '@/lib/core/tasks/reclassify';
import { isFinished } from '@/lib/core/tasks/status';
import { changedLines, changedPaths } from '@/lib/core/tiers/diff';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { dropPendingOverrides } from './overrides';
import { riskOfWork } from '../history';
import { currentRules } from '../policy';
import { loadTask, updateTask } from './store';

export function applyReclassification(
  context: Context,
  task: Task,
  { changes, why }: Reclassification,
): Task {
  const updated = updateTask(context, task, changes);
  if (why.length === 0) return updated;

  const [fromTier, toTier] = [task.tier, updated.tier];
  if (fromTier !== toTier) dropPendingOverrides(context, task, 'the task was classified again');
  const outcome =
    fromTier === toTier ? `kept the task at ${toTier}` : `moved the task from ${fromTier} to ${toTier}`;
  record({ ...context, actor: SYSTEM }, 'task.reclassified', {
    subjectId: task.id,
    summary: `${outcome}. ${why.join(' ')}`,
    data: { fromTier, toTier },
  });
  return updated;
}

/** Holds a task's tier against its whole real diff. */
export function reclassifyWithDiff(
  context: Context,
  taskId: string,
  diff: ReportedDiff,
  rules = currentRules(context),
): Task {
  enforceLimit(context.app.config.limits, 'taskPaths', diff.files.length);
  const task = loadTask(context, taskId);
  if (isFinished(task.status)) return task;
  const work = {
    repository: task.repository,
    paths: changedPaths(diff.files),
    lines: changedLines(diff.files),
  };
  const risk = rules.riskThreshold ? riskOfWork(context, work)?.value : undefined;
  return applyReclassification(context, task, reclassifyByDiff({ ...task, risk }, diff, rules));
}
