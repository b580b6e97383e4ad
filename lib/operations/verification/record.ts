import { checkRuns, type CheckRun, type Task } from '@/db/schema';
import { recordRun, startSubmission } from '@/lib/contracts/verification/runs';
import { taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished } from '@/lib/core/tasks/status';
import { enforcedTier } from '@/lib/core/tasks/task';
import { isDraft } from '@/lib/core/verification/drafts';
import { renderPacket } from '@/lib/core/verification/packet';
import { failedStage, outcomeOf } from '@/lib/core/verification/report';
import { lintSpec } from '@/lib/core/verification/spec-lint';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { addProcessTime, ensureStarted, loadTask, reclassifyWithDiff, startHolds } from '../tasks';
import { settleAttempt, startSubmitting } from './attempts';
import { announceRun, followRun, markCaught } from './effects';
import { attachPacket, frozenPacketOf } from './packets';
import { countedReview, heldToPacket, type ReportedRun } from './reported';
import { addReview, standingVerdict } from './review';
import { attemptsOf, decisiveRun, latestRun, updateRun } from './store';

export const recordOperations = [
  operation(startSubmission, (context, { id }) => {
    const task = startSubmitting(context, id);
    record(context, 'verification.started', {
      subjectId: task.id,
      summary: 'began the checks for a submission',
    });
    return {};
  }),

  operation(recordRun, (context, input) => {
    if (input.submit && context.actor.kind === 'reporter') {
      throw new Problem('forbidden', 'A report token cannot submit: runs from CI spend no retry.');
    }
    const task = prepareTask(context, input);
    const previous = latestRun(context, task.id);
    const standing = decisiveRun(context, task.id);
    const review = countedReview(context, input);
    let run = insertRun(context, task, { ...input, review, gates: heldToPacket(context, task, input) });

    announceRun(context, run, previous, { ...input, review });
    if (standing) markCaught(context, standing, run);
    if (review?.verdict && review.by)
      addReview(context, run, { ...review, verdict: review.verdict, kind: review.by });
    run = withEarlierVerdict(context, run);
    addProcessTime(context, task.id, input.durationMs);
    followRun(context, run, previous);
    if (input.submit) settleAttempt(context, task.id, run.outcome);

    const { status, blockedReason } = loadTask(context, task.id);
    const url = teamUrl(context.app.config, context.team, taskPath(task.id));
    return { ...run, status, blockedReason, attempts: attemptsOf(context, task.id), url };
  }),
];

/** Work that is checked has started: its packet freezes, and its tier is held against the real diff. */
function prepareTask(context: Context, { id, submit, packet, change }: ReportedRun): Task {
  const task = loadTask(context, id);
  const hasWork = submit || change.files.length > 0;
  if (!hasWork || (isFinished(task.status) && !submit)) return task;

  const isSound = packet && !isDraft(packet) && lintSpec(renderPacket(packet)).passed;
  if (isSound && !frozenPacketOf(context, task)) attachPacket(context, task.id, packet);
  if (submit) startSubmitting(context, task.id);
  else if (startHolds(context, task).length === 0) ensureStarted(context, loadTask(context, id));
  return reclassifyWithDiff(context, task.id, change.files);
}

function insertRun(context: Context, task: Task, input: ReportedRun): CheckRun {
  const { gates, route, tests, review, change, cache } = input;
  const outcome = outcomeOf(input);
  const waits = outcome === 'review_pending';
  const masked = (text?: string | null) => (text ? maskSecrets(text) : null);
  return context.db
    .insert(checkRuns)
    .values({
      ...newRow(context),
      taskId: task.id,
      tier: enforcedTier(task),
      repository: task.repository,
      outcome,
      failedStage: failedStage(input),
      checkMs: Math.max(0, input.durationMs - (review?.durationMs ?? 0)),
      reviewMs: review?.verdict ? review.durationMs : 0,
      cacheHits: cache.hits,
      cacheMisses: cache.misses,
      submitted: input.submit,
      selfReported: input.selfReported,
      author: authorOf(context.actor),
      headHash: change.head,
      treeHash: change.fingerprint,
      workHash: change.workFingerprint,
      route: route?.name,
      routeReason: route && maskSecrets(route.reason),
      testStatus: tests?.status,
      tests: tests && { ...tests, command: maskSecrets(tests.command), output: maskSecrets(tests.output) },
      pendingReason: waits ? masked(review?.notes) : null,
      gates,
      files: change.files,
      evidence: masked(input.evidence),
      patch: waits ? masked(input.patch) : null,
    })
    .returning()
    .get();
}

/** Work that has not changed keeps its verdict: it needs no second approval, and cannot shake off a BLOCK. */
function withEarlierVerdict(context: Context, run: CheckRun): CheckRun {
  const verdict = run.failedStage === null && standingVerdict(context, run);
  if (verdict === 'BLOCK')
    return updateRun(context, run, { outcome: 'review_blocked', failedStage: 'review' });
  return verdict ? updateRun(context, run, { outcome: 'passed', pendingReason: null, patch: null }) : run;
}
