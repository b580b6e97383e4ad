import { and, eq, lt } from 'drizzle-orm';
import { checkRuns, type CheckRun } from '@/db/schema';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished } from '@/lib/core/tasks/status';
import { excerpt } from '@/lib/core/text';
import { findingsOf as diffFindings } from '@/lib/core/tiers/diff/finding';
import {
  describeSurroundings,
  findingsOf,
  type Report,
  type Surroundings,
} from '@/lib/core/verification/report';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { loadTask, recordTestResult, returnFromReview, submitForReview, updateTask } from '../tasks';
import { settleAttempt } from './attempts';
import { applyStanding } from './content';
import { updateRun } from './store';

const errorsOf = (run: CheckRun) =>
  findingsOf(run)
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);

function describeResult(run: CheckRun): string {
  const [first = '', ...others] = errorsOf(run);
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  const passed = run.testStatus === 'passed' ? 'the gates and the tests passed' : 'the gates passed';
  if (run.outcome === 'gates_failed') return `${run.failedStage} failed. ${excerpt(first, 300)}${more}`;
  if (run.outcome === 'tests_failed')
    return `the tests ${run.testStatus === 'timed_out' ? 'timed out' : 'failed'}`;
  if (run.outcome === 'review_blocked') return `${passed}, and the review says BLOCK`;
  return run.outcome === 'review_pending' ? `${passed}, and review is pending` : passed;
}

/** Puts a run on the timeline, unless it only repeats the one before, as hooks and CI often do. */
export function announceRun(
  context: Context,
  run: CheckRun,
  previous: CheckRun | undefined,
  { review, warnings, durationMs }: Pick<Report, 'review' | 'warnings' | 'durationMs'>,
): void {
  const { id: runId, taskId: subjectId, outcome, submitted, selfReported } = run;
  const repeats =
    run.treeHash && run.treeHash === previous?.treeHash && run.testStatus === previous.testStatus;
  if (repeats && !submitted && outcome === previous.outcome) return;

  const failure = run.testStatus === 'timed_out' ? 'verification.timed_out' : 'verification.failed';
  record(context, run.failedStage ? failure : 'verification.completed', {
    subjectId,
    summary: `${submitted ? 'submitted the work' : 'ran the checks'}${selfReported ? ' (self-reported)' : ''}: ${describeResult(run)}`,
    data: { runId, outcome, submitted, selfReported, durationMs },
  });

  const system = { ...context, actor: SYSTEM };
  if (review?.fellBack) {
    const summary = `could not use the reviewer command. ${run.pendingReason ?? ''}`.trim();
    record(system, 'breaker.fallback', { subjectId, summary, data: { call: 'reviewer' } });
  }
  for (const { kind, message } of warnings) {
    record(system, 'verification.warned', { subjectId, summary: `warned: ${message}`, data: { kind } });
  }
}

const PAPER_STAGES: CheckRun['failedStage'][] = ['spec-lint', 'assertion-audit'];

/** A failure is a catch once a change follows it. The same errors in a row are one catch, counted at the last. */
export function markCaught(context: Context, previous: CheckRun, run: CheckRun): void {
  if (!previous.failedStage) return;
  // Only a fault in the packet or the evidence is mended there. Widening the scope to fit the work mends nothing.
  const hash = PAPER_STAGES.includes(previous.failedStage) ? 'treeHash' : 'workHash';
  const changed = run[hash] === null || run[hash] !== previous[hash];
  const sameErrors =
    run.failedStage === previous.failedStage && errorsOf(run).join() === errorsOf(previous).join();
  if (changed && (!sameErrors || run.failedStage === 'review'))
    updateRun(context, previous, { caught: true });
}

/** Moves the task to where a run leaves it. A submission is counted besides. */
export function followRun(
  context: Context,
  run: CheckRun,
  changed: boolean,
  surroundings: Surroundings | null,
): void {
  const { taskId, testStatus, tests } = run;
  const system = { ...context, actor: SYSTEM };
  const command = tests?.command || 'The tests';
  if (testStatus === 'passed')
    recordTestResult(system, taskId, true, `${command} passed${run.selfReported ? ' (self-reported)' : ''}.`);
  else if (run.outcome === 'tests_failed') recordTestResult(system, taskId, false, command);
  if (!run.selfReported) tickLookedUp(context, run, surroundings);
  const { status, ticks } = applyStanding(context, taskId);
  if (run.patch) dropEarlierPatches(context, run);

  if (run.submitted) settleAttempt(context, taskId, run.outcome);
  else if (run.outcome === 'review_pending') {
    if (run.holdsMerge && status === 'active') submitForReview(system, taskId);
  } else if (changed || run.failedStage || (run.outcome === 'passed' && ticks.review?.at === context.now)) {
    // Nobody is left reviewing work that has changed or failed since, or that a pull request has settled.
    returnFromReview(system, taskId);
  }
}

/** Ticks what the run looked up. The run is on the timeline, so these are not. */
function tickLookedUp(
  context: Context,
  { taskId, files }: CheckRun,
  surroundings: Surroundings | null,
): void {
  const task = loadTask(context, taskId);
  const wasRead = files.some(({ edit }) => edit) && files.length === task.diff?.files;
  const hasSecret = diffFindings(files).some(({ rule }) => rule === 'secret-committed');
  const notes = Object.entries({
    ...(surroundings && describeSurroundings(surroundings)),
    ...(wasRead && !hasSecret && { no_secrets: 'No added line looks like a secret.' }),
  });
  if (notes.length === 0 || isFinished(task.status)) return;
  const seen = notes.map(([id, note]) => [
    id,
    { at: context.now, by: null, note: maskSecrets(note), content: task.content },
  ]);
  updateTask(context, task, { ticks: { ...Object.fromEntries(seen), ...task.ticks } });
}

function dropEarlierPatches({ db }: Context, { taskId, number }: CheckRun): void {
  db.update(checkRuns)
    .set({ patch: null })
    .where(and(eq(checkRuns.taskId, taskId), lt(checkRuns.number, number)))
    .run();
}
