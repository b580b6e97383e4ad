import type { TaskNote } from './active-task';
import { ownTask, readConversation } from './conversation';
import { worktreeRoots } from './git';
import { insidePath } from './paths';
import { findRepository, type Repository } from './repository';
import { statOf } from './tree-state';
import { readWork } from './work';

/**
 * The worktrees in which a task has changed something, the caller's first: also the one where it began, those in
 * which its conversation edited, and those that were made inside the caller's since, as an agent does for its helpers.
 */
export async function worktreesWithWork(
  repository: Repository,
  task: TaskNote | null,
  conversation?: string,
): Promise<Repository[]> {
  const edited = readConversation(repository, conversation).worktrees ?? [];
  const servesTask = (other: Repository) => {
    const own = ownTask(other, conversation);
    if (task && own && own.id !== task.id) return false;
    const isNew = (statOf(other.root, '.git')?.mtimeMs ?? 0) >= (task ? (task.startedAt ?? Infinity) : 0);
    return (
      other.root === task?.root ||
      edited.includes(other.root) ||
      (isNew && insidePath(repository.root, other.root) !== null)
    );
  };
  const others = (await worktreeRoots(repository.root))
    .flatMap((root) => (root !== repository.root && statOf(root, '.git') && findRepository(root)) || [])
    .filter((other) => other.gitDir !== repository.gitDir && servesTask(other));
  if (others.length === 0) return [repository];

  const all = [repository, ...others];
  const work = await Promise.all(all.map((each) => readWork(each, task)));
  const changed = all.filter((_, index) => work[index]?.files.length);
  // With no task to go by, another worktree is meant only if nothing else can be.
  return changed.length === 1 || (task && changed.length > 1) ? changed : [repository];
}
