import { ADVERBS, FUNCTION_WORDS } from '../language/function-words';
import { wordSet } from '../language/phrases';
import { isNumber } from '../language/quantities/numbers';
import { unitNamed } from '../language/quantities/units';
import { stem } from '../language/stem';
import { tokenize, type Token } from '../language/tokens';
import { memoize } from '../memoize';
import { MASS_NOUNS, NOT_ADVERBS } from './vocabulary/grammar';
import { VERBS } from './vocabulary/verbs';

export const singular = memoize((word) => {
  if (/(?:ss|us|is|ics|ews|eries)$/i.test(word) && !/queries$|deliveries$/i.test(word)) return word;
  if (/(?:ss|sh|[^a]ch|oach|x|tus)es$/i.test(word)) return word.slice(0, -2);
  return word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..)s$/, '');
});

export function isPlural(word: string): boolean {
  return singular(word) !== word || /^(?:people|children)$/i.test(word);
}

/** The -s form: a noun's plural or a verb's third person. */
export function withS(word: string): string {
  const irregular = new Map(
    Object.entries({ have: 'has', be: 'is', do: 'does', go: 'goes', undo: 'undoes' }),
  );
  if (/(?:s|sh|ch|x|z)$/.test(word)) return `${word}es`;
  return irregular.get(word) ?? `${word.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

export function pluralOf(phrase: string): string {
  const last = phrase.split(' ').at(-1) ?? '';
  if (isPlural(last) || MASS_NOUNS.has(last.toLowerCase()) || last.endsWith('ing')) return phrase;
  return last === 'person' ? phrase.replace(/person$/, 'people') : withS(phrase);
}

export function withIng(verb: string): string {
  const doubles =
    /(?:^|-)[^aeiou]*[aeiou][bdgmnprt]$|(?:mit|fer|set|run|cur|trol|pin|tag|bug|gin|get|cel|bel|bed)$/;
  if (doubles.test(verb) && !/^(?:limit|offer|target|budget)$/.test(verb)) return `${verb}${verb.at(-1)}ing`;
  return `${verb.replace(/(?<=.[^eo])e$/, '')}ing`;
}

const VERB_BY_KEY = new Map([...VERBS].map((verb) => [stem(verb), verb]));

/** "upload" for "uploads" and "re-uploaded"; undefined for a word that is no known verb. */
export function baseVerb(lower: string): string | undefined {
  return VERBS.has(lower) ? lower : VERB_BY_KEY.get(stem(lower.slice(lower.lastIndexOf('-') + 1)));
}

export function isAdverb(lower: string): boolean {
  return ADVERBS.has(lower) || (/^\p{L}{2,}ly$/u.test(lower) && !NOT_ADVERBS.has(lower));
}

export function isContentWord({ isWord, lower }: Token): boolean {
  return isWord && !FUNCTION_WORDS.has(lower);
}

/** What a limit counts, where it has no unit. */
const COUNTED =
  wordSet(`character char digit letter word px pixel fps rps row item time attempt retry user request
  file record result line page decimal`);

/** "5mb" and "two-day" in their parts; null for a word that starts with no number. */
const partsOfNumber = memoize((word) => {
  const parts = word.split(/-|(?<=\d)(?=[a-z])/);
  return parts[0] === 'one' || isNumber(parts[0] ?? '') ? parts : null;
});

/** Whether a number with a unit starts at `index`: "200 ms", "5MB", "two seconds", "$10", "10,000 active users". */
export function isMeasure(tokens: readonly Token[], index: number): boolean {
  const parts = partsOfNumber(tokens[index]?.lower ?? '');
  if (!parts) return false;
  const [first, ...joined] = parts;
  if (/^[$€£]$/.test(tokens[index - 1]?.lower ?? '')) return true;
  const following = tokens.slice(index + 1, index + (first === 'one' ? 2 : 3)).map((token) => token.lower);
  return [...joined, ...following].some((word) => unitNamed(word) ?? COUNTED.has(singular(word)));
}

export function contentKeys(text: string): Set<string> {
  return new Set(
    tokenize(text)
      .filter(isContentWord)
      .map(({ lower }) => stem(lower)),
  );
}
