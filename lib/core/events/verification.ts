import type { Outcome, Warning } from '../verification/report';
import type { ReviewVerdict } from '../verification/review';

interface Run {
  runId: string;
  outcome: Outcome;
  submitted: boolean;
  selfReported: boolean;
  durationMs: number;
}

/** The subject of each is the task. */
export interface VerificationEvents {
  'packet.saved': { version: number };
  'packet.amended': { version: number };
  'verification.started': null;
  'verification.completed': Run;
  'verification.failed': Run;
  'verification.timed_out': Run;
  'verification.warned': Pick<Warning, 'kind'>;
  'verification.review_withdrawn': { reviewId: string };
  'verification.reviewed': { runId: string; verdict: ReviewVerdict };
}
