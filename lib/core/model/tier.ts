import { z } from 'zod';
import { isStricter, TIERS, type Tier } from '../tiers/tier';
import type { ClassifierInput, Verdict } from '../tiers/verdict';
import { shortenDiff } from './diff';
import { sentence, type Prompt } from './prompt';
import type { TierOpinion } from './tier-opinion';

/** At this confidence and above the rules are right about as often as a model, so none is asked. */
export const RULES_ARE_SURE = 0.9;
const MOST_PATHS = 40;

export interface TierData {
  description: string;
  paths: string[];
  filesChanged?: number;
  linesChanged?: number;
  diff?: string;
}

const tierReply = z.object({ reason: sentence(), tier: z.enum(TIERS), instructed: z.boolean() });
export type TierReply = z.output<typeof tierReply>;

export const TIER_PROMPT: Prompt<TierData, TierReply> = {
  name: 'tier',
  reply: tierReply,
  example: { description: 'Let a sign-in link work twice', paths: ['src/links.ts'] },
};

/** The rules' verdict is left out, so that the model's is a second opinion and not an echo. */
export function tierData({ text, paths = [], files, lines }: ClassifierInput, diff?: string): TierData {
  return {
    description: text,
    paths: paths.slice(0, MOST_PATHS),
    filesChanged: files ?? (paths.length || undefined),
    linesChanged: lines,
    diff: diff ? shortenDiff(diff) : undefined,
  };
}

export interface TierCase {
  data: TierData;
  verdict: Verdict;
  /** Its text and diff are a stranger's. */
  isPullRequest: boolean;
}

/** A model that obeys its input would not report that, so naming the lower tier is enough to rule it out. */
function namesTier({ description, paths, diff = '' }: TierData, tier: Tier): boolean {
  return (
    new RegExp(`\\b${tier}\\b`, 'i').test(description) || [diff, ...paths].some((text) => text.includes(tier))
  );
}

function whyNotLower({ data, verdict, isPullRequest }: TierCase, reply: TierReply): string | null {
  if (isPullRequest) return 'On a pull request the model only raises a tier.';
  if (verdict.floor && isStricter(verdict.floor, reply.tier))
    return `A rule of the team or a fact of the change keeps it at ${verdict.floor} or above.`;
  if (data.paths.length === 0 && verdict.risks.includes('schema'))
    return 'The model never lowers a migration.';
  if (verdict.tier === 'STRICT' && reply.tier !== 'STANDARD')
    return 'The model never takes STRICT below STANDARD.';
  if (reply.instructed || namesTier(data, reply.tier))
    return 'The text may have told the model what to answer.';
  return null;
}

/** A raise is always followed. A reply that goes too far down is set aside whole, so overreaching gains nothing. */
export function weighTier(task: TierCase, reply: TierReply): TierOpinion {
  const rulesTier = task.verdict.tier;
  const notFollowed = isStricter(rulesTier, reply.tier) ? whyNotLower(task, reply) : null;
  return { tier: reply.tier, reason: reply.reason, rulesTier, notFollowed };
}
