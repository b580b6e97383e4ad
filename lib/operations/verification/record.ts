import { checkRuns, type CheckRun, type Task } from '@/db/schema';
import { recordRun, startSubmission } from '@/lib/contracts/verification/runs';
import { taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished } from '@/lib/core/tasks/status';
import { enforcedTier } from '@/lib/core/tasks/task';
import { isDraft } from '@/lib/core/verification/drafts';
import { renderPacket } from '@/lib/core/verification/packet';
import { failedStage, isFailure, outcomeOf } from '@/lib/core/verification/report';
import { lintSpec } from '@/lib/core/verification/spec-lint';
import { describeReviews, outcomeAfterReviews, type Standing } from '@/lib/core/verification/standing';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { addProcessTime, ensureStarted, loadTask, reclassifyWithDiff, startHolds } from '../tasks';
import { startSubmitting } from './attempts';
import { nameOf, noteContent } from './content';
import { announceRun, followRun, markCaught } from './effects';
import { attachPacket, frozenPacketOf } from './packets';
import { trustedReview, gatesAgainstFrozenPacket, type ReportedRun } from './reported';
import { addReview } from './review';
import { loadStanding, viewReviewState } from './standing';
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
    if (input.submit && !input.selfReported && input.change.files.length === 0)
      throw new Problem('invalid', 'Nothing has changed, so there is nothing to submit.');
    const before = loadTask(context, input.id);
    const previous = latestRun(context, before.id);
    const decisive = decisiveRun(context, before);
    const content = nameOf(before, { content: input.change.workFingerprint });
    const { changed } = noteContent(context, before.id, { ...input.change, content });
    const task = prepareTask(context, input);
    const review = trustedReview(context, task, input);
    let run = insertRun(context, task, content, {
      ...input,
      review,
      gates: gatesAgainstFrozenPacket(context, task, input),
    });

    if (decisive) markCaught(context, decisive, run);
    if (review?.verdict && review.by)
      addReview(context, run, { ...review, verdict: review.verdict, kind: review.by });
    // A merged task keeps its content, but the answer is about the content of this run.
    const standing = loadStanding(context, { ...task, content });
    run = withReviews(context, run, standing, input.patch);
    announceRun(context, run, previous, { ...input, review });
    addProcessTime(context, task.id, input.durationMs);
    followRun(context, run, changed, input.surroundings);

    const after = loadTask(context, task.id);
    return {
      ...run,
      status: after.status,
      blockedReason: after.blockedReason,
      attempts: attemptsOf(context, task.id),
      review: viewReviewState(context, after, standing),
      url: teamUrl(context.app.config, context.team, taskPath(task.id)),
    };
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
  return reclassifyWithDiff(context, task.id, change);
}

function insertRun(context: Context, task: Task, content: string, input: ReportedRun): CheckRun {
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
      workHash: content,
      holdsMerge: input.holdsMerge,
      route: route?.name,
      routeReason: route && maskSecrets(route.reason),
      testStatus: tests?.status,
      tests: tests && { ...tests, command: maskSecrets(tests.command), output: maskSecrets(tests.output) },
      pendingReason: waits ? masked(review?.notes) : null,
      gates,
      files: change.files,
      evidence: masked(input.evidence),
    })
    .returning()
    .get();
}

/** Gives a run the outcome that the task's reviews leave it with. The diff is kept while a person has to read it. */
function withReviews(context: Context, run: CheckRun, standing: Standing, patch: string | null): CheckRun {
  const outcome = outcomeAfterReviews(run, standing);
  const waits = outcome === 'review_pending';
  return updateRun(context, run, {
    outcome,
    ...(!isFailure(outcome) && { failedStage: null }),
    ...(outcome === 'review_blocked' && { failedStage: 'review' }),
    pendingReason: waits ? (describeReviews(standing) ?? run.pendingReason) : null,
    patch: waits && patch ? maskSecrets(patch) : null,
  });
}
