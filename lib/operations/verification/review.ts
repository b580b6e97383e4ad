import { checkReviews, checkRuns, type CheckRun, type Task } from '@/db/schema';
import { reviewTask } from '@/lib/contracts/verification/runs';
import { taskPath } from '@/lib/core/pages';
import type { Author } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { enforcedTier } from '@/lib/core/tasks/task';
import { LONGEST_GAP } from '@/lib/core/tasks/timing';
import { excerpt } from '@/lib/core/text';
import { millisecondsBetween } from '@/lib/core/time';
import { reviewerName, type PastReview, type Standing } from '@/lib/core/verification/standing';
import { authorOf, isPersonWithRole, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { findRecord, newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { ensureStarted, isOwnWork, loadTask, returnFromReview } from '../tasks';
import { settleAttempt } from './attempts';
import { applyStanding, nameOf, type Version } from './content';
import { loadStanding } from './standing';
import { runOfContent, updateRun, viewRun } from './store';

interface NewReview extends Pick<PastReview, 'kind' | 'verdict' | 'notes'> {
  /** The caller, if left out. A forge's reviewer who is no member is a `guest`, shown by name. */
  author?: Author;
  ownWork?: boolean;
}

const SOURCES = {
  command: 'reported the reviewer command’s verdict',
  pull_request: 'reported the pull request’s verdict',
};

export function addReview(context: Context, run: CheckRun, review: NewReview): void {
  const { id: runId, taskId } = run;
  const { kind, verdict, author = authorOf(context.actor), ownWork = false } = review;
  const notes = maskSecrets(review.notes);
  context.db
    .insert(checkReviews)
    .values({ ...newRow(context), taskId, runId, kind, verdict, author, ownWork, notes })
    .run();

  const own = ownWork ? ' on their own task, as an owner may' : '';
  const by = review.author ? ` from ${author.name}` : '';
  const what =
    kind === 'member' && !by
      ? `gave the verdict ${verdict}${own}`
      : `${SOURCES[kind === 'command' ? kind : 'pull_request']}, ${verdict}${by}`;
  record(context, 'verification.reviewed', {
    subjectId: taskId,
    summary: notes ? `${what}: ${excerpt(notes, 300)}` : what,
    data: { runId, verdict },
  });
}

/** Puts a verdict on the record, about the version that it names or else the present one, and moves the task. */
export function recordVerdict(context: Context, taskId: string, review: NewReview & Version): CheckRun {
  const task = loadTask(context, taskId);
  const before = loadStanding(context, task);
  const content =
    review.content || review.commit ? nameOf(task, review) : (before.names[0] ?? nameOf(task, {}));
  const run = runOfContent(context, task.id, content) ?? addUncheckedRun(context, task, content);
  addReview(context, run, review);
  const { block, approval } = loadStanding(context, applyStanding(context, task.id));

  const isPresent = before.names.length === 0 || before.names.includes(content);
  const blocks = review.verdict === 'BLOCK';
  if (task.status === 'active' || task.status === 'in_review') {
    // A second BLOCK of the same content is the same failed cycle.
    if (blocks && isPresent && !before.blocksThisContent) settleAttempt(context, task.id, 'review_blocked');
    else if (blocks || approval) returnFromReview({ ...context, actor: SYSTEM }, task.id);
  }
  // After a BLOCK the task waits for its assignee, which tells them.
  if (task.assigneeId && !review.ownWork && !(blocks && block && task.status !== 'done')) {
    const name = reviewerName({ kind: review.kind, author: review.author ?? authorOf(context.actor) });
    notify(context, {
      to: [task.assigneeId],
      kind: 'notice',
      topic: 'verdict',
      subjectId: task.id,
      title: `${task.id} has the verdict ${review.verdict} from ${name}`,
      detail: excerpt(review.notes || task.text, 200),
      path: taskPath(task.id),
    });
  }

  if (run.failedStage && run.failedStage !== 'review') return run;
  const waitedMs = task.status === 'in_review' ? millisecondsBetween(run.createdAt, context.now) : 0;
  const reviewMs = run.reviewMs + Math.min(waitedMs, LONGEST_GAP);
  if (blocks) return updateRun(context, run, { reviewMs, outcome: 'review_blocked', failedStage: 'review' });
  return updateRun(context, run, { reviewMs, ...(!block && { outcome: 'passed', failedStage: null }) });
}

/** A verdict hangs on a run. Work that was read elsewhere gets one in which nothing was checked. */
function addUncheckedRun(context: Context, task: Task, content: string): CheckRun {
  return context.db
    .insert(checkRuns)
    .values({
      ...newRow(context),
      taskId: task.id,
      tier: enforcedTier(task),
      repository: task.repository,
      outcome: 'review_pending',
      author: authorOf(context.actor),
      workHash: content,
      gates: [],
      files: [],
    })
    .returning()
    .get();
}

/** Why nobody can review the task now, or null if they can. Done work can change until it is merged. */
export function reviewObstacle(task: Task, { checked, testsFailed }: Standing): string | null {
  if (task.mergedAt || task.status === 'abandoned' || task.status === 'blocked')
    return `${task.id} is not under way.`;
  const failed = checked?.gates.find(({ passed }) => !passed)?.id ?? (testsFailed && 'its tests');
  return failed ? `${task.id} failed ${failed}, and that blocks review.` : null;
}

export function mayReview(context: Context, task: Task): boolean {
  return !isOwnWork(context, task) || isPersonWithRole(context.actor, 'owner');
}

/** A member's verdict. `content` or `runId` says what they read. */
export function giveVerdict(
  context: Context,
  input: Pick<NewReview, 'verdict'> & { id: string; notes?: string; runId?: string; content?: string | null },
): CheckRun {
  const { verdict, notes = '', runId } = input;
  const task = loadTask(context, input.id);
  if (!mayReview(context, task))
    throw new Problem('forbidden', 'A review is independent: whoever worked on a task does not review it.');
  if (verdict !== 'APPROVE' && !notes) {
    throw new Problem('invalid', `${verdict} needs notes that say what to mend.`, {
      notes: 'Say what to mend.',
    });
  }
  const standing = loadStanding(context, task);
  const obstacle = reviewObstacle(task, standing);
  if (obstacle) throw new Problem('conflict', obstacle);

  const run = runId ? findRecord(context, checkRuns, runId, 'run') : null;
  const read = run ? (run.workHash ?? run.id) : input.content;
  if (read ? !standing.names.includes(read) : read === null && task.content !== null) {
    throw new Problem(
      'conflict',
      'The work has changed since you opened it. Read the new change, then review again.',
    );
  }
  ensureStarted({ ...context, actor: SYSTEM }, task);
  return recordVerdict(context, task.id, {
    kind: 'member',
    verdict,
    notes,
    ownWork: isOwnWork(context, task),
  });
}

export const reviewOperation = operation(reviewTask, (context, input) =>
  viewRun(context, giveVerdict(context, input)),
);
