import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import type { Review } from '@/lib/core/verification/report';
import { readReviewAnswer, reviewRequest, type ReviewMaterial } from '@/lib/core/verification/review';
import { isBreakerOpen, noteCall } from '../breakers';
import { runProcess, type ProcessResult } from '../process';
import type { Run } from './run';
import { cleanOutput } from './tests';

type Answer = Omit<Review, 'durationMs'>;

const waiting = (why: string, fellBack: boolean): Answer => ({
  verdict: null,
  by: null,
  notes: `${why} A person must review this change.`,
  fellBack,
});

/** Asks the reviewer command until `deadline`. Whatever goes wrong, the change waits for a person. */
export async function runReview(run: Run, material: ReviewMaterial, deadline: number): Promise<Review> {
  const startedAt = performance.now();
  const answer = await askCommand(run, material, deadline);
  const review = { ...answer, durationMs: Math.round(performance.now() - startedAt) };
  if (review.verdict !== null || !run.pullRequestApproved) return review;
  return { ...review, verdict: 'APPROVE', by: 'pull_request', notes: 'The pull request is approved.' };
}

async function askCommand(run: Run, material: ReviewMaterial, deadline: number): Promise<Answer> {
  const { reviewer, reviewerRetries, reviewerSeconds } = run.config.verify;
  if (!reviewer) return waiting('No reviewer command is configured.', false);

  const input = reviewRequest(material);
  let trouble = 'The reviewer was not called: its circuit breaker is open after repeated failures.';
  for (let attempt = 0; attempt <= reviewerRetries && !isBreakerOpen(run.repository, 'reviewer'); attempt++) {
    const timeLeft = deadline - performance.now();
    if (timeLeft <= 0) return waiting('The batch ran out of time.', true);
    run.onProgress(attempt === 0 ? `Asking the reviewer, ${reviewer[0]}` : `${trouble} Asking again.`);

    const limitMs = Math.min(reviewerSeconds * SECOND, timeLeft);
    const result = await runProcess(reviewer, { cwd: run.change.root, input, limitMs, signal: run.signal });
    const answer =
      result.ending === 'timed_out' ? null : readReviewAnswer(stripVTControlCharacters(result.stdout));
    // A tool may exit with 1 to say BLOCK, but one that crashed has approved nothing.
    if (answer && (result.ending === 'succeeded' || answer.verdict === 'BLOCK')) {
      await noteCall(run.repository, 'reviewer', 'success');
      return { verdict: answer.verdict, notes: cleanOutput(answer.notes), by: 'command', fellBack: false };
    }
    await noteCall(run.repository, 'reviewer', result.ending === 'timed_out' ? 'timeout' : 'failure');
    trouble = describeTrouble(result, limitMs);
  }
  return waiting(trouble, true);
}

function describeTrouble({ ending, output }: ProcessResult, limitMs: number): string {
  if (ending === 'timed_out') return `The reviewer timed out after ${Math.round(limitMs / SECOND)} s.`;
  const said = excerpt(cleanOutput(output), 200);
  const what = ending === 'failed' ? 'failed' : 'gave no APPROVE, ADVISE or BLOCK';
  return `The reviewer ${what}${said && ` ("${said}")`}.`;
}
