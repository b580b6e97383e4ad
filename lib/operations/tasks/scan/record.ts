import { eq } from 'drizzle-orm';
import { taskCommits } from '@/db/schema';
import type { ScannedCommit } from '@/lib/contracts/tasks/scan';
import { sumOf } from '@/lib/core/numbers';
import { newlyKnown } from '@/lib/core/tasks/work';
import { plural } from '@/lib/core/text';
import { byTier } from '@/lib/core/tiers/tier';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { recordChanges } from '../../history';
import { findCommit, type TaskCommit } from '../commits';
import { recordMerge } from '../lifecycle';
import { loadTask, updateTask } from '../store';
import { addScannedTasks, type AddedTask } from './add-tasks';
import { knownCommits, lacksOutcome, sighted, tracedColumns, type Commit } from './commit';
import { ownersOf } from './owners';
import { recordRevert, undoneBy } from './reverts';

/** Records the commits, then the merges that they show, their reverts and their outcomes: each finds what it refers to. */
export function recordHistory(caller: Context, repository: string, scanned: ScannedCommit[]) {
  const context = { ...caller, actor: SYSTEM };
  const sent = [...new Map(scanned.map((commit) => [commit.sha, sighted(repository, commit)])).values()];
  const known = knownCommits(
    context,
    sent.flatMap(({ sha, landedWith }) => [sha, landedWith ?? sha]),
  );
  const commits = sent.filter(({ sha }) => !known.get(sha)?.settled);
  const { ownerOf, completes } = ownersOf(context, commits, known);

  const strangers = new Set(commits.filter((commit) => kindOf(commit) === 'change' && !ownerOf(commit)));
  const added = addScannedTasks(context, [...strangers]);
  const taskIds = new Map([...strangers].map((commit, index) => [commit, `T-${added[index]?.number}`]));
  const others = commits.filter((commit) => !strangers.has(commit));
  let attached = 0;
  for (const commit of others) {
    const taskId = homeOf(context, commit, ownerOf(commit));
    if (taskId) attach(context, commit, taskId, known.get(commit.sha));
    else if (!commit.mergeOf) added.push(...addScannedTasks(context, [commit]));
    if (taskId && !commit.mergeOf && !known.has(commit.sha)) attached += 1;
    if (!commit.mergeOf && (!taskId || !commit.reverts))
      taskIds.set(commit, taskId ?? `T-${added.at(-1)?.number}`);
  }
  for (const commit of sent) {
    const earlier = known.get(commit.sha);
    if (!earlier || !lacksOutcome(earlier) || !commit.outcome) continue;
    context.db
      .update(taskCommits)
      .set(tracedColumns(commit))
      .where(inTeam(context, taskCommits, eq(taskCommits.sha, commit.sha)))
      .run();
    taskIds.set(commit, earlier.taskId);
  }

  const completing = new Set(
    others.filter((commit) => completes(commit) && land(context, commit, ownerOf(commit))),
  );
  const reverted = sumOf(others, (commit) =>
    recordRevert(context, commit, completing.has(commit) ? ownerOf(commit) : undefined),
  );
  const landed = [...taskIds].flatMap(([{ landedAt, ...commit }, taskId]) =>
    landedAt ? { ...commit, landedAt, taskId } : [],
  );
  const followUps = recordChanges(context, landed);
  announce(caller, repository, added);
  const tiers = byTier((tier) => added.filter((task) => task.tier === tier).length);
  return { tiers, attached, completed: completing.size, reverted, followUps };
}

function kindOf({ mergeOf, reverts }: Commit): TaskCommit['kind'] {
  if (mergeOf) return 'merge';
  return reverts ? 'revert' : 'change';
}

/** A revert goes with what it undid, and a merge that no task claims with what it brought in. */
function homeOf(context: Context, commit: Commit, ownerId: string | undefined): string | undefined {
  if (commit.mergeOf) return ownerId ?? findCommit(context, commit.mergeOf)?.taskId;
  return undoneBy(context, commit)[0]?.taskId ?? ownerId;
}

function attach(context: Context, commit: Commit, taskId: string, earlier: TaskCommit | undefined): void {
  const { sha, subject, committedAt, repository, pullRequest } = commit;
  const details = {
    kind: kindOf(commit),
    subject,
    committedAt,
    settled: commit.landedAt !== null,
    ...tracedColumns(commit),
  };
  context.db
    .insert(taskCommits)
    .values({ teamId: context.team.id, sha, taskId, ...details })
    .onConflictDoUpdate({ target: [taskCommits.teamId, taskCommits.sha], set: details })
    .run();
  if (details.kind !== 'change') return;

  const task = loadTask(context, taskId);
  updateTask(context, task, newlyKnown(task, { repository, pullRequest }));
  if (earlier?.subject) return;
  const summary = `found commit ${sha.slice(0, 7)}: ${subject}`;
  record(context, 'task.commit_attached', { subjectId: taskId, summary, data: { sha } });
}

/** Whether the commit's arrival on the default branch completed its task. */
function land(context: Context, { landedAt }: Commit, ownerId: string | undefined): boolean {
  if (!landedAt || !ownerId) return false;
  const task = loadTask(context, ownerId);
  if (task.origin !== 'scan') recordMerge(context, ownerId, landedAt);
  return task.status !== 'done';
}

function announce(context: Context, repository: string, added: AddedTask[]): void {
  const [first, last] = [added[0], added.at(-1)];
  if (!first || !last) return;
  record(context, 'scan.recorded', {
    subjectId: context.team.id,
    summary: `scanned ${plural(added.length, 'commit')} of ${repository} into tasks`,
    data: { repository, firstNumber: first.number, lastNumber: last.number },
  });
}
