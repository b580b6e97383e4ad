import { formatCount } from '../../text';
import type { Quantity } from './quantities';
import { TOLERANCE, type Unit } from './units';

const ROUNDING_ERROR = 1e-9;

export const isExact = (quantity: Quantity) => quantity.least === quantity.most;

/** Whether two quantities measure the same thing. */
export function comparable(a: Quantity, b: Quantity): boolean {
  return !a.unit || !b.unit || a.unit.measure === b.unit.measure;
}

/** The ends of a quantity in the unit and period of another. */
export function endsAs(quantity: Quantity, other: Quantity): [least: number, most: number] {
  const units = quantity.unit && other.unit ? quantity.unit.factor / other.unit.factor : 1;
  const periods = quantity.per && other.per ? other.per / quantity.per : 1;
  return [quantity.least * units * periods, quantity.most * units * periods];
}

/** Whether some amount satisfies both. */
export function overlap(a: Quantity, b: Quantity): boolean {
  if (differentCurrencies(a.unit, b.unit)) return false;
  const [least, most] = endsAs(b, a);
  const [from, to] = [Math.max(a.least, least), Math.min(a.most, most)];
  if (!close(from, to, a, b)) return from < to;
  const excludedByA = a.strict && [a.least, a.most].some((end) => close(end, from, a, b));
  const excludedByB = b.strict && [least, most].some((end) => close(end, from, a, b));
  return !excludedByA && !excludedByB;
}

/** Whether they accept the same amounts, give or take the limit itself. */
export function equal(a: Quantity, b: Quantity): boolean {
  const [least, most] = endsAs(b, a);
  return !differentCurrencies(a.unit, b.unit) && close(a.least, least, a, b) && close(a.most, most, a, b);
}

function close(first: number, second: number, a: Quantity, b: Quantity): boolean {
  if (!Number.isFinite(first) || !Number.isFinite(second)) return first === second;
  const acrossUnits = (a.unit && b.unit && a.unit.factor !== b.unit.factor && TOLERANCE[a.unit.measure]) || 0;
  const tolerance = acrossUnits || (a.per && b.per && a.per !== b.per ? TOLERANCE.duration : ROUNDING_ERROR);
  return Math.abs(first - second) <= Math.min(Math.abs(first), Math.abs(second)) * tolerance;
}

function differentCurrencies(a: Unit | null, b: Unit | null): boolean {
  return a?.measure === 'money' && b?.measure === 'money' && a.factor === b.factor && a.name !== b.name;
}

const PERIODS = new Map([
  [1, 'second'],
  [60, 'minute'],
  [3600, 'hour'],
  [86_400, 'day'],
  [7 * 86_400, 'week'],
  [30 * 86_400, 'month'],
  [365 * 86_400, 'year'],
]);

/** "14 days", "25 MB", "$50 per month". */
export function formatAmount(amount: number, unit: Unit | null, per: number | null): string {
  const period = PERIODS.get(per ?? 0);
  const number = Number.isInteger(amount) ? formatCount(amount) : String(Number(amount.toFixed(2)));
  return withUnit(number, unit) + (period ? ` per ${period}` : '');
}

function withUnit(number: string, unit: Unit | null): string {
  if (!unit) return number;
  if (unit.measure === 'percent') return `${number}%`;
  if (unit.measure === 'money' && unit.name.length === 1) return unit.name + number;
  const takesPlural = unit.measure !== 'count' && /^[a-z]/.test(unit.name) && number !== '1';
  return `${number} ${unit.name}${takesPlural ? 's' : ''}`;
}
