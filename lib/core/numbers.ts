export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** A share, or null when there is nothing to divide by: "no data" is not 0. */
export function share(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

/** The value that lies `fraction` of the way through an ascending list. */
export function quantile(sorted: readonly number[], fraction: number): number {
  const position = (sorted.length - 1) * fraction;
  const [below = 0, above = below] = sorted.slice(Math.floor(position));
  return below + (above - below) * (position % 1);
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length > 0 ? quantile(sorted, 0.5) : null;
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Log odds as chances that add up to 1. */
export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}
