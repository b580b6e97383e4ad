import { sumOf } from '../../numbers';
import { softmax } from '../../tiers/weights';
import type { Signs } from './signs';

export interface Sample {
  signs: Signs;
  /** The chance that each label should get. */
  targets: number[];
}

export interface Settings {
  /** A sign seen in fewer samples gets no weight. */
  fewestSamples: number;
  firstStep: number;
}

interface Fitted {
  sign: string;
  /** In how many samples. */
  seen: number;
  /** By label. */
  weights: number[];
}

const ROUNDS = 20;

/** Rare signs learn faster, which keeps common words from learning what belongs to the telling ones. */
function paceOf(seen: number, samples: number): number {
  // What every sample has must learn how common each label is.
  return seen === samples ? 1 : (Math.log(samples / seen) / 4 + 0.1) ** 2;
}

/** Logistic regression by gradient descent, restrained only by stopping early. */
export function fit(samples: readonly Sample[], settings: Settings): Fitted[] {
  const labels = [...(samples[0]?.targets.keys() ?? [])];
  const counts = new Map<string, number>();
  for (const sign of samples.flatMap(({ signs }) => [...signs.keys()]))
    counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const rows = new Map(
    [...counts]
      .filter(([, seen]) => seen >= settings.fewestSamples)
      .map(([sign, seen]) => [sign, { sign, seen, weights: labels.map(() => 0) }]),
  );
  const prepared = samples.map(({ signs, targets }) => ({
    targets,
    seen: [...signs].flatMap(([sign, amount]) => {
      const row = rows.get(sign);
      return row ? [{ weights: row.weights, pace: paceOf(row.seen, samples.length), amount }] : [];
    }),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    const step = settings.firstStep * (1 - round / ROUNDS);
    for (const { seen, targets } of prepared) {
      const scores = labels.map((each) =>
        sumOf(seen, ({ weights, amount }) => amount * (weights[each] ?? 0)),
      );
      softmax(scores).forEach((chance, each) => {
        const error = chance - (targets[each] ?? 0);
        for (const { weights, pace, amount } of seen)
          weights[each] = (weights[each] ?? 0) - step * pace * amount * error;
      });
    }
  }
  return [...rows.values()];
}
