import { matchTask } from '@/lib/core/tasks/work';
import type { Context } from '@/lib/platform/context';
import { commitsOf, type TaskCommit } from '../commits';
import { candidatesFor } from '../find';
import { loadTask } from '../store';
import { originalsOf, type Commit } from './commit';

/** Finds the task that each commit belongs to, by the surest sign. */
export function ownersOf(context: Context, commits: Commit[], known: Map<string, TaskCommit>) {
  const candidates = candidatesFor(context, commits);
  const originals = originalsOf(context, commits);
  const named = (commit: Commit) => known.get(commit.sha)?.taskId ?? matchTask(candidates, commit)?.id;
  const copied = ({ fingerprint = '' }: Commit) => originals.get(fingerprint)?.taskId;

  /** Commits that were rebased at one stroke go with the last, if that is known to be a pull request's. */
  function rebasedWith({ landedWith }: Commit): string | undefined {
    if (!landedWith) return undefined;
    const [recorded, last] = [known.get(landedWith), commits.find(({ sha }) => sha === landedWith)];
    const taskId = recorded?.taskId ?? (last && named(last));
    const isMerged = recorded?.kind === 'merge' || (taskId && loadTask(context, taskId).pullRequest !== null);
    return isMerged ? taskId : undefined;
  }

  /** One cherry-picked commit does not bring its whole task to the default branch. */
  function hasAllLanded(taskId: string): boolean {
    const all = commitsOf(context, loadTask(context, taskId));
    const landed = new Set(all.filter(({ settled }) => settled).map(({ fingerprint }) => fingerprint));
    return all.every(({ fingerprint }) => !fingerprint || landed.has(fingerprint));
  }

  return {
    ownerOf: (commit: Commit) =>
      known.get(commit.sha)?.taskId ?? copied(commit) ?? named(commit) ?? rebasedWith(commit),
    completes(commit: Commit): boolean {
      const original = named(commit) ? undefined : copied(commit);
      return !original || hasAllLanded(original);
    },
  };
}
