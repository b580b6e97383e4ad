import type { Limits } from '../limits';
import { Problem } from '../problem';
import { listOf } from '../text';
import { withDiff } from './diff/read';
import { readInput } from './input';
import { parseTier, TIERS, type Tier } from './tier';
import type { ClassifierInput } from './verdict';

/** The diff itself is kept for a model to read. The rules read `changes`. */
export type Change = ClassifierInput & { diff?: string };

/** A task whose right tier is known. */
export interface Example extends Change {
  tier: Tier;
  repo?: string;
  /** False where another tier is defensible too. */
  sure?: boolean;
}

/** Checks `{text, paths?, files?, lines?, diff?}`, and reads the diff. */
export function readChange(row: Record<string, unknown>, limits: Limits): Change {
  const diff = row.diff ?? undefined;
  if (diff !== undefined && typeof diff !== 'string')
    throw new Problem('invalid', '"diff" must be a string.');
  return { ...withDiff(readInput(row, limits), diff), diff };
}

export function readExample(row: Record<string, unknown>, limits: Limits): Example {
  const tier = typeof row.tier === 'string' ? parseTier(row.tier) : undefined;
  if (!tier) throw new Problem('invalid', `"tier" must be ${listOf(TIERS, 'or')}.`);
  const repo = typeof row.repo === 'string' ? row.repo : undefined;
  return { ...readChange(row, limits), tier, repo, sure: row.sure !== false };
}
