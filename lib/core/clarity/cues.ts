import { isMeasure } from './words';
import { isNumber } from '../language/quantities/numbers';
import { tokenize, type Token } from '../language/tokens';
import { stem } from '../language/stem';
import { memoize } from '../memoize';
import { ENTITIES, PLATFORMS, ROLES, SERVICES, TECHNOLOGIES } from './vocabulary/names';

/**
 * A cue says what a sentence must hold: `password & at least|#measure & !reset`. Every group between `&` must
 * match, by one of its phrases; a group after `!` must not. Phrases have up to three words, in any inflection.
 * Cues are not regular expressions, so a team can write them and none can be slow.
 */
export type Cue = string;

/** The words, phrases and `#marks` of a text, as cues look them up. */
export type Terms = ReadonlySet<string>;

const MARKED_WORDS = Object.entries({
  '#entity': ENTITIES,
  '#role': ROLES,
  '#service': SERVICES,
  '#technology': TECHNOLOGIES,
  '#platform': PLATFORMS,
});
const MARK_BY_KEY = new Map(
  MARKED_WORDS.flatMap(([mark, words]) => [...words].map((word) => [stem(word), mark] as const)),
);

const OF_A_SERVICE = new Set(['api', 'integration', 'webhook', 'webhooks']);

const keysOfWord = memoize((word) =>
  (word.length > 1 ? word.split(/[-_/]|(?<=\d)(?=[a-z])/) : [word]).map(stem),
);

function keysOf(tokens: readonly Token[]): string[] {
  const keys: string[] = [];
  for (const { lower } of tokens) for (const key of keysOfWord(lower)) keys.push(key);
  return keys;
}

export function termsOf(tokens: readonly Token[], marks: readonly string[] = []): Terms {
  const terms = new Set(marks);
  const keys = keysOf(tokens);
  keys.forEach((key, index) => {
    terms.add(key);
    if (index > 0) terms.add(`${keys[index - 1]} ${key}`);
    if (index > 1) terms.add(`${keys[index - 2]} ${keys[index - 1]} ${key}`);
    const mark = MARK_BY_KEY.get(key);
    if (mark) terms.add(mark);
  });
  tokens.forEach(({ lower }, index) => {
    // No list holds every service, but "the Acme API" names one.
    const isNamed = () => /^\p{Lu}\p{Ll}/u.test(tokens[index]?.text ?? '') && tokens[index - 1]?.isWord;
    if (OF_A_SERVICE.has(tokens[index + 1]?.lower ?? '') && isNamed()) terms.add('#service');
    if (isNumber(lower)) terms.add('#number');
    if (isMeasure(tokens, index)) terms.add('#measure');
    if (lower === '"' || lower === '“') terms.add('#quote');
    if (/^[$€£]$/.test(lower) && isNumber(tokens[index + 1]?.lower ?? '')) terms.add('#money');
  });
  return terms;
}

export function termsOfText(text: string): Terms {
  return termsOf(tokenize(text));
}

interface Group {
  wanted: boolean;
  phrases: ReadonlySet<string>;
}

const MOST_COMPILED = 5000;
const compiled = new Map<Cue, Group[]>();

function compile(cue: Cue): Group[] {
  const known = compiled.get(cue);
  if (known) return known;
  const groups = cue.split('&').map((group) => ({
    wanted: !group.trim().startsWith('!'),
    phrases: new Set(
      group
        .trim()
        .replace(/^!/, '')
        .split('|')
        .map((phrase) => phrase.trim())
        .map((phrase) => (phrase.startsWith('#') ? phrase : keysOf(tokenize(phrase)).join(' '))),
    ),
  }));
  if (compiled.size >= MOST_COMPILED) compiled.clear();
  compiled.set(cue, groups);
  return groups;
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  if (a.size > b.size) return overlap(b, a);
  for (const phrase of a) if (b.has(phrase)) return true;
  return false;
}

export function matches(terms: Terms, cues: readonly Cue[] = []): boolean {
  return cues.some((cue) => compile(cue).every(({ wanted, phrases }) => overlap(terms, phrases) === wanted));
}

/** How many different phrases of the cue the text holds. */
export function countMatches(terms: Terms, cue: Cue): number {
  return compile(cue).flatMap(({ phrases }) => [...phrases].filter((phrase) => terms.has(phrase))).length;
}
