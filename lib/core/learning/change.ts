import { z } from 'zod';
import { percent, plural } from '../text';
import { describeCorrection } from '../tiers/corrections';
import { pathSegments } from '../tiers/glob';
import type { RuleSet } from '../tiers/rule-set';
import { correctionsSchema, riskThresholdSchema, tierSchema } from '../tiers/rule-set-schema';
import { byTier, TIERS, type Tier } from '../tiers/tier';
import { keywordKey } from '../language/tokens';

// Only bounded here, since a stored change may have been redacted. A rule set is checked when it is published.
const keyword = z.string().trim().min(1).max(100);
const glob = z.string().trim().min(1).max(300);

/** One difference between two rule sets. Proposals, comparisons and the history all speak in these. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add_keyword'), keyword, tier: tierSchema }),
  z.object({ kind: z.literal('move_keyword'), keyword, from: tierSchema, tier: tierSchema }),
  z.object({ kind: z.literal('drop_keyword'), keyword }),
  z.object({ kind: z.literal('restore_keyword'), keyword }),
  z.object({ kind: z.literal('add_critical_path'), glob }),
  z.object({ kind: z.literal('drop_critical_path'), glob }),
  z.object({ kind: z.literal('set_default_tier'), tier: tierSchema.nullable() }),
  z.object({ kind: z.literal('set_threshold'), from: z.number(), threshold: z.number().min(0).max(1) }),
  z.object({ kind: z.literal('set_corrections'), corrections: correctionsSchema }),
  z.object({ kind: z.literal('set_risk_threshold'), riskThreshold: riskThresholdSchema }),
]);

export type Change = z.infer<typeof changeSchema>;

const without = (keywords: readonly string[], keyword: string) =>
  keywords.filter((other) => keywordKey(other) !== keywordKey(keyword));

const globKey = (glob: string) => pathSegments(glob).join('/');

/** The tier under which the team lists this keyword, in any of its inflections. */
export function teamTierOf(rules: RuleSet, keyword: string): Tier | undefined {
  const key = keywordKey(keyword);
  return TIERS.find((tier) => rules.keywords[tier].some((other) => keywordKey(other) === key));
}

function withoutKeyword(rules: RuleSet, keyword: string): RuleSet {
  return {
    ...rules,
    keywords: byTier((tier) => without(rules.keywords[tier], keyword)),
    droppedKeywords: without(rules.droppedKeywords, keyword),
  };
}

function applyChange(rules: RuleSet, change: Change): RuleSet {
  switch (change.kind) {
    case 'add_keyword':
    case 'move_keyword': {
      const { keywords } = withoutKeyword(rules, change.keyword);
      return {
        ...rules,
        keywords: { ...keywords, [change.tier]: [...keywords[change.tier], change.keyword] },
      };
    }
    case 'drop_keyword': {
      // Dropping a word of the team's own just removes it. A built-in one has to be listed to lose its meaning.
      const rest = withoutKeyword(rules, change.keyword);
      if (teamTierOf(rules, change.keyword)) return { ...rules, keywords: rest.keywords };
      return { ...rest, droppedKeywords: [...rest.droppedKeywords, change.keyword] };
    }
    case 'restore_keyword':
      return { ...rules, droppedKeywords: without(rules.droppedKeywords, change.keyword) };
    case 'add_critical_path':
    case 'drop_critical_path': {
      const others = rules.criticalPaths.filter((path) => globKey(path) !== globKey(change.glob));
      return {
        ...rules,
        criticalPaths: change.kind === 'add_critical_path' ? [...others, change.glob] : others,
      };
    }
    case 'set_default_tier':
      return { ...rules, defaultTier: change.tier };
    case 'set_threshold':
      return { ...rules, confirmationThreshold: change.threshold };
    case 'set_corrections':
      return { ...rules, corrections: change.corrections };
    case 'set_risk_threshold':
      return { ...rules, riskThreshold: change.riskThreshold };
  }
}

export function applyChanges(rules: RuleSet, changes: readonly Change[]): RuleSet {
  return changes.reduce(applyChange, rules);
}

export function describeChange(change: Change): string {
  switch (change.kind) {
    case 'add_keyword':
      return `Add the ${change.keyword.includes(' ') ? 'phrase' : 'keyword'} "${change.keyword}" to ${change.tier}`;
    case 'move_keyword':
      return `Move "${change.keyword}" from ${change.from} to ${change.tier}`;
    case 'drop_keyword':
      return `Drop the keyword "${change.keyword}"`;
    case 'restore_keyword':
      return `Restore the built-in keyword "${change.keyword}"`;
    case 'add_critical_path':
      return `Make ${change.glob} a critical path`;
    case 'drop_critical_path':
      return `Drop the critical path ${change.glob}`;
    case 'set_default_tier':
      return change.tier ? `Make ${change.tier} the default tier` : 'Have no default tier';
    case 'set_threshold':
      return `Change the confirmation threshold from ${change.from} to ${change.threshold}`;
    case 'set_corrections':
      return change.corrections.length
        ? `Correct the weights with ${plural(change.corrections.length, 'fitted line')}`
        : 'Drop the fitted correction';
    case 'set_risk_threshold':
      return change.riskThreshold
        ? `Make a change STRICT from a risk of ${percent(change.riskThreshold)}`
        : 'Let no risk raise a tier';
  }
}

/** The lines of a fitted correction, in words. Other changes have none. */
export function linesOf(change: Change): string[] {
  return change.kind === 'set_corrections' ? change.corrections.map(describeCorrection) : [];
}
