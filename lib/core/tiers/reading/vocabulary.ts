import { TERM_SIGNALS } from '../signals';

import { FIELD_SENSES, NEUTRAL, OBSERVABILITY, OTHER_SENSES } from '../signals/ordinary';
import { keywordKey, toWord, type Word } from '../../language/tokens';
import { PhraseBook, wordSet, type Found, type Span, type Terms } from '../../language/phrases';
import { isVague } from './vague';

const BOOK = new PhraseBook<Terms>();
for (const list of new Set([...TERM_SIGNALS.flatMap((signal) => signal.needs), NEUTRAL])) {
  BOOK.addTerms(list, list);
}

const stems = (list: string) => new Set(list.split(',').map(keywordKey));

const FIELDS = FIELD_SENSES.map(([words, field]) => ({ words: stems(words), field: stems(field) }));

const AFTER_SIGN_IN = wordSet(
  'with as to via using again and or from on after is at without twice through takes fails should i we they',
);

function inItsSense(hit: Found<Terms>, words: Word[], clause: Span): Found<Terms> {
  // "Logging in the importer" is about logs, "logging in with Google" about signing in.
  const logsSomewhere =
    words[hit.from]?.text === 'logging' &&
    words[hit.from + 1]?.text === 'in' &&
    !AFTER_SIGN_IN.has(words[hit.to]?.text ?? 'with');
  if (logsSomewhere) return { from: hit.from, to: hit.from + 1, meanings: [OBSERVABILITY] };
  const key = hit.to === hit.from + 1 ? (words[hit.from]?.stem ?? '') : '';
  const around = () => words.slice(Math.max(clause.from, hit.from - 12), Math.min(clause.to, hit.to + 12));
  const elsewhere = FIELDS.some(
    ({ words: ambiguous, field }) => ambiguous.has(key) && around().some((word) => field.has(word.stem)),
  );
  return elsewhere ? { ...hit, meanings: [OTHER_SENSES] } : hit;
}

/** "verifyAccessToken" is read as its words. Short names such as "OAuth" and "PayPal" stay whole. */
export function splitIdentifier(text: string, word: Word): Word[] {
  const written = word.text.length > 8 ? text.slice(word.start, word.end) : '';
  if (!/[a-z]{3}[A-Z][a-z]{2}/.test(written) || BOOK.at([word], 0)) return [word];
  let start = word.start;
  return written.split(/(?<=[a-z]{2})(?=[A-Z])/).map((part) => {
    start += part.length;
    return toWord(part, start - part.length);
  });
}

export function isKnownWord(text: string): boolean {
  const word = toWord(text, 0);
  return isVague([word]) || BOOK.at([word], 0) !== undefined;
}

export function findTerms(words: Word[], clause: Span): Found<Terms>[] {
  return BOOK.within(words, clause).map((hit) => inItsSense(hit, words, clause));
}
