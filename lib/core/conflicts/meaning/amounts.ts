import type { Quantity } from '../../language/quantities/quantities';
import { comparable, equal, isExact, overlap } from '../../language/quantities/ranges';
import { readMeaning } from './read';
import { unitNamed } from '../../language/quantities/units';

const MOST_CASES = 12;

/** How the figures of two answers relate. Null when they have none of the same kind. */
export function compareQuantities(a: Quantity[], b: Quantity[]): 'same' | 'compatible' | 'range' | null {
  return compareAlike(a, b) ?? compareAlike(a.map(asInterval), b.map(asInterval));
}

/** The same figures can be dealt out differently: "30 days for free plans, 90 for paid ones". */
export function differCaseByCase(first: string, second: string): boolean {
  const [own, other] = [casesIn(first), casesIn(second)];
  if (own.size < 2 || other.size < 2) return false;
  return [...own].some(([name, figures]) => compareQuantities(figures, other.get(name) ?? []) === 'range');
}

/** The figures of each clause, by what else the clause says. */
function casesIn(text: string): Map<string, Quantity[]> {
  const clauses = text.split(/[,;.] |\n| and /, MOST_CASES).map(readMeaning);
  return new Map(
    clauses
      .filter(({ terms, quantities }) => terms.size && quantities.length)
      .map(({ terms, quantities }) => [[...terms.keys()].sort().join(), quantities]),
  );
}

function compareAlike(a: Quantity[], b: Quantity[]): 'same' | 'compatible' | 'range' | null {
  const rivals = (quantity: Quantity, others: Quantity[]) =>
    others.filter((other) => comparable(quantity, other));
  // An answer that gives more figures of a kind than the other may well add to it.
  const checked = (own: Quantity[], others: Quantity[]) =>
    own.filter((quantity) => rivals(quantity, others).length >= rivals(quantity, own).length);
  const all = (test: typeof overlap) =>
    checked(a, b).every((own) => rivals(own, b).some((other) => test(own, other))) &&
    checked(b, a).every((own) => rivals(own, a).some((other) => test(own, other)));

  if (!a.some((quantity) => rivals(quantity, b).length)) return null;
  if (!all(satisfiable)) return 'range';
  return all(equal) ? 'same' : 'compatible';
}

/** "Four times an hour" is every 15 minutes. */
function asInterval(quantity: Quantity): Quantity {
  if (!quantity.per || quantity.unit?.measure !== 'count' || !isExact(quantity)) return quantity;
  const seconds = quantity.per / quantity.most;
  return { ...quantity, least: seconds, most: seconds, unit: unitNamed('second') ?? null, per: null };
}

/** "At most 10 MB" and "at most 25 MB" overlap, but each is a proposal for the same limit. */
function satisfiable(a: Quantity, b: Quantity): boolean {
  const sameSide =
    (a.least === -Infinity && b.least === -Infinity) || (a.most === Infinity && b.most === Infinity);
  const setsLimit = sameSide && !isExact(a) && !isExact(b) && (a.unit ?? b.unit)?.measure !== 'duration';
  return setsLimit ? equal(a, b) : overlap(a, b);
}
