import { amountStart, findBoundAfter, findBoundBefore, meantBound, type Bound } from './bounds';
import { readNumber, withHalf, type Found } from './numbers';
import { phraseFinder } from '../phrases';
import { unitNamed, type Unit } from './units';

/** The amounts that an answer accepts, in its unit. For an exact value the least and the most are equal. */
export interface Quantity {
  least: number;
  most: number;
  /** "More than" and "under" leave out the limit itself. */
  strict: boolean;
  /** Null for a bare number, which takes the unit of whatever it is compared with. */
  unit: Unit | null;
  /** The period of a rate, in seconds. */
  per: number | null;
}

const NOT_A_NOUN = new Set(
  'and or to per a an each every then for in of at if by with is are but not only please max min maximum minimum tops'.split(
    ' ',
  ),
);

const PER = new Set(['per', '/', 'a', 'an', 'each', 'every']);

const exactly = (amount: number, unit?: string): Quantity => ({
  least: amount,
  most: amount,
  strict: false,
  unit: unitNamed(unit) ?? null,
  per: null,
});

const findNamedQuantity = phraseFinder<Quantity>([
  [
    'immediately, immediate, instantly, instant, right away, right now, right after, straight after, straight away, straightaway, at once, no delay, without delay, on the spot, asap, as soon as possible',
    exactly(0, 'second'),
  ],
  [
    'forever, for ever, indefinitely, never expire, never expires, no expiry, no expiration, does not expire, do not expire',
    exactly(Infinity, 'year'),
  ],
  [
    'unlimited, no limit, no limits, no cap, no maximum, without limit, any number, any size',
    exactly(Infinity),
  ],
  ['hourly, every hour, each hour', exactly(1, 'hour')],
  ['daily, every day, each day, nightly, every night, each night, overnight', exactly(1, 'day')],
  ['weekly, every week, each week', exactly(1, 'week')],
  ['every other day', exactly(2, 'day')],
  ['fortnightly, biweekly, bi weekly, every other week', exactly(2, 'week')],
  ['monthly, every month, each month', exactly(1, 'month')],
  ['quarterly, every quarter', exactly(3, 'month')],
  ['yearly, annually, every year, each year', exactly(1, 'year')],
  ['every minute', exactly(1, 'minute')],
  ['same day', { ...exactly(1, 'day'), least: -Infinity }],
  ['sub second, subsecond', { ...exactly(1, 'second'), least: -Infinity }],
  ['all of it, in full, the full amount, the whole amount', exactly(100, '%')],
  ['half', exactly(50, '%')],
  ['three nines', exactly(99.9, '%')],
  ['four nines', exactly(99.99, '%')],
  ['five nines', exactly(99.999, '%')],
]);

/** The quantities in an answer, and the tokens that are left. */
export function readQuantities(tokens: readonly string[]): { quantities: Quantity[]; rest: string[] } {
  const quantities: Quantity[] = [];
  const rest: string[] = [];
  for (let index = 0; index < tokens.length;) {
    const bounded = readBounded(tokens, index, rest);
    const found =
      bounded ?? readNamed(tokens, index) ?? readFrequency(tokens, index) ?? readTrailing(tokens, index);
    // "30 days, not 7" names the 7 only to refuse it.
    if (found && !bounded && rest.at(-1) === 'not') rest.pop();
    else if (found) add(quantities, found.value);
    else rest.push(tokens[index] ?? '');
    index = found?.end ?? index + 1;
  }
  return { quantities, rest };
}

/** The longer reading wins: "half an hour" is not "half". */
function readNamed(tokens: readonly string[], start: number): Found<Quantity> | null {
  const named = findNamedQuantity(tokens, start);
  return named && named.end >= (readNumber(tokens, start)?.end ?? 0) ? named : null;
}

/** The smaller parts of "1 hour 30 minutes", in the first part's unit. */
function withSmallerParts(tokens: readonly string[], first: Found<number>, unit: Unit | null): Found<number> {
  const number = readNumber(tokens, first.end + Number(tokens[first.end] === 'and'));
  const smaller = number && unitNamed(tokens[number.end]);
  if (
    !smaller ||
    unit?.measure !== 'duration' ||
    smaller.measure !== 'duration' ||
    smaller.factor >= unit.factor
  )
    return first;
  const rest = withSmallerParts(tokens, { value: number.value, end: number.end + 1 }, smaller);
  return { value: first.value + (rest.value * smaller.factor) / unit.factor, end: rest.end };
}

/** "At least 8, at most 64" is one range. */
function add(quantities: Quantity[], next: Quantity): void {
  const last = quantities.at(-1);
  const alike = last && (!last.unit || !next.unit || last.unit.measure === next.unit.measure);
  const [lower, upper] = last?.least === -Infinity ? [next, last] : [last, next];
  if (alike && lower?.most === Infinity && upper.least === -Infinity)
    quantities.splice(-1, 1, between(lower, upper));
  else if (!quantities.some((known) => isRepeat(known, next))) quantities.push(next);
}

