export interface Feature {
  /** The strength of the pull toward the prior, or toward zero. */
  penalty: number;
  /** The strength of a constant pull toward zero. */
  sparsity?: number;
  /** The outcome that it must speak for, by at least `least` over every other. */
  leans?: { outcome: number; prior: number; least: number };
  /** The one outcome whose score it may move. */
  only?: number;
  /** Another feature that it should resemble. */
  twin?: { of: Feature; penalty: number };
}

export interface Sample {
  /** The chance that each outcome should get. */
  targets: readonly number[];
  emphasis?: number;
  /** The scores that the features add to, by outcome. */
  start?: readonly number[];
  values: { feature: Feature; amount: number }[];
}

const ROUNDS = 150;
const FIRST_STEP = 0.15;

/** Logistic regression by full-batch gradient descent (Adam). Flat arrays make it several times as fast. */
class Regression {
  private readonly outcomes: number;
  /** Where each feature's numbers start, one for each outcome. */
  private readonly places: Map<Feature, number>;
  private readonly priors: Float64Array;
  private readonly weights: Float64Array;
  private readonly slopes: Float64Array;
  private readonly momenta: Float64Array;
  private readonly variances: Float64Array;
  private readonly odds: Float64Array;
  private readonly rows;

  constructor(features: Feature[], samples: Sample[]) {
    const outcomes = (this.outcomes = samples[0]?.targets.length ?? 0);
    this.places = new Map(features.map((feature, index) => [feature, index * outcomes]));
    this.priors = new Float64Array(features.length * outcomes);
    for (const [{ leans }, place] of this.places) if (leans) this.priors[place + leans.outcome] = leans.prior;
    this.weights = this.priors.slice();
    this.slopes = new Float64Array(this.priors.length);
    this.momenta = this.slopes.slice();
    this.variances = this.slopes.slice();
    this.odds = new Float64Array(outcomes);
    this.rows = samples.map((sample) => {
      const known = sample.values.filter(({ feature }) => this.places.has(feature));
      const places = Int32Array.from(known.map(({ feature }) => this.places.get(feature)!));
      return { sample, places, amounts: Float64Array.from(known.map(({ amount }) => amount)) };
    });
  }

  weightsOf(feature: Feature): number[] {
    const place = this.places.get(feature);
    return place === undefined ? [] : [...this.weights.subarray(place, place + this.outcomes)];
  }

  improve(step: number, round: number): void {
    for (const { sample, places, amounts } of this.rows) this.addErrorSlopes(sample, places, amounts);
    for (const [feature, place] of this.places) this.addPenaltySlopes(feature, place);
    const warmth = 1 - 0.99 ** round;
    for (const [{ only, sparsity = 0, leans }, place] of this.places) {
      for (let outcome = 0; outcome < this.outcomes; outcome++)
        if ((only ?? outcome) === outcome) this.descend(place + outcome, step, warmth, sparsity);
      if (leans) this.keepLeaning(place, leans);
    }
  }

  private addErrorSlopes(
    { targets, emphasis = 1, start }: Sample,
    places: Int32Array,
    amounts: Float64Array,
  ) {
    const { odds, weights, slopes, outcomes } = this;
    let total = 0;
    for (let outcome = 0; outcome < outcomes; outcome++) {
      let score = start?.[outcome] ?? 0;
      for (let at = 0; at < places.length; at++) score += weights[places[at]! + outcome]! * amounts[at]!;
      total += odds[outcome] = Math.exp(score);
    }
    for (let outcome = 0; outcome < outcomes; outcome++) {
      const error = emphasis * (odds[outcome]! / total - targets[outcome]!);
      for (let at = 0; at < places.length; at++) slopes[places[at]! + outcome]! += error * amounts[at]!;
    }
  }

  private addPenaltySlopes({ penalty, twin }: Feature, place: number): void {
    const { weights, slopes } = this;
    const other = twin && this.places.get(twin.of);
    for (let outcome = 0; outcome < this.outcomes; outcome++) {
      const at = place + outcome;
      slopes[at]! += penalty * (weights[at]! - this.priors[at]!);
      if (!twin || other === undefined) continue;
      const pull = twin.penalty * (weights[at]! - weights[other + outcome]!);
      slopes[at]! += pull;
      slopes[other + outcome]! -= pull;
    }
  }

  /** One step of Adam, then the pull toward zero. */
  private descend(at: number, step: number, warmth: number, sparsity: number): void {
    const slope = this.slopes[at]!;
    const momentum = (this.momenta[at] = 0.8 * this.momenta[at]! + 0.2 * slope);
    const variance = (this.variances[at] = 0.99 * this.variances[at]! + 0.01 * slope ** 2);
    const rate = step / (Math.sqrt(variance / warmth) + 1e-3);
    const moved = this.weights[at]! - rate * momentum;
    this.weights[at] = Math.sign(moved) * Math.max(0, Math.abs(moved) - rate * sparsity);
    this.slopes[at] = 0;
  }

  private keepLeaning(place: number, { outcome, least }: NonNullable<Feature['leans']>): void {
    const { weights } = this;
    const own = place + outcome;
    for (let other = place; other < place + this.outcomes; other++) {
      const shortfall = other === own ? 0 : Math.max(0, weights[other]! + least - weights[own]!);
      weights[own]! += shortfall / 2;
      weights[other]! -= shortfall / 2;
    }
  }
}

/** Returns each feature's weights by outcome. The same samples in the same order always give the same. */
export function fit(features: Feature[], samples: Sample[], rounds = ROUNDS): (feature: Feature) => number[] {
  const regression = new Regression(features, samples);
  for (let round = 1; round <= rounds; round++)
    regression.improve(FIRST_STEP * (1 - round / (rounds + 1)), round);
  return (feature) => regression.weightsOf(feature);
}
