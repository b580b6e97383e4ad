import { RULES, type Position, type Severity } from '../findings';
import { findingsOf, type Checks, type Report } from '../report';

/** What a line-by-line format can say: a finding, or what Layer 2 has to add. */
export interface Result extends Position {
  rule: string;
  severity: Severity;
  message: string;
}

export const RESULT_RULES: Record<string, { severity: Severity; summary: string }> = {
  ...RULES,
  'tests-failed': { severity: 'error', summary: 'The tests pass within their time limit.' },
  'review-blocked': { severity: 'error', summary: 'The reviewer does not block the change.' },
  'review-advice': { severity: 'warning', summary: 'The reviewer has advice.' },
  'review-pending': { severity: 'warning', summary: 'CRITICAL work gets an independent review.' },
};

export type Reportable = Pick<Checks, 'gates'> &
  Partial<Checks & Pick<Report, 'outcome' | 'holdsMerge'> & { reviews: string | null }>;

export function resultsOf({ gates, tests, review, outcome, holdsMerge, reviews }: Reportable): Result[] {
  const results: Result[] = findingsOf({ gates });
  if (tests?.status === 'failed' || tests?.status === 'timed_out') {
    const how = tests.status === 'failed' ? 'failed' : 'timed out';
    results.push({
      rule: 'tests-failed',
      severity: 'error',
      message: `${tests.command} ${how}.\n${tests.output}`,
    });
  }
  const block =
    review?.verdict === 'BLOCK'
      ? review.notes
      : outcome === 'review_blocked' && (reviews ?? 'A BLOCK stands.');
  if (block) results.push({ rule: 'review-blocked', severity: 'error', message: block });
  if (review?.verdict === 'ADVISE')
    results.push({ rule: 'review-advice', severity: 'warning', message: review.notes });
  if (review?.verdict === null) {
    results.push({
      rule: 'review-pending',
      severity: holdsMerge ? 'error' : 'warning',
      message: `Review is pending. ${review.notes}`,
    });
  }
  return results;
}
