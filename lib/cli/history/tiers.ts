import { sumOf } from '@/lib/core/numbers';
import { formatCount, percent } from '@/lib/core/text';
import { classifyBriefly } from '@/lib/core/tiers/classify';
import { TIERS, type Tier } from '@/lib/core/tiers/tier';
import type { ClassifierInput } from '@/lib/core/tiers/verdict';
import { readConfig } from '@/lib/workspace/config';
import { noticeStaleRules } from '../stale-rules';

/** Gives commits their tier under the repository's own rules. Mask a subject first, as the server does. */
export async function commitClassifier(root: string) {
  const { rules } = await readConfig(root);
  noticeStaleRules(rules, root);
  return (subject: string, change: Omit<ClassifierInput, 'text'>): Tier =>
    classifyBriefly({ text: subject, ...change }, rules).tier;
}

export function tierLines(tiers: Record<Tier, number>): string[] {
  const total = sumOf(TIERS, (tier) => tiers[tier]);
  if (total === 0) return [];
  return TIERS.map((tier) => {
    const share = percent(tiers[tier] / total);
    return `  ${tier.padEnd(9)}${formatCount(tiers[tier]).padStart(8)}${share.padStart(6)}`;
  });
}
