import { phraseFinder } from '../phrases';
import { unitNamed } from './units';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const ORDINALS = 'third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const WORDS = new Map([
  ...SMALL.split(' ').map((word, index) => [word, index] as const),
  ...ORDINALS.map((word, index) => [word, 3 + index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + index * 10] as const),
]);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, k: 1e3, thousand: 1e3, million: 1e6, billion: 1e9 }),
);

export const NUMBER_WORDS = [...WORDS.keys(), ...SCALES.keys()];

/** "One" and the ordinals are left out: they seldom give an amount. */
export function isNumber(word: string): boolean {
  if (word === 'one' || word === 'k' || ORDINALS.includes(word)) return false;
  return /^\d|^twice$/.test(word) || WORDS.has(word) || SCALES.has(word);
}

const findIdiom = phraseFinder([
  ['half a, half an, half of a, half of an', 0.5],
  ['a quarter of an, a quarter of a, quarter of an', 0.25],
  ['a single, just one, only one, exactly one', 1],
  ['a couple of, a couple, couple of', 2],
  ['half a dozen', 6],
]);
const findHalf = phraseFinder([['and a half', 0.5]]);

/** After these, "one" stands for a thing: "the first one". */
const POINTS_AT = new Set(
  'the first last latest newest oldest new old no that this which each any another existing'.split(' '),
);

export interface Found<T> {
  value: T;
  /** The index of the first token after it. */
  end: number;
}

/** Reads a number in digits or words: "1,000", "2.5k", "twenty five", "half an", or the "a" of "a week". */
export function readNumber(tokens: readonly string[], start: number): Found<number> | null {
  const first = findIdiom(tokens, start) ?? readFirstWord(tokens, start);
  if (!first) return null;
  let { value, end } = first;
  let total = 0;
  for (; ; end++) {
    const word = tokens[end] ?? '';
    const scale = SCALES.get(word);
    const added = WORDS.get(word) ?? Infinity;
    const room = value % 100 === 0 ? 100 : 10;
    if (scale && scale >= 1000) [total, value] = [total + value * scale, 0];
    else if (scale) value *= scale;
    else if (value % 10 === 0 && total + value >= 20 && added < room) value += added;
    else if (!(word === 'and' && SCALES.has(tokens[end - 1] ?? '') && WORDS.has(tokens[end + 1] ?? '')))
      break;
  }
  return withHalf(tokens, { value: total + value, end });
}

/** Adds the half of "one and a half days" or "an hour and a half". */
export function withHalf(tokens: readonly string[], number: Found<number>): Found<number> {
  const half = findHalf(tokens, number.end);
  return half ? { value: number.value + half.value, end: half.end } : number;
}

function readFirstWord(tokens: readonly string[], start: number): Found<number> | null {
  const [word = '', next = '', afterNext = '.'] = tokens.slice(start, start + 3);
  const end = start + 1;
  if (/^\d/.test(word)) return Number.isFinite(readDigits(word)) ? { value: readDigits(word), end } : null;
  if (word === 'a' || word === 'an') {
    const isOrdinal = next === 'second' && /^\p{L}/u.test(afterNext);
    return SCALES.has(next) || (next.length > 2 && unitNamed(next) && !isOrdinal) ? { value: 1, end } : null;
  }
  const value = WORDS.get(word);
  return value === undefined || (value === 1 && POINTS_AT.has(tokens[start - 1] ?? ''))
    ? null
    : { value, end };
}

/** Groups of three are thousands, whichever sign parts them; any other last group is the fraction. */
function readDigits(digits: string): number {
  if (/^[1-9]\d{0,2}(?:[,']\d{3})+$|^[1-9]\d{0,2}(?:\.\d{3})*\.\d00$/.test(digits))
    return Number(digits.replace(/\D/g, ''));
  const groups = digits.split(/\D/);
  const fraction = groups.length > 1 ? groups.pop() : '0';
  return Number(`${groups.join('')}.${fraction}`);
}
