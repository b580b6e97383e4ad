import { eq } from 'drizzle-orm';
import { tasks } from '@/db/schema';
import type { Context } from '@/lib/platform/context';
import { findCommit, type TaskCommit } from '../commits';
import { recordRegression } from '../lifecycle';
import { loadTask } from '../store';
import type { Commit } from './commit';

type Undone = Pick<TaskCommit, 'taskId' | 'kind'>;

/** The work that a commit reverts, by its commits or else by its pull request. */
export function undoneBy(context: Context, { reverts, repository }: Commit): Undone[] {
  const commits = reverts?.shas.flatMap((sha) => findCommit(context, sha) ?? []) ?? [];
  if (commits.length > 0 || !reverts?.pullRequest) return commits;
  return context.db
    .select({ taskId: tasks.id, teamId: tasks.teamId, repository: tasks.repository })
    .from(tasks)
    .where(eq(tasks.pullRequest, reverts.pullRequest))
    .all()
    .filter((task) => task.teamId === context.team.id && task.repository === repository)
    .map(({ taskId }) => ({ taskId, kind: 'change' }));
}

/** Records a regression on each task that a revert undid, and counts them. The task that it completed is none of those. */
export function recordRevert(context: Context, commit: Commit, completedId?: string): number {
  if (!commit.landedAt) return 0;
  // Reverting a revert brings the work back.
  const undone = undoneBy(context, commit).filter(({ kind }) => kind !== 'revert');
  const escaped = [...new Set(undone.map(({ taskId }) => taskId))].filter((taskId) => {
    const { status, branch, mergedAt } = loadTask(context, taskId);
    const undoneBeforeMerge =
      !commit.reverts?.wasMerged &&
      branch !== null &&
      branch === commit.branch &&
      mergedAt === commit.landedAt;
    return status === 'done' && !undoneBeforeMerge && taskId !== completedId;
  });
  for (const taskId of escaped) {
    recordRegression(context, taskId, 'revert', `${commit.sha.slice(0, 7)} ${commit.subject}`);
  }
  return escaped.length;
}
