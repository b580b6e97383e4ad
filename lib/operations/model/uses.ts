import type { ProposalKind } from '@/lib/core/model/proposal';
import { analystUse } from './analyst';
import { answerUse } from './answer';
import { comparisonUse } from './comparison';
import { conflictUse } from './conflict';
import type { ModelUse } from './job';
import { planReviewUse } from './plan-review';
import { tierUse } from './tier';

export const USES: Record<ProposalKind, ModelUse> = {
  analyst: analystUse,
  answer: answerUse,
  comparison: comparisonUse,
  conflict: conflictUse,
  tier: tierUse,
  'plan-review': planReviewUse,
};
