import { criticalPathMatcher } from './glob';
import { PhraseBook } from '../language/phrases';
import type { RuleSet } from './rule-set';
import { TIERS, type Tier } from './tier';
import { splitWords, type Word } from '../language/tokens';

/** A rule set, ready for matching. */
export interface TeamRules {
  keywords: PhraseBook<Tier>;
  dropped: PhraseBook<true>;
  /** Whether the word is part of one of the team's words or phrases. */
  knows: (word: Word) => boolean;
  criticalPaths: { glob: string; matches: (path: string) => boolean }[];
}

const compiled = new WeakMap<RuleSet, TeamRules>();

const slotsOf = (keyword: string) => splitWords(keyword).map((word) => [word.stem]);

function compile(rules: RuleSet): TeamRules {
  const keywords = new PhraseBook<Tier>();
  for (const tier of TIERS) {
    for (const keyword of rules.keywords[tier]) keywords.add(slotsOf(keyword), tier);
  }
  const dropped = new PhraseBook<true>();
  for (const keyword of rules.droppedKeywords) dropped.add(slotsOf(keyword), true);
  const criticalPaths = rules.criticalPaths.map((glob) => ({ glob, matches: criticalPathMatcher(glob) }));
  const known = new Set(
    [...Object.values(rules.keywords).flat(), ...rules.droppedKeywords].flatMap(slotsOf).flat(),
  );
  return { keywords, dropped, knows: (word) => known.has(word.stem), criticalPaths };
}

export function teamRules(rules: RuleSet): TeamRules {
  const team = compiled.get(rules) ?? compile(rules);
  compiled.set(rules, team);
  return team;
}
