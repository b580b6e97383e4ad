import { oncePer } from '../../memoize';
import type { Signs } from './signs';

/** Linear scores for some labels, stored by sign so that each is written and looked up once. */
export interface Model {
  labels: string[];
  /** By sign: the index of a label, the weight for it in steps, and so on for the other labels. */
  weights: Record<string, number[]>;
}

/** In log odds. Finer steps only make the file larger. */
const STEP = 0.05;

/** From each label's weights by sign. */
export function modelOf(rows: ReadonlyMap<string, ReadonlyMap<string, number>>): Model {
  const weights = new Map<string, number[]>();
  [...rows.values()].forEach((row, label) => {
    for (const [sign, weight] of row) {
      const steps = Math.round(weight / STEP);
      if (steps !== 0) weights.set(sign, [...(weights.get(sign) ?? []), label, steps]);
    }
  });
  return { labels: [...rows.keys()], weights: Object.fromEntries(weights) };
}

const asMaps = oncePer(({ labels, weights }: Model) => ({
  indexes: new Map(labels.map((label, index) => [label, index])),
  weights: new Map(Object.entries(weights)),
}));

/** The log odds of each label that the model knows. */
export function scoresOf(model: Model, signs: Signs): (label: string) => number | undefined {
  const scores = new Float64Array(model.labels.length);
  const { indexes, weights } = asMaps(model);
  for (const { name, amount } of signs) {
    const pairs = weights.get(name);
    for (let at = 0; pairs && at < pairs.length; at += 2)
      scores[pairs[at]!]! += amount * pairs[at + 1]! * STEP;
  }
  return (label) => scores[indexes.get(label) ?? -1];
}
