import { Problem } from '../problem';
import type { Correction, RuleSet } from '../tiers/rule-set';
import { byTier, TIERS } from '../tiers/tier';
import { keywordKey } from '../language/tokens';
import type { Change } from './change';

function keywordsOf(rules: RuleSet) {
  const entries = TIERS.flatMap((tier) =>
    rules.keywords[tier].map((keyword) => [keywordKey(keyword), { keyword, tier }] as const),
  );
  return new Map(entries);
}

function keywordChanges(before: RuleSet, after: RuleSet): Change[] {
  const [earlier, later] = [keywordsOf(before), keywordsOf(after)];
  const changes: Change[] = [];
  for (const [key, { keyword }] of earlier) {
    if (!later.has(key)) changes.push({ kind: 'drop_keyword', keyword });
  }
  for (const [key, { keyword, tier }] of later) {
    const from = earlier.get(key)?.tier;
    if (!from) changes.push({ kind: 'add_keyword', keyword, tier });
    else if (from !== tier) changes.push({ kind: 'move_keyword', keyword, from, tier });
  }
  return changes;
}

function missingFrom(others: string[], items: string[], keyOf = (item: string) => item): string[] {
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}

/** What leads from one rule set to the other. Empty when they classify alike. */
export function compareRules(before: RuleSet, after: RuleSet): Change[] {
  const changes = keywordChanges(before, after);
  for (const keyword of missingFrom(before.droppedKeywords, after.droppedKeywords, keywordKey)) {
    changes.push({ kind: 'drop_keyword', keyword });
  }
  for (const keyword of missingFrom(after.droppedKeywords, before.droppedKeywords, keywordKey)) {
    changes.push({ kind: 'restore_keyword', keyword });
  }
  for (const glob of missingFrom(after.criticalPaths, before.criticalPaths)) {
    changes.push({ kind: 'drop_critical_path', glob });
  }
  for (const glob of missingFrom(before.criticalPaths, after.criticalPaths)) {
    changes.push({ kind: 'add_critical_path', glob });
  }
  if (before.defaultTier !== after.defaultTier)
    changes.push({ kind: 'set_default_tier', tier: after.defaultTier });
  if (before.confirmationThreshold !== after.confirmationThreshold) {
    changes.push({
      kind: 'set_threshold',
      from: before.confirmationThreshold,
      threshold: after.confirmationThreshold,
    });
  }
  const { corrections = [], riskThreshold = null } = after;
  const spelled = (lines: Correction[] = []) =>
    lines.map(({ on, name, tier, weight }) => [on, name, tier, weight]).join();
  if (spelled(before.corrections) !== spelled(corrections))
    changes.push({ kind: 'set_corrections', corrections });
  if ((before.riskThreshold ?? null) !== riskThreshold)
    changes.push({ kind: 'set_risk_threshold', riskThreshold });
  return changes;
}

/** Without repeats, and without the keywords that a redaction has left no word of. */
export function tidyRules(rules: RuleSet): RuleSet {
  const tidy = (keywords: string[]) => {
    const byKey = new Map(keywords.map((keyword) => [keywordKey(keyword), keyword]));
    byKey.delete('');
    return [...byKey.values()];
  };
  return {
    ...rules,
    keywords: byTier((tier) => tidy(rules.keywords[tier])),
    droppedKeywords: tidy(rules.droppedKeywords),
    criticalPaths: [...new Set(rules.criticalPaths)],
    // Left out when unused, so that an older CLI still reads the rules that a newer one pulled.
    corrections: rules.corrections?.length ? rules.corrections : undefined,
    riskThreshold: rules.riskThreshold ?? undefined,
  };
}

export function requireOneTierEach(rules: RuleSet): void {
  const listed = keywordsOf(rules);
  for (const tier of TIERS) {
    for (const keyword of rules.keywords[tier]) {
      const other = listed.get(keywordKey(keyword))?.tier;
      if (other !== tier)
        throw new Problem('invalid', `"${keyword}" is listed under both ${tier} and ${other}. Keep one.`);
    }
  }
}

/** Parts paths that were typed on one line, where they would match nothing. Those in force stay as they are. */
export function separatePaths(paths: readonly string[], inForce: readonly string[]): string[] {
  return paths.flatMap((line) => {
    if (inForce.includes(line)) return line;
    const parts = line.split(/\s*[,;]\s*(?![^{]*\})|(?<=[*/]|\.\w{1,5})\s+/).filter(Boolean);
    const doubtful = parts.find((part) => /\s/.test(part.replace(/\{[^}]*\}/g, '')));
    if (!doubtful) return parts;
    throw new Problem(
      'invalid',
      `"${doubtful}" could be two paths. Put each on a line of its own, or write ? for a space in a name.`,
    );
  });
}
