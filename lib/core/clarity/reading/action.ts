import { PREPOSITIONS, PRONOUNS, QUESTION_WORDS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';
import { VERBS } from '../vocabulary/verbs';
import { behindMeans } from './clause';
import type { MainSentence } from './parts';
import { textOf, wordAt, type Range } from './phrases';

/** What the actor does, in the third person. A part is null unless the sentence says it plainly. */
interface Action {
  /** With its verb first and in the base form: "delete their profile picture". */
  act: string | null;
  object: string | null;
}

const NOT_ACTIONS = wordSet(
  'want need like love wish expect require prefer have be ensure know understand make ask',
);
const LONGEST_OBJECT = 4;

export function actionOf(main: MainSentence | null): Action {
  const unsure = { act: null, object: null };
  if (!main) return unsure;
  const { tokens } = main.passage;
  const { form, actor, verb, object } = behindMeans(tokens, main.clause);
  if (form !== 'story' || !verb) return unsure;
  const between = tokens.slice(actor?.to, verb.from).map(({ lower }) => lower);
  const hasSubject = actor
    ? actor.from < verb.from && (between.includes('i') || !between.includes('who'))
    : between.includes('i');
  if (!hasSubject || between.some((word) => /^(?:not|cannot|can't|don't|never)$/.test(word))) return unsure;
  const word = wordAt(tokens, verb.from);
  const isInfinitive =
    VERBS.has(word) || (wordAt(tokens, verb.from - 1) === 'to' && !/(?:ed|ing|s)$/.test(word));
  if (!isInfinitive || NOT_ACTIONS.has(word) || wordAt(tokens, verb.from - 1) === 'be') return unsure;

  const retold = ({ from, to }: Range) => {
    const words = tokens.slice(from, to).map((token) => ({
      ...token,
      text: /^(?:my|our)$/.test(token.lower) ? 'their' : token.text,
    }));
    return textOf(words, { from: 0, to: words.length });
  };
  const words = tokens.slice(verb.to, object?.to ?? verb.to + 1);
  const isPlain = words.every(
    ({ isWord, lower }) => isWord && !PRONOUNS.has(lower) && !QUESTION_WORDS.has(lower),
  );
  if (object && isPlain && object.to - object.from <= LONGEST_OBJECT && object.from - verb.to <= 3) {
    const noun = retold(object).replace(/^(?:all|each|any|every|some|another|several|many|multiple) /i, '');
    return { act: retold({ from: verb.from, to: object.to }), object: noun };
  }
  const next = tokens[verb.to];
  const standsAlone = !object && (!next?.isWord || PREPOSITIONS.has(next.lower) || next.lower === 'so');
  return { act: standsAlone ? retold(verb) : 'do this', object: null };
}
