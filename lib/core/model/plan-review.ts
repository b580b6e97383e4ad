import { z } from 'zod';
import type { PlanContent } from '../approvals/plan';
import { REVIEW_DOMAINS, VERDICTS, type ReviewDomain } from '../approvals/vocabulary';
import { listUpTo, sentence, type Prompt } from './prompt';

export interface PlanData {
  domains: ReviewDomain[];
  revision: number;
  title: string;
  goal: string;
  architecture: PlanContent['architecture'];
  decisions: PlanContent['decisions'];
  steps: { key: string; title: string; details?: string; reversible: boolean; dependsOn: string[] }[];
}

export const planReviewReply = z.object({
  reviews: listUpTo(
    REVIEW_DOMAINS.length,
    z.object({
      domain: z.enum(REVIEW_DOMAINS),
      verdict: z.enum(VERDICTS),
      stepKey: sentence(100),
      issue: sentence(),
      risk: sentence(),
      suggestion: sentence(),
    }),
  ),
});
export type PlanReviewReply = z.output<typeof planReviewReply>;

export const PLAN_REVIEW_PROMPT: Prompt<PlanData, PlanReviewReply> = {
  name: 'plan-review',
  reply: planReviewReply,
  example: {
    domains: ['security', 'testing'],
    title: 'Export members',
    revision: 1,
    goal: 'Owners can take their data with them',
    architecture: null,
    decisions: [],
    steps: [{ key: 'link', title: 'Mail a public link to the file', reversible: false, dependsOn: [] }],
  },
};

/** One review for each domain that was asked about. A concern that does not say what is wrong is none. */
export function checkReviews({ domains, steps }: PlanData, reply: PlanReviewReply): PlanReviewReply {
  const whole = reply.reviews.filter(
    ({ verdict, issue, risk, suggestion }) => verdict === 'APPROVE' || (issue && risk && suggestion),
  );
  const reviews = domains
    .flatMap((domain) => whole.find((review) => review.domain === domain) ?? [])
    .map((review) => (steps.some(({ key }) => key === review.stepKey) ? review : { ...review, stepKey: '' }));
  return { reviews };
}
