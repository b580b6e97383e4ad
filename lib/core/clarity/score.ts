import { sumOf } from '../numbers';
import { DIMENSION_IDS, DIMENSIONS, type Band, type DimensionId } from './dimensions';
import type { Assessment, Facet } from './types';

type Score = Pick<Assessment, 'score' | 'band' | 'dimensions' | 'blockers'>;

/** To one decimal, but never up to `full`: what is not complete must not look it. */
function roundBelow(value: number, full: number): number {
  const rounded = Math.round(value * 10) / 10;
  return rounded === full && value < full ? full - 0.1 : rounded;
}

function bandOf(score: number): Band {
  if (score === 100) return 'ready';
  if (score >= 95) return 'conditional';
  return score >= 90 ? 'needs_work' : 'not_ready';
}

/** The total, band and blockers for ten dimension scores, each from 0 to 10. */
export function totalScore(scoreOf: (dimension: DimensionId) => number): Score {
  const dimensions = DIMENSION_IDS.map((id) => {
    const { label, weight, blocksUnder } = DIMENSIONS[id];
    const score = roundBelow(scoreOf(id), 10);
    return { id, label, weight, score, blocksUnder, blocking: score < (blocksUnder ?? 0) };
  });
  const score = roundBelow(sumOf(dimensions, (each) => each.score * each.weight) / 10, 100);
  const blockers = dimensions.filter(({ blocking }) => blocking).map(({ id }) => id);
  return { score, band: bandOf(score), dimensions, blockers };
}

/** A facet counts as a default only if no word of a person's stands behind it. */
export function scoreShares(score: number, facets: readonly Facet[]): Assessment['scoreFrom'] {
  const byDefault = facets.filter(
    ({ sources }) => sources.length > 0 && sources.every((source) => 'assumptionId' in source),
  );
  const defaults = Math.min(score, Math.round(sumOf(byDefault, ({ points }) => points) * 10) / 10);
  return { people: Math.round((score - defaults) * 10) / 10, defaults };
}