function isRepeat(a: Quantity, b: Quantity): boolean {
  return a.least === b.least && a.most === b.most && a.unit?.name === b.unit?.name && a.per === b.per;
}

function between(lower: Quantity, upper: Quantity): Quantity {
  const unit = upper.unit ?? lower.unit;
  const scale = lower.unit && unit ? lower.unit.factor / unit.factor : 1;
  return { ...upper, unit, least: lower.least * scale, strict: false };
}

/** A bound and its amount. `before` holds the words so far that were no quantity. */
function readBounded(tokens: readonly string[], start: number, before: string[]): Found<Quantity> | null {
  const bound = findBoundBefore(tokens, start);
  const amount = bound && readAmount(tokens, amountStart(tokens, bound.end));
  if (!amount) return null;
  const meant = meantBound(bound.value, before, tokens.slice(amount.end, amount.end + 5));
  return { ...amount, value: withBound(amount.value, meant) };
}

/** An amount with what may follow it: the other end of a range, or a bound. */
function readTrailing(tokens: readonly string[], start: number): Found<Quantity> | null {
  const amount = readAmount(tokens, start);
  if (!amount) return null;
  const joiner = tokens[amount.end];
  const isRange = joiner === '-' || joiner === 'to' || (joiner === 'and' && tokens[start - 1] === 'between');
  const upper = isRange && readAmount(tokens, amount.end + 1);
  const range = upper && between(amount.value, upper.value);
  if (range && range.least < range.most) return { value: range, end: upper.end };

  const bound = findBoundAfter(tokens, amount.end);
  if (!bound || readAmount(tokens, bound.end)?.value.unit?.measure === (amount.value.unit?.measure ?? ''))
    return amount;
  const counted = bound.value === 'least' && !amount.value.unit && readUnit(tokens, bound.end);
  const value = withBound(counted ? { ...amount.value, unit: counted } : amount.value, bound.value);
  return { value, end: bound.end + (counted ? 1 : 0) };
}

function withBound(quantity: Quantity, bound: Bound): Quantity {
  const strict = bound === 'over' || bound === 'under';
  return {
    ...quantity,
    strict,
    ...(bound === 'least' || bound === 'over' ? { most: Infinity } : { least: -Infinity }),
  };
}

function readAmount(tokens: readonly string[], start: number): Found<Quantity> | null {
  const sign = unitNamed(tokens[start]);
  const currency = sign?.measure === 'money' ? sign : undefined;
  const number = readNumber(tokens, currency ? start + 1 : start);
  if (!number) return null;
  const inMoney = currency ?? unitNamed(tokens[number.end + 1])?.measure === 'money';
  if (inMoney && tokens[number.end] === 'm')
    Object.assign(number, { value: number.value * 1e6, end: number.end + 1 });

  const unit = currency ?? readUnit(tokens, number.end);
  const whole = withHalf(tokens, { value: number.value, end: number.end + (unit && !currency ? 1 : 0) });
  const { value, end } = withSmallerParts(tokens, whole, unit);
  const period = readPeriod(tokens, end);
  return { value: { ...exactly(value), unit, per: period?.value ?? null }, end: period?.end ?? end };
}

/** A known unit, or the noun that is counted. */
function readUnit(tokens: readonly string[], index: number): Unit | null {
  const word = tokens[index] ?? '';
  const isNoun = /^\p{L}+$/u.test(word) && !NOT_A_NOUN.has(word);
  return unitNamed(word) ?? (isNoun ? { measure: 'count', name: word, factor: 1 } : null);
}

/** "per minute", "/month", "a day", "per user per month". */
function readPeriod(tokens: readonly string[], start: number): Found<number> | null {
  if (!PER.has(tokens[start] ?? '')) return null;
  const at = PER.has(tokens[start + 2] ?? '') && !unitNamed(tokens[start + 1]) ? start + 3 : start + 1;
  const unit = unitNamed(tokens[at]);
  return unit?.measure === 'duration' ? { value: unit.factor, end: at + 1 } : null;
}

/** "Twice a day" is every 12 hours; "twice" alone is a count. */
function readFrequency(tokens: readonly string[], start: number): Found<Quantity> | null {
  const times = ['once', 'twice', 'thrice'].indexOf(tokens[start] ?? '') + 1;
  if (!times) return null;
  const period = readPeriod(tokens, start + 1);
  if (period) return { value: exactly(period.value / times / 3600, 'hour'), end: period.end };
  return times > 1 || start === tokens.length - 1 ? { value: exactly(times), end: start + 1 } : null;
}
