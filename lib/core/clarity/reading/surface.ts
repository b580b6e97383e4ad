import { sumOf } from '../../numbers';
import { countMatches } from '../cues';
import type { Surface } from '../types';
import { SURFACE_SIGNS } from '../vocabulary/surfaces';
import type { Passage } from './passages';

const STRONG = 3;

/** The surfaces that a text shows signs of, likeliest first. What it asks for counts once more. */
export function rankSurfaces(
  passages: readonly Pick<Passage, 'terms'>[],
  asked: Passage['terms'],
): [Surface, number][] {
  const terms = new Set(passages.flatMap((passage) => [...passage.terms]));
  return SURFACE_SIGNS.map(({ surface, strong, weak }): [Surface, number] => [
    surface,
    sumOf([terms, asked], (each) => STRONG * countMatches(each, strong) + countMatches(each, weak)),
  ]).toSorted((a, b) => b[1] - a[1]);
}

/** Null when the signs are too few, or point two ways. */
export function surfaceOf(ranked: readonly [Surface, number][]): Surface | null {
  const [[surface, best] = [null, 0], [, next] = [null, 0]] = ranked;
  // Most requests are about screens, so any other surface needs more signs and a clearer lead.
  const [fewest, lead] = surface === 'screen' ? [2, 1] : [STRONG, 2];
  return best >= fewest && best >= next + lead ? surface : null;
}
