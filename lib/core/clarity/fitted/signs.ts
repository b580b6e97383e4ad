import { stem } from '../../language/stem';
import { sumOf } from '../../numbers';
import { matches } from '../cues';
import { isAside } from '../reading/aside';
import { asksByMood, moodOf } from '../reading/mood';
import type { Passage } from '../reading/passages';
import type { StoryType, Surface } from '../types';
import { FAULT } from '../vocabulary/faults';

/** What a fitted model sees of a request: words and marks, each with how much it counts. */
export type Signs = readonly { name: string; amount: number }[];

export const signsNamed = (names: readonly string[], amount: number): Signs =>
  names.map((name) => ({ name, amount }));

/** A text has said by then what it is about. */
const MOST_PASSAGES = 24;
/** In a text with more signs than this each counts less, so that length alone makes nothing certain. */
const USUAL_SIGNS = 30;
const PROMINENT = 1.5;
const IN_AN_ASIDE = 0.3;
const OF_THE_WHOLE = 3;

export const isTriple = (term: string) => term.indexOf(' ') < term.lastIndexOf(' ');

function scaled(signs: Signs): Signs {
  const share = Math.min(1, Math.sqrt(USUAL_SIGNS / signs.length));
  return [
    { name: '#any', amount: 1 },
    ...signs.map(({ name, amount }) => ({ name, amount: amount * share })),
  ];
}

/** A text's words, the same with its pairs of words, and the sentences in which the writer makes their point. */
export function outlineOf(passages: readonly Passage[]) {
  const read = passages
    .filter(({ terms }) => !matches(terms, ['#record|#unfilled|#unticked']))
    .slice(0, MOST_PASSAGES)
    .map((passage) => {
      const isBeside = isAside(passage);
      const isPoint =
        !isBeside && !matches(passage.terms, ['#block|#section|#environment|#numbered|#reproduce']);
      return {
        ...passage,
        isBeside,
        mood: isPoint ? moodOf(passage) : null,
        asks: isPoint && asksByMood(passage),
      };
    });
  const points = read.flatMap(({ mood, asks, tokens }) =>
    mood ? [{ mood: `#${mood}`, asks, opener: stem(tokens[0]?.lower ?? '') }] : [],
  );
  const opening = read.find(({ mood }) => mood);
  const amounts = new Map<string, number>();
  for (const passage of read) {
    const usual = passage.isBeside ? IN_AN_ASIDE : 1;
    const amount = passage.asks || passage === opening ? PROMINENT : usual;
    for (const term of passage.terms) {
      if (!isTriple(term) && amount > (amounts.get(term) ?? 0)) amounts.set(term, amount);
    }
  }
  const phrases = Array.from(amounts, ([name, amount]) => ({ name, amount }));
  const words = phrases.filter(({ name }) => !name.includes(' '));
  const complains = read.some(({ mood, terms }) => mood === 'description' || matches(terms, [FAULT]));
  return {
    words: scaled(words),
    phrases: scaled(phrases),
    points,
    complains,
    length: sumOf(read, ({ tokens }) => tokens.length),
  };
}

export type Outline = ReturnType<typeof outlineOf>;

/** Without punctuation, which would make every well-bracketed specification one about a library. */
export function signsOfSurface(outline: Outline): Signs {
  return outline.words.filter(({ name }) => /\w/.test(name));
}

/** A type also shows in how things are said: pairs of words, and each sentence's mood and first word. */
export function signsOfType(outline: Outline): Signs {
  const { points } = outline;
  const moods = points.map(({ mood }) => mood);
  const marks = [
    ...points.flatMap(({ mood, opener }) => [mood, `#opens:${opener}`]),
    ...points.slice(0, 1).flatMap(({ mood, opener }) => [`#first:${mood}`, `#first:${opener}`]),
    ...(points.every(({ asks }) => !asks)
      ? [`#only:${moods.includes('#description') ? 'tells' : 'names'}`]
      : []),
    `#last:${moods.at(-1)}`,
  ];
  return [...outline.phrases, ...signsNamed([...new Set(marks)], PROMINENT)];
}

/** What is worth asking hangs on what the request is about, and on how much it says. */
export function signsOfQuestions(outline: Outline, type: StoryType, surface: Surface | null): Signs {
  const marks = [`#type:${type}`, `#on:${surface}`, `#length:${Math.round(Math.log2(1 + outline.length))}`];
  return [...outline.words, ...signsNamed(marks, OF_THE_WHOLE)];
}
