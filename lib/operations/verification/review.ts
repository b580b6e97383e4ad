import { checkReviews, checkRuns, type CheckRun, type Task } from '@/db/schema';
import { reviewTask } from '@/lib/contracts/verification/runs';
import { taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { LONGEST_GAP } from '@/lib/core/tasks/timing';
import { excerpt } from '@/lib/core/text';
import { millisecondsBetween } from '@/lib/core/time';
import type { ReviewVerdict } from '@/lib/core/verification/review';
import { authorOf, isPersonWithRole, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { findRecord, newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { isOwnWork, loadTask, loadUnfinishedTask, tickSeen, untickSeen } from '../tasks';
import { settleAttempt } from './attempts';
import { decisiveRun, reviewsOf, updateRun, viewRun } from './store';

type NewReview = Pick<typeof checkReviews.$inferInsert, 'kind' | 'verdict' | 'notes'>;

const SOURCES = {
  command: 'reported the reviewer command’s verdict',
  pull_request: 'reported the pull request’s verdict',
};

/** The last word on a run's work. A member's outranks a command's, however often that is run again. */
export function standingVerdict(context: Context, run: CheckRun): ReviewVerdict | undefined {
  const reviews = reviewsOf(context, run);
  return (reviews.findLast(({ kind }) => kind === 'member') ?? reviews.at(-1))?.verdict;
}

export function addReview(
  context: Context,
  run: CheckRun,
  { kind, verdict, notes: written }: NewReview,
): void {
  const { id: runId, taskId } = run;
  const author = authorOf(context.actor);
  const notes = maskSecrets(written);
  context.db
    .insert(checkReviews)
    .values({ ...newRow(context), taskId, runId, kind, verdict, author, notes })
    .run();

  const own = loadTask(context, taskId).assigneeId === author.id ? ' on their own work, as an owner may' : '';
  const what = kind === 'member' ? `gave the verdict ${verdict}${own}` : `${SOURCES[kind]}, ${verdict}`;
  record(context, 'verification.reviewed', {
    subjectId: taskId,
    summary: notes ? `${what}: ${excerpt(notes, 300)}` : what,
    data: { runId, verdict },
  });

  const system = { ...context, actor: SYSTEM };
  const by = { member: author.name, command: 'the reviewer command', pull_request: 'the pull request' }[kind];
  if (standingVerdict(context, run) === 'BLOCK')
    untickSeen(system, taskId, 'review', 'The review says BLOCK.');
  else tickSeen(system, taskId, 'review', `${verdict} from ${by}.`);
}

/** Why nobody can review the task now, or null if they can. */
export function reviewObstacle(task: Task, run: CheckRun | undefined): string | null {
  if (task.status !== 'active' && task.status !== 'in_review') return `${task.id} is not under way.`;
  if (!run) return `${task.id} has no checks yet. Its assignee runs \`plumbline verify --submit\` first.`;
  const failed = run.failedStage !== null && run.failedStage !== 'review';
  return failed ? `${task.id} failed ${run.failedStage}, and that blocks review.` : null;
}

function runToReview(context: Context, task: Task, readRunId?: string): CheckRun {
  const run = decisiveRun(context, task.id);
  const obstacle = reviewObstacle(task, run);
  if (obstacle || !run) throw new Problem('conflict', obstacle ?? '');

  const read = readRunId ? findRecord(context, checkRuns, readRunId, 'run') : run;
  if (read.id !== run.id && (read.workHash === null || read.workHash !== run.workHash)) {
    throw new Problem(
      'conflict',
      'The work has changed since you opened it. Read the new change, then review again.',
    );
  }
  return run;
}

export const reviewOperation = operation(reviewTask, (context, { id, verdict, notes = '', runId }) => {
  const task = loadUnfinishedTask(context, id);
  const isOwn = isOwnWork(context, task);
  if (isOwn && !isPersonWithRole(context.actor, 'owner')) {
    throw new Problem(
      'forbidden',
      'A review is independent: it is for someone other than the task’s assignee.',
    );
  }
  if (verdict !== 'APPROVE' && !notes) {
    throw new Problem('invalid', `${verdict} needs notes that say what to mend.`, {
      notes: 'Say what to mend.',
    });
  }
  const run = runToReview(context, task, runId);
  addReview(context, run, { kind: 'member', verdict, notes });

  const blocks = verdict === 'BLOCK';
  const outcome = blocks ? 'review_blocked' : 'passed';
  const spentMs =
    task.status === 'in_review' ? Math.min(millisecondsBetween(run.createdAt, context.now), LONGEST_GAP) : 0;
  const reviewed = updateRun(context, run, {
    outcome,
    failedStage: blocks ? 'review' : null,
    reviewMs: run.reviewMs + spentMs,
  });
  if (!blocks && context.actor.kind === 'person') {
    tickSeen(
      { ...context, actor: SYSTEM },
      task.id,
      'peer_review',
      `${verdict} from ${authorOf(context.actor).name}.`,
    );
  }
  // A second BLOCK of the same submission is the same failed cycle.
  if (run.outcome !== outcome) settleAttempt(context, task.id, outcome);

  if (task.assigneeId && !isOwn) {
    const title = `${authorOf(context.actor).name} reviewed ${task.id}: ${verdict}`;
    const detail = excerpt(notes || task.text, 200);
    notify(context, {
      to: [task.assigneeId],
      kind: 'notice',
      topic: 'verdict',
      subjectId: task.id,
      title,
      detail,
      path: taskPath(task.id),
    });
  }
  return viewRun(context, reviewed);
});
