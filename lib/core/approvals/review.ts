import { Problem } from '../problem';
import { changedIn, findStep, requireStatus, writersOf } from './plan';
import type { Plan, Review, Stamp, StepDraft, Verdict } from './plan';
import { MAX_ROUNDS, REVIEW_DOMAINS, REVIEW_LABELS, type ReviewDomain } from './vocabulary';

/** The step domains that call in each reviewer. Security and testing review every plan. */
const CALLED_BY: Partial<Record<ReviewDomain, string[]>> = {
  observability: ['observability', 'monitoring', 'logging', 'metrics', 'tracing', 'alerting'],
  documentation: ['architecture', 'api'],
  ux: ['ux', 'ui', 'frontend', 'design', 'accessibility'],
};

const STEPS_THAT_CALL_A_REVIEWER = 2;

export function reviewDomainsFor(steps: readonly Pick<StepDraft, 'domains'>[]): ReviewDomain[] {
  return REVIEW_DOMAINS.filter((domain) => {
    const calledBy = CALLED_BY[domain];
    if (!calledBy) return true;
    const touching = steps.filter(({ domains }) => domains.some((each) => calledBy.includes(each)));
    return touching.length >= STEPS_THAT_CALL_A_REVIEWER;
  });
}

export function currentReviews(plan: Pick<Plan, 'reviews' | 'revision'>): Review[] {
  return plan.reviews.filter(({ revision }) => revision === plan.revision);
}

export function awaitedDomains(plan: Plan): ReviewDomain[] {
  if (plan.status !== 'in_review') return [];
  const given = currentReviews(plan).map(({ domain }) => domain);
  return reviewDomainsFor(plan.steps).filter((domain) => !given.includes(domain));
}

export function standingBlocks(plan: Pick<Plan, 'reviews' | 'revision'>): Review[] {
  return currentReviews(plan).filter(
    ({ verdict, ruling }) => verdict.kind === 'BLOCK' && ruling?.kind !== 'overrule',
  );
}

export function escalatedBlocks(plan: Plan): Review[] {
  return standingBlocks(plan).filter(({ escalated, ruling }) => escalated && !ruling);
}

export function isReviewed(plan: Plan): boolean {
  return (
    plan.status === 'in_review' && awaitedDomains(plan).length === 0 && standingBlocks(plan).length === 0
  );
}

/** The advice that bears on some steps: what names one of them, and what is about the whole plan. */
export function adviceOn(plan: Plan, stepKeys: readonly string[]): Review[] {
  return currentReviews(plan).filter(
    ({ verdict }) =>
      verdict.kind === 'ADVISE' &&
      (verdict.stepKeys.length === 0 || verdict.stepKeys.some((key) => stepKeys.includes(key))),
  );
}

export function addReview(
  plan: Plan,
  given: Stamp & { revision: number; domain: ReviewDomain; verdict: Verdict },
): Plan {
  const { revision, domain, verdict, by } = given;
  requireStatus(plan, ['in_review'], 'give a verdict');
  if (revision !== plan.revision) {
    throw new Problem(
      'conflict',
      `The plan is now at revision ${plan.revision}. Read that one, then give your verdict.`,
    );
  }
  if (!awaitedDomains(plan).includes(domain)) {
    const earlier = currentReviews(plan).find((review) => review.domain === domain);
    const review = `${REVIEW_LABELS[domain]} review`;
    throw new Problem(
      'conflict',
      earlier ? `${earlier.by.name} has given the ${review}.` : `The plan needs no ${review}.`,
    );
  }
  if (verdict.kind !== 'APPROVE') verdict.stepKeys.forEach((key) => findStep(plan, key));

  const escalated = verdict.kind === 'BLOCK' && plan.rounds >= MAX_ROUNDS;
  // The person who rules sees the author's last word on this reviewer's objection, until they give another.
  const earlierReply = plan.reviews.findLast((review) => review.domain === domain && review.reply)?.reply;
  const review: Review = {
    ...given,
    own: writersOf(plan).includes(by.id) && by.kind === 'person',
    reply: (escalated && earlierReply) || null,
    ledToChange: null,
    escalated,
    ruling: null,
  };
  return { ...plan, reviews: [...plan.reviews, review] };
}

export function replyToBlock(plan: Plan, domain: ReviewDomain, reply: string): Plan {
  return withEscalated(plan, domain, { reply });
}

export function ruleOnBlock(plan: Plan, domain: ReviewDomain, ruling: NonNullable<Review['ruling']>): Plan {
  const ruled = withEscalated(plan, domain, { ruling });
  return ruling.kind === 'uphold' ? changedIn(ruled, 'review') : ruled;
}

function withEscalated(plan: Plan, domain: ReviewDomain, changes: Partial<Review>): Plan {
  requireStatus(plan, ['in_review'], 'settle a BLOCK');
  const block = escalatedBlocks(plan).find((review) => review.domain === domain);
  if (!block)
    throw new Problem('conflict', `No BLOCK of the ${REVIEW_LABELS[domain]} review waits for a ruling.`);
  return {
    ...plan,
    reviews: plan.reviews.map((review) => (review === block ? { ...review, ...changes } : review)),
  };
}
