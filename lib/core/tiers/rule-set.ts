import { byTier, type Tier } from './tier';

export const CORRECTION_TARGETS = ['all', 'signal', 'word', 'path'] as const;

/** One fitted line: where a task has this, the odds of a tier move by `weight`, in natural log units. */
export interface Correction {
  on: (typeof CORRECTION_TARGETS)[number];
  /** A signal's id, a word or a glob. Empty for `all`. */
  name: string;
  tier: Tier;
  weight: number;
}

/** What a team adds to the built-in classifier. It holds plain words and globs, never regular expressions. */
export interface RuleSet {
  /** 0 is the built-in set; a team's own versions count from 1. */
  version: number;
  /** The team's words and phrases, matched in any letter case and inflection. */
  keywords: Record<Tier, string[]>;
  /** Built-in words and phrases that mean nothing special in this team's field. */
  droppedKeywords: string[];
  /** Globs. A change under one of them is STRICT. */
  criticalPaths: string[];
  /** The lowest tier for a change that is not only text, or null for no floor. */
  defaultTier: Tier | null;
  /** A verdict with less confidence than this needs confirmation. */
  confirmationThreshold: number;
  /** What a review fitted to the team's ratings. It moves the score, and never a rule or a finding. */
  corrections?: Correction[];
  /** A change to code that is at least this likely to need a follow-up fix is STRICT. */
  riskThreshold?: number | null;
}

/** A rule set is compiled once for each object, so make a new one in place of changing it. */
export const DEFAULT_RULES: RuleSet = {
  version: 0,
  keywords: byTier(() => []),
  droppedKeywords: [],
  criticalPaths: [],
  defaultTier: null,
  confirmationThreshold: 0.7,
};
