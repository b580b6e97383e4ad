import { ARTICLES } from '../../language/function-words';
import { unitNamed } from '../../language/quantities/units';
import { readMeaning, termKey, type Meaning } from './read';
import { EMPTY_WORDS } from './vocabulary';

/** The figures that are read with all of their characters. "007", "1.10", "1.2.3" and "-5" are not among them. */
const MONEY = String.raw`[$€£¥₹] ?\d+(?:[.,]\d+)*`;
const NUMBER = String.raw`(?:\d\d?:\d\d|[1-9]\d{0,2}(?:,\d{3})+|(?:0|[1-9]\d*)(?:[.,]\d*[1-9])?)`;
const FIGURE = `(?:${MONEY}|${NUMBER})`;
const AMOUNT = new RegExp(
  String.raw`(?<!\S)(?:[<>≤≥]=? ?)?${FIGURE}(?:[-–]${FIGURE}|(?:[dhm]\d+)+)?(?:\+| ?[%$€£])?-?([a-z]*)(?:/([a-z]+))?(?!\S)`,
  'gi',
);
const RATE = /(?<=\p{L})\/(?=(?:second|minute|hour|day|week|month|year)\b)/gu;
const PUNCTUATION = /(?<=[\p{L}\d+#)%$€£])[.,;:!?](?!\S)/gu;
const PLAIN_WORD = /^[\p{Ll}\p{Lo}\p{M}]+(?:[-'’]\p{Ll}+)*$/u;
const CAPITALS = /^(?:\p{Lu}+|\p{Lu}\p{Ll}+)$/u;
const OPENING_CAPITAL = /(?<=^\s*|[.!?]\s+|\n\s*)\p{Lu}(?=[-'’\p{Ll}]*[.,;:!?]?(?!\S))|\bI\b/gu;

const lower = (piece: string) => piece.toLowerCase();

/** A text without what no reader would call a difference: spacing, a sentence's capital and the last full stop. */
export function asWritten(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .replace(OPENING_CAPITAL, (capital) => capital.toLowerCase())
    .replace(/\s/g, ' ')
    .trim()
    .replace(/(?<=[\p{L}\d])[.!]$/u, '');
}

/**
 * Reading an answer throws away signs, capitals, small words, its reason and the end of a long text.
 * Two answers whose readings agree may still differ there: "C" and "C++".
 */
export function differInUnread(first: string, second: string): boolean {
  const [a, b] = [readMeaning(first), readMeaning(second)];
  if (a.isCutShort || b.isCutShort || differInReason(a, b) || differInSmallWords(a, b)) return true;
  const [own, other] = [piecesOf(first), piecesOf(second)];
  const names = new Set([...namesAmong(own, a), ...namesAmong(other, b)].map(lower));
  const named = (pieces: string[]) =>
    pieces
      .map(lower)
      .filter((piece) => names.has(piece))
      .join(' ');
  return named(own) !== named(other) || differInCase(first, second) || differInCase(second, first);
}

/** Whether a word in the midst of a text has a capital: "in the US". */
export function hasName(text: string): boolean {
  return /\p{Ll}/u.test(text) && piecesOf(text).some((piece) => CAPITALS.test(piece));
}

/** What stands between spaces, without the figures and a sentence's punctuation. */
function piecesOf(text: string): string[] {
  return asWritten(text)
    .replace(PUNCTUATION, '')
    .replace(AMOUNT, '$1 $2')
    .replace(RATE, ' ')
    .split(' ')
    .filter(Boolean);
}

/** Whatever is no plain word counts letter for letter, unless it was read as something else: "EUR", "👍". */
function namesAmong(pieces: string[], { stance, wordsBesideAmounts }: Meaning): string[] {
  return pieces.filter((piece) => {
    if (CAPITALS.test(piece)) return wordsBesideAmounts.includes(piece.toLowerCase());
    return !PLAIN_WORD.test(piece) && !(stance && /^(?:\p{Emoji_Presentation}|\+1)$/u.test(piece));
  });
}

/** "10 mb" is a lazy "10 MB", but "10 Mb" is another unit. */
function differInCase(first: string, second: string): boolean {
  const isLazy = (a: string, b: string) =>
    a.length > 1 && unitNamed(a.toLowerCase()) && [a, b].every((each) => /^(?:[a-z]+|[A-Z]+)$/.test(each));
  const spellings = new Map(piecesOf(second).map((piece) => [lower(piece), piece]));
  return piecesOf(first).some((piece) => {
    const spelling = spellings.get(lower(piece)) ?? piece;
    // A name that opens a sentence has lost its capital along with the sentence's.
    const opens = (name: string, text: string) =>
      /^\p{Lu}\p{Ll}+$/u.test(name) && text.trim().startsWith(name);
    const isAlike =
      spelling === piece || opens(piece, second) || opens(spelling, first) || isLazy(piece, spelling);
    return !isAlike && !(piece.length > 1 && readMeaning(piece).stance);
  });
}

/** One answer may end on a reason. A further clause may be a condition, and two reasons may be two cases. */
function differInReason({ reason: a }: Meaning, { reason: b }: Meaning): boolean {
  if (a.join(' ') === b.join(' ')) return false;
  return (a.length > 0 && b.length > 0) || /[,;.:] \S|\b(?:but|unless|except)\b/.test([...a, ...b].join(' '));
}

/** Where only small words tell two answers apart, they are the point. An opening may be left out: "by email". */
function differInSmallWords(a: Meaning, b: Meaning): boolean {
  const [own = [], other = []] = [a, b].map(({ words }) =>
    words.filter((word) => /^[\p{L}\d]/u.test(word) && !ARTICLES.has(word) && word !== 'only'),
  );
  const content = (words: string[]) =>
    [...new Set(words.filter((word) => !EMPTY_WORDS.has(word)).map(termKey))].join(' ');
  if (content(own) !== content(other) || a.terms.size + a.quantities.length === 0) return false;
  const [shorter = [], longer = []] = [own, other].toSorted((x, y) => x.length - y.length);
  const opening = longer.slice(0, longer.length - shorter.length);
  return (
    /^(?:and|or)$/.test(opening.at(-1) ?? '') ||
    !opening.every((word) => EMPTY_WORDS.has(word)) ||
    shorter.some((word, index) => termKey(word) !== termKey(longer[opening.length + index] ?? ''))
  );
}
