import { RULES_ARE_SURE, TIER_PROMPT, tierData, weighTier } from '@/lib/core/model/tier';
import { lowers, resultingTier, type TierOpinion } from '@/lib/core/model/tier-opinion';
import type { ClassifierInput, Reason, Verdict } from '@/lib/core/tiers/verdict';
import type { Model, Provenance } from './model';

export type VerdictWithModel = Verdict & { model?: Provenance & Partial<TierOpinion> };

function reasonOf({ tier, reason, notFollowed }: TierOpinion, name: string): Reason {
  const message = `The model ${name} said: ${reason}${notFollowed ? ` Not followed. ${notFollowed}` : ''}`;
  return { id: 'model', kind: 'rule', message, tier, weight: 0, matches: [], paths: [] };
}

/** The verdict once the model has had its say. Confidence stays the rules' own score for the tier that results. */
export async function withModelTier(
  model: Model | null,
  verdict: Verdict,
  { diff, isPullRequest = false, ...input }: ClassifierInput & { diff?: string; isPullRequest?: boolean },
): Promise<VerdictWithModel> {
  if (!model || verdict.confidence >= RULES_ARE_SURE) return verdict;
  const data = tierData(input, diff);
  const { reply, by } = await model.ask(TIER_PROMPT, data);
  if (!reply) return { ...verdict, model: by };

  const opinion = weighTier({ data, verdict, isPullRequest }, reply);
  const tier = resultingTier(opinion);
  const scores = [{ tier: verdict.tier, score: verdict.confidence }, ...verdict.alternatives];
  const reason = reasonOf(opinion, by.name);
  return {
    ...verdict,
    tier,
    confidence: scores.find((each) => each.tier === tier)?.score ?? 0,
    requiresConfirmation: verdict.requiresConfirmation || lowers(opinion),
    reasons: tier === verdict.tier ? [...verdict.reasons, reason] : [reason, ...verdict.reasons],
    alternatives: scores.filter((each) => each.tier !== tier),
    model: { ...by, ...opinion },
  };
}
