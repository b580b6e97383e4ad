import { stem } from '../../language/stem';
import { sumOf } from '../../numbers';
import { matches } from '../cues';
import { userStory } from '../reading/clause';
import { isCommand, isDescription, isDesire, isWish } from '../reading/mood';
import type { Passage } from '../reading/passages';
import { isAside } from '../reading/stance';
import type { StoryType, Surface } from '../types';
import { FAULT } from '../vocabulary/faults';

/** What a fitted model sees of a request: words and marks, each with how much it counts. */
export type Signs = ReadonlyMap<string, number>;

type Sign = [sign: string, amount: number];

/** A text has said by then what it is about. */
const MOST_PASSAGES = 24;
/** In a text with more signs than this each counts less, so that length alone makes nothing certain. */
const USUAL_SIGNS = 30;
const PROMINENT = 1.5;
const IN_AN_ASIDE = 0.3;
const OF_THE_WHOLE = 3;
const TELLING_MOODS = ['#description', '#name'];

function moodOf(passage: Passage): string {
  if (userStory(passage.tokens)) return '#story';
  if (isDesire(passage)) return '#desire';
  if (isWish(passage)) return '#duty';
  if (isCommand(passage)) return '#command';
  return isDescription(passage) ? '#description' : '#name';
}

function scaled(signs: Sign[]): Sign[] {
  const share = Math.min(1, Math.sqrt(USUAL_SIGNS / signs.length));
  return [['#any', 1], ...signs.map(([sign, amount]): Sign => [sign, amount * share])];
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
      return { ...passage, isBeside, mood: isPoint ? moodOf(passage) : null };
    });
  const points = read.flatMap(({ mood, tokens }) =>
    mood ? [{ mood, opener: stem(tokens[0]?.lower ?? '') }] : [],
  );
  const opening = read.find(({ mood }) => mood);
  const amounts = new Map<string, number>();
  for (const passage of read) {
    const asks = passage.mood && !TELLING_MOODS.includes(passage.mood);
    const usual = passage.isBeside ? IN_AN_ASIDE : 1;
    const amount = asks || passage === opening ? PROMINENT : usual;
    for (const term of passage.terms) {
      const isTriple = term.indexOf(' ') < term.lastIndexOf(' ');
      if (!isTriple && amount > (amounts.get(term) ?? 0)) amounts.set(term, amount);
    }
  }
  const phrases = [...amounts];
  const words = phrases.filter(([term]) => !term.includes(' '));
  const complains = read.some(({ mood, terms }) => mood === '#description' || matches(terms, [FAULT]));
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
  return new Map(outline.words.filter(([sign]) => /\w/.test(sign)));
}

/** A type also shows in how things are said: pairs of words, and each sentence's mood and first word. */
export function signsOfType(outline: Outline): Signs {
  const { points } = outline;
  const moods = points.map(({ mood }) => mood);
  const marks = [
    ...points.flatMap(({ mood, opener }) => [mood, `#opens:${opener}`]),
    ...points.slice(0, 1).flatMap(({ mood, opener }) => [`#first:${mood}`, `#first:${opener}`]),
    ...(moods.every((mood) => TELLING_MOODS.includes(mood))
      ? [`#only:${moods.includes('#description') ? 'tells' : 'names'}`]
      : []),
    `#last:${moods.at(-1)}`,
  ];
  return new Map([...outline.phrases, ...marks.map((mark): Sign => [mark, PROMINENT])]);
}

/** What is worth asking hangs on what the request is about, and on how much it says. */
export function signsOfQuestions(outline: Outline, type: StoryType, surface: Surface | null): Signs {
  const marks = [`#type:${type}`, `#on:${surface}`, `#length:${Math.round(Math.log2(1 + outline.length))}`];
  return new Map([...outline.words, ...marks.map((mark): Sign => [mark, OF_THE_WHOLE])]);
}
