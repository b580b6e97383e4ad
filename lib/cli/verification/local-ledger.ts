import { rmSync } from 'node:fs';
import { Problem } from '@/lib/core/problem';
import {
  afterSubmission,
  describeAttempts,
  NO_ATTEMPTS,
  reasonToBlock,
  type Attempts,
} from '@/lib/core/verification/attempts';
import { isDraft } from '@/lib/core/verification/drafts';
import type { Report } from '@/lib/core/verification/report';
import { requirePacket } from '@/lib/core/verification/spec-lint';
import {
  describeReviews,
  outcomeAfterReviews,
  reviewerName,
  reviewStanding,
  type PastReview,
} from '@/lib/core/verification/standing';
import { readTaskNote, saveTaskNote } from '@/lib/workspace/active-task';
import { digest } from '@/lib/workspace/cache';
import { currentBranch } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { readState, statePath, updateState, writeState } from '@/lib/workspace/state';
import { frozenPacket } from '@/lib/workspace/task-scope';
import { withReviews, type Intent, type Ledger } from './ledger';
import type { Subject } from '@/lib/workspace/verify/subjects';

const KEPT_REVIEWS = 50;
const HOW_TO_REOPEN =
  'No server knows this work, so ask a maintainer, and then run `plumbline verify --reopen`.';

export function amendedSpec({ spec }: Subject): string {
  if (!spec) throw new Problem('invalid', 'There is no packet to amend. Name one with --spec.');
  return spec.text;
}

/** For work that no server knows. Without a task, attempts are counted by branch. */
export function localLedger(repository: Repository, { submit, amend, reopen }: Intent): Ledger {
  const fileOf = (kind: 'attempts' | 'reviews', taskId: string | null) =>
    statePath(repository, kind, `${digest(taskId ?? currentBranch(repository))}.json`);
  const pastReviews = (taskId: string | null) => readState<PastReview[]>(fileOf('reviews', taskId)) ?? [];

  /** Only the reviewer command's verdicts are kept here. For a task on a server, the last word from there holds. */
  function reviewsOf(report: Report) {
    const { taskId, review, change } = report;
    const task = taskId ? readTaskNote(repository, taskId) : null;
    if (task?.recorded) {
      const text =
        task.reviewBlockedBy && `The BLOCK from ${task.reviewBlockedBy} stands until a reviewer lifts it.`;
      return { outcome: report.outcome, blockStands: Boolean(text), text: text || null };
    }
    const content = change.workFingerprint;
    const author = { kind: 'system', name: '' } as const;
    const given = review?.verdict &&
      review.by && { ...review, verdict: review.verdict, kind: review.by, content, author, ownWork: false };
    const reviews = [...pastReviews(taskId), ...(given ? [given] : [])];
    if (given && given.kind === 'command')
      writeState(fileOf('reviews', taskId), reviews.slice(-KEPT_REVIEWS));
    const standing = reviewStanding([content], reviews);
    const text =
      standing.block && report.review?.verdict !== 'BLOCK'
        ? `${describeReviews(standing)} ${HOW_TO_REOPEN}`
        : null;
    return { outcome: outcomeAfterReviews(report, standing), blockStands: standing.block !== null, text };
  }

  return {
    async open(subject) {
      const { id, task } = subject;
      if (task?.recorded && (submit || amend || reopen)) {
        throw new Problem(
          'unavailable',
          `${id} is on a server, and this needs it. See \`plumbline doctor\`.`,
        );
      }
      if (reopen)
        for (const kind of ['attempts', 'reviews'] as const) rmSync(fileOf(kind, id), { force: true });
      const reason = submit && reasonToBlock(readState<Attempts>(fileOf('attempts', id)) ?? NO_ATTEMPTS);
      if (reason) throw new Problem('conflict', `This work is BLOCKED. ${reason} ${HOW_TO_REOPEN}`);
      if (!task || task.recorded) return task;
      const { block } = reviewStanding([], pastReviews(id));
      const packet = amend ? requirePacket(amendedSpec(subject)) : task.packet;
      return saveTaskNote(repository, { ...task, packet, reviewBlockedBy: block && reviewerName(block) });
    },

    async close(checked) {
      freezePacket(repository, checked);
      const report = { ...withReviews(checked, reviewsOf(checked), submit), url: null, blocked: false };
      if (!submit) return report;

      const attempts = await updateState<Attempts>(fileOf('attempts', report.taskId), (before) =>
        afterSubmission(before ?? NO_ATTEMPTS, report.outcome),
      );
      const reason = reasonToBlock(attempts);
      const step = reason ? `This work is BLOCKED. ${reason} ${HOW_TO_REOPEN}` : describeAttempts(attempts);
      const nextSteps = [...report.nextSteps, ...(step && !report.passed ? [step] : [])];
      return { ...report, blocked: reason !== null, nextSteps };
    },
  };
}

/** The first sound packet that is checked against real work is the one that holds. */
function freezePacket(repository: Repository, { taskId, packet, gates, change }: Report): void {
  const task = taskId ? readTaskNote(repository, taskId) : null;
  const isSound = packet && !isDraft(packet) && gates.some(({ id, passed }) => id === 'spec-lint' && passed);
  if (task && isSound && change.files.length > 0 && !frozenPacket(task))
    saveTaskNote(repository, { ...task, packet });
}
