import { stem } from './stem';

/** A word or a punctuation mark. Compounds such as "sign-in", "v1.2" and "10,000" are one token. */
export interface Token {
  text: string;
  lower: string;
  /** False for punctuation. */
  isWord: boolean;
  start: number;
  end: number;
}

/** One part of a token, as phrases are matched: "sign-in" has two. */
export interface Word {
  /** In lower case, without apostrophes. */
  text: string;
  stem: string;
  start: number;
  end: number;
}

// Scripts written without spaces are read a character at a time, so that a team's words match inside them.
const UNSPACED = '\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff';
const ANY_LETTERS = `(?:[${UNSPACED}]|[\\p{L}\\p{N}](?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])*)`;

/** Unicode classes take milliseconds to compile, and most texts do without them. */
function scanner(source: (letters: string) => string): (text: string) => Iterable<RegExpExecArray> {
  const ascii = new RegExp(source('[a-z\\d]+'), 'gi');
  let any: RegExp | undefined;
  return (text) =>
    text.matchAll(/[^\0-\x7f]/.test(text) ? (any ??= new RegExp(source(ANY_LETTERS), 'giu')) : ascii);
}

const findTokens = scanner(
  (letters) => `(${letters}(?:(?:[-'’_./+&]|(?<=\\d),(?=\\d))${letters})*(?:(?<=s)['’](?= ))?)|[<>]=|\\S`,
);
const findWords = scanner((letters) => `${letters}(?:['’][a-z]{1,2}\\b)?`);

export function tokenize(text: string, offset = 0): Token[] {
  return Array.from(findTokens(text), ({ 0: written, 1: word, index }) => ({
    text: written,
    lower: written.toLowerCase().replaceAll('’', "'"),
    isWord: word !== undefined,
    start: offset + index,
    end: offset + index + written.length,
  }));
}

export function toWord(written: string, start: number): Word {
  const end = start + written.length;
  const lower = written.toLowerCase();
  if (!lower.includes("'") && !lower.includes('’')) return { text: lower, stem: stem(lower), start, end };
  const base = lower.replace(/['’](?:s|re|ll|ve)$|['’]/, '');
  return { text: lower.replace(/['’](?:re|ll|ve)$|['’]/, ''), stem: stem(base), start, end };
}

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const found of findWords(text)) words.push(toWord(found[0], found.index));
  return words;
}

/** A keyword such as "C++" or ".NET", whose signs tell it from a plain word. */
export function hasSigns(keyword: string): boolean {
  return /[+#$@&%]|(?:^|\s)\.\w/.test(keyword);
}

/** Two keywords with the same key match the same texts: "Ledger entries" and "ledger entry". */
export function keywordKey(keyword: string): string {
  if (hasSigns(keyword)) return keyword.trim().toLowerCase();
  return splitWords(keyword)
    .map((word) => word.stem)
    .join(' ');
}
