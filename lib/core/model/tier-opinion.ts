import { z } from 'zod';
import { isStricter, TIERS, type Tier } from '../tiers/tier';

export const tierOpinion = z.object({
  tier: z.enum(TIERS).describe('What the model said.'),
  reason: z.string(),
  rulesTier: z.enum(TIERS),
  notFollowed: z.string().nullable().describe('Why the tier of the rules stands although the model differs.'),
});
export type TierOpinion = z.output<typeof tierOpinion>;

export function resultingTier({ tier, rulesTier, notFollowed }: TierOpinion): Tier {
  return notFollowed ? rulesTier : tier;
}

/** A lowered tier needs a person's confirmation, and until then runs at STANDARD or above. */
export function lowers(opinion: TierOpinion): boolean {
  return isStricter(opinion.rulesTier, resultingTier(opinion));
}
