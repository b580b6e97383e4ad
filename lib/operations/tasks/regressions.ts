import { desc, isNotNull } from 'drizzle-orm';
import { tasks } from '@/db/schema';
import type { Regression } from '@/lib/core/tasks/regressions';
import { knownPaths } from '@/lib/core/tasks/task';
import { excerpt } from '@/lib/core/text';
import { pathKind } from '@/lib/core/tiers/paths';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

const MOST = { tasks: 50, paths: 30 };

/** The team's latest regressions, newest first, with the code that they changed. */
export function recentRegressions(context: Context): Regression[] {
  const { id, text, repository, paths, diff } = tasks;
  return context.db
    .select({ id, text, repository, paths, diff })
    .from(tasks)
    .where(inTeam(context, tasks, isNotNull(tasks.regressedAt)))
    .orderBy(desc(tasks.regressedAt))
    .limit(MOST.tasks)
    .all()
    .map((task) => ({
      id: task.id,
      text: excerpt(task.text),
      repository: task.repository,
      paths: knownPaths(task)
        .filter((path) => !['docs', 'lock'].includes(pathKind(path)))
        .slice(0, MOST.paths),
    }));
}
