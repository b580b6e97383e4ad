import { TIERS } from '../tier';

export interface Feature {
  /** The strength of the pull toward the prior, or toward zero. */
  penalty: number;
  /** The strength of a constant pull toward zero. */
  sparsity?: number;
  /** The tier that it must speak for, by at least `least` over every other. */
  leans?: { tier: number; prior: number; least: number };
  /** The one tier whose score it may move. */
  only?: number;
  /** Another feature that it should resemble. */
  twin?: { of: Feature; penalty: number };
}

export interface Sample {
  tier: number;
  emphasis: number;
  /** The scores that the features add to, by tier. */
  start?: readonly number[];
  values: { feature: Feature; amount: number }[];
}

/** One weight, with what the optimiser remembers about it. */
interface Cell {
  weight: number;
  prior: number;
  slope: number;
  momentum: number;
  variance: number;
}

type Cells = (feature: Feature) => Cell[];

const ROUNDS = 150;
const FIRST_STEP = 0.15;

const odds = new Float64Array(TIERS.length);

/** Runs for every example in every round, so it allocates nothing. */
function addErrorSlopes(rows: { cells: Cell[]; amount: number }[], { tier, emphasis, start }: Sample): void {
  let total = 0;
  for (let index = 0; index < odds.length; index++) {
    let score = start?.[index] ?? 0;
    for (const { cells, amount } of rows) score += (cells[index]?.weight ?? 0) * amount;
    total += odds[index] = Math.exp(score);
  }
  for (let index = 0; index < odds.length; index++) {
    const error = emphasis * ((odds[index] ?? 0) / total - Number(index === tier));
    for (const { cells, amount } of rows) {
      const cell = cells[index];
      if (cell) cell.slope += error * amount;
    }
  }
}

function addPenaltySlopes(feature: Feature, cellsOf: Cells): void {
  const { penalty, twin } = feature;
  cellsOf(feature).forEach((cell, index) => {
    cell.slope += penalty * (cell.weight - cell.prior);
    const other = twin && cellsOf(twin.of)[index];
    if (!other) return;
    const pull = twin.penalty * (cell.weight - other.weight);
    cell.slope += pull;
    other.slope -= pull;
  });
}

/** One step of Adam, then the pull toward zero. */
function descend(cell: Cell, step: number, round: number, sparsity = 0): void {
  cell.momentum = 0.8 * cell.momentum + 0.2 * cell.slope;
  cell.variance = 0.99 * cell.variance + 0.01 * cell.slope ** 2;
  const rate = step / (Math.sqrt(cell.variance / (1 - 0.99 ** round)) + 1e-3);
  const moved = cell.weight - rate * cell.momentum;
  cell.weight = Math.sign(moved) * Math.max(0, Math.abs(moved) - rate * sparsity);
  cell.slope = 0;
}

function keepLeaning(cells: Cell[], { tier, least }: NonNullable<Feature['leans']>): void {
  const own = cells[tier];
  if (!own) return;
  for (const other of cells) {
    const shortfall = other === own ? 0 : Math.max(0, other.weight + least - own.weight);
    own.weight += shortfall / 2;
    other.weight -= shortfall / 2;
  }
}

/** Multinomial logistic regression by full-batch gradient descent. Returns each feature's weights by tier. */
export function fit(features: Feature[], samples: Sample[], rounds = ROUNDS): (feature: Feature) => number[] {
  const startingCells = ({ leans }: Feature) =>
    TIERS.map((_, index): Cell => {
      const prior = leans?.tier === index ? leans.prior : 0;
      return { weight: prior, prior, slope: 0, momentum: 0, variance: 0 };
    });
  const cells = new Map(features.map((feature) => [feature, startingCells(feature)]));
  const cellsOf: Cells = (feature) => cells.get(feature) ?? [];
  const prepared = samples.map((sample) => ({
    sample,
    rows: sample.values.map(({ feature, amount }) => ({ cells: cellsOf(feature), amount })),
  }));

  for (let round = 1; round <= rounds; round++) {
    for (const { rows, sample } of prepared) addErrorSlopes(rows, sample);
    for (const feature of features) addPenaltySlopes(feature, cellsOf);
    const step = FIRST_STEP * (1 - round / (rounds + 1));
    for (const [feature, row] of cells) {
      row.forEach((cell, tier) => {
        if ((feature.only ?? tier) === tier) descend(cell, step, round, feature.sparsity);
      });
      if (feature.leans) keepLeaning(row, feature.leans);
    }
  }
  return (feature) => cellsOf(feature).map((cell) => cell.weight);
}
