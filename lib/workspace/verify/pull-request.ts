import type { Review } from '@/lib/core/verification/report';
import type { ReviewVerdict } from '@/lib/core/verification/review';
import { describeReviews, reviewStanding, type PastReview } from '@/lib/core/verification/standing';
import { contentOfCommit, type Work } from '../work';
import type { Run } from './run';

export interface PullRequestFacts {
  /** Its last commit, where the checkout may be a trial merge of that. */
  head?: string;
  /** The reviews that count, oldest first, and none by its author. Each names the commit that it was given on. */
  reviews?: { name: string; verdict: ReviewVerdict; commit: string }[];
}

/** What a pull request's reviews say of its present content. Null if they say nothing and nothing waits for them. */
export async function pullRequestReview(
  { change, base }: Run,
  { content }: Work,
  { head, reviews = [] }: PullRequestFacts,
  holdsMerge: boolean,
): Promise<Review | null> {
  const past = await Promise.all(
    reviews.map(async ({ name, verdict, commit }): Promise<PastReview> => ({
      content: commit === head ? content : ((await contentOfCommit(change.root, base, commit)) ?? commit),
      kind: 'pull_request',
      verdict,
      author: { kind: 'guest', name },
      ownWork: false,
      notes: '',
    })),
  );
  const standing = reviewStanding([content], past);
  const verdict = (standing.block ?? standing.approval)?.verdict ?? null;
  if (!verdict && !holdsMerge) return null;
  const notes = describeReviews(standing) ?? 'Nobody has approved this content.';
  return { verdict, by: verdict && 'pull_request', notes, fellBack: false, durationMs: 0 };
}
