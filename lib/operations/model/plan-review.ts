import { awaitedDomains } from '@/lib/core/approvals/review';
import {
  checkReviews,
  PLAN_REVIEW_PROMPT,
  type PlanData,
  type PlanReviewReply,
} from '@/lib/core/model/plan-review';
import { on } from '@/lib/platform/audit';
import { loadPlan } from '../approvals';
import { askLater, isOfKind, type ModelUse } from './job';

export const planReviewUse: ModelUse<PlanData, PlanReviewReply> = {
  kind: 'plan-review',
  prompt: PLAN_REVIEW_PROMPT,

  read(context, id) {
    const plan = loadPlan(context, id);
    const domains = awaitedDomains(plan);
    if (domains.length === 0) return null;
    const { revision, title, goal, architecture, decisions } = plan;
    const steps = plan.steps.map(({ key, title, details, reversible, dependsOn }) => ({
      key,
      title,
      details,
      reversible,
      dependsOn,
    }));
    return { domains, revision, title, goal, architecture, decisions, steps };
  },

  apply: (_context, _id, { data, reply }) => ({
    kind: 'plan-review',
    revision: data.revision,
    ...checkReviews(data, reply),
  }),

  isCurrent(context, { subjectId, said }, isLatest) {
    const { status, revision } = loadPlan(context, subjectId);
    return (
      isLatest && status === 'in_review' && (!isOfKind(said, 'plan-review') || said.revision === revision)
    );
  },
};

export const planReviewReactions = [
  on('plan.submitted', (context, { subjectId }) => askLater(context, planReviewUse, subjectId)),
  on('plan.revised', (context, { subjectId }) => askLater(context, planReviewUse, subjectId)),
];
