import type { Quantity } from '../../language/quantities/quantities';
import { comparable, equal, isExact, overlap } from '../../language/quantities/ranges';
import { unitNamed } from '../../language/quantities/units';
import { termKey } from './read';

/** Whether a figure of one answer cannot hold together with any figure of its kind in the other. */
export function differInAmount(a: Quantity[], b: Quantity[]): boolean {
  const [own, other] = inOneKind(a, b);
  const rivals = (quantity: Quantity, among: Quantity[]) =>
    among.filter((each) => countOneThing(quantity, each));
  // An answer that gives more figures of a kind than the other may well add to it.
  const hasClash = (these: Quantity[], those: Quantity[]) =>
    these.some(
      (quantity) =>
        rivals(quantity, those).length >= rivals(quantity, these).length &&
        !rivals(quantity, those).some((rival) => satisfiable(quantity, rival)),
    );
  return hasClash(own, other) || hasClash(other, own);
}

/** For two answers whose words agree. Each figure needs its partner, in the same place among those of its kind. */
export function compareQuantities(a: Quantity[], b: Quantity[]): 'same' | 'compatible' | 'range' | 'unsure' {
  const byKind = (quantities: Quantity[]) =>
    quantities.toSorted((x, y) => (x.unit?.measure ?? 'count').localeCompare(y.unit?.measure ?? 'count'));
  const [own = [], other = []] = inOneKind(a, b).map(byKind);
  const pairs = own.flatMap((quantity, index) => {
    const partner = other[index];
    return partner && countOneThing(quantity, partner) && !quantity.per === !partner.per
      ? [[quantity, partner] as const]
      : [];
  });
  if (pairs.length < Math.max(own.length, other.length)) return 'unsure';
  if (!pairs.every((pair) => satisfiable(...pair))) return 'range';
  return pairs.every((pair) => equal(...pair)) ? 'same' : 'compatible';
}

/** Nothing is known of how tries compare with retries, or kilograms with grams. */
function countOneThing(a: Quantity, b: Quantity): boolean {
  const [own, other] = [a, b].map(({ unit }) => unit?.measure === 'count' && termKey(unit.name));
  return comparable(a, b) && (!own || !other || own === other);
}

/** "Four times an hour" is compared with an interval as every 15 minutes. */
function inOneKind(a: Quantity[], b: Quantity[]): [Quantity[], Quantity[]] {
  const haveOneKind = a.some((own) => b.some((other) => comparable(own, other)));
  return haveOneKind ? [a, b] : [a.map(asInterval), b.map(asInterval)];
}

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
