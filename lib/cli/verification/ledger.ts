import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { isFailure, type Outcome, type Report } from '@/lib/core/verification/report';
import type { TaskNote } from '@/lib/workspace/active-task';
import type { Subject } from '@/lib/workspace/verify/subjects';

/** What a run asks of the record, besides being on it. */
export interface Intent {
  submit?: boolean;
  /** The reason for which the packet in the file replaces the frozen one. */
  amend?: string;
  /** Only for work that no server knows: elsewhere a maintainer reopens. */
  reopen?: boolean;
}

export interface RecordedReport extends Report {
  /** Where the reviews on the record leave the work, in a sentence. */
  reviews: string | null;
  /** The task's page, if a server took the run. */
  url: string | null;
  blocked: boolean;
  /** What is left of the attempts, and who acts next. */
  nextSteps: string[];
}

/** Where frozen packets and attempts are kept: on a server, or in the checkout. */
export interface Ledger {
  rules?: RuleSet;
  /** Before the checks: the task as it stands on the record. */
  open(subject: Subject): Promise<TaskNote | null>;
  close(report: Report): Promise<RecordedReport>;
}

interface Reviews {
  outcome: Outcome;
  blockStands: boolean;
  text: string | null;
  /** Who can approve it, where that is known. */
  reviewers?: string;
}

/** A report as the record's reviews leave it. A BLOCK fails every run but the submission of the mended work. */
export function withReviews(
  report: Report,
  { blockStands, text, reviewers, ...record }: Reviews,
  submit?: boolean,
) {
  const isApprovedOnForge = report.review?.by === 'pull_request' && report.outcome === 'passed';
  let outcome =
    record.outcome === 'review_pending' && report.holdsMerge && isApprovedOnForge ? 'passed' : record.outcome;
  if (blockStands && !submit && !isFailure(outcome)) outcome = 'review_blocked';
  const isHeld = report.holdsMerge && outcome === 'review_pending';
  const nextSteps = [
    text,
    blockStands && !submit && 'Once it is mended, send it back with `plumbline verify --submit`.',
    isHeld &&
      `STRICT work holds the merge until someone other than its author approves this content: ${reviewers ?? 'any reviewer of the pull request'}. Run this check again then.`,
  ];
  return {
    ...report,
    outcome,
    // What the record knows of the review replaces "it is pending".
    review: outcome === 'passed' && report.review?.verdict === null ? null : report.review,
    passed: !isFailure(outcome) && !isHeld,
    reviews: text,
    nextSteps: nextSteps.flatMap((step) => step || []),
  };
}
