import { CONJUNCTIONS, FUNCTION_WORDS, PRONOUNS, QUESTION_WORDS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';
import { ENTITIES } from '../vocabulary/names';
import { BUILDING_VERBS, VERBS } from '../vocabulary/verbs';
import { baseVerb, isPlural, pluralOf } from '../words';
import type { Token } from '../../language/tokens';
import { behindMeans, isBareName, type Clause } from './clause';
import type { MainSentence } from './parts';
import { textOf, wordAt, type Range } from './phrases';

/** What the actor does, retold in the third person for use in questions. */
export interface Deed {
  /** With its verb first and in the base form: "delete their profile picture". */
  act: string;
  object: string | null;
  /** The request names a thing to build, not what its user does, so `act` is only "use" it. */
  isFeature: boolean;
}

type Tokens = readonly Token[];

const THIRD_PERSON = new Map(
  Object.entries({
    i: 'they',
    we: 'they',
    me: 'them',
    us: 'them',
    my: 'their',
    our: 'their',
    myself: 'themselves',
    "i'm": "they're",
    "i've": "they've",
    am: 'are',
  }),
);
/** Verbs that are the system's, or that cannot be done, with what the person does in their place. */
const RECEIVING = new Map(
  Object.entries({ show: 'see', display: 'see', send: 'get', offer: 'get', give: 'get' }),
);
const KNOWING = wordSet('know understand learn');
const NOT_DEEDS = wordSet(
  'want wants need needs like love wish expect require prefer have be ensure sure confident certain asking asked benefit',
);
const SYSTEM_DEEDS = wordSet('remember work');
const DETAIL_OPENERS = wordSet(
  'that by using via without i after before within with is are automatically easily quickly',
);
/** Words after the verb. Beyond that, the deed is cut back to its object. */
const LONGEST_DEED = { phrase: 6, clause: 12 };

function retold(tokens: Tokens, { from, to }: Range): string {
  const words = tokens
    .slice(from, to)
    .map((token) => ({ ...token, text: THIRD_PERSON.get(token.lower) ?? token.text }));
  return textOf(words, { from: 0, to: words.length });
}

/** Lowers a capital that only the start of a sentence put there. Names keep theirs. */
function lowerFirst(phrase: string): string {
  const [first = '', ...rest] = phrase.toLowerCase().split(' ');
  const isCommon = rest.length > 0 || isPlural(first) || ENTITIES.has(first) || baseVerb(first);
  return isCommon && /^\p{Lu}\p{Ll}+(?: \p{Ll}+)*$/u.test(phrase) ? phrase.toLowerCase() : phrase;
}

function objectOf(tokens: Tokens, range: Range | null): string | null {
  const first = wordAt(tokens, range?.from ?? -1);
  if (!range || PRONOUNS.has(first) || QUESTION_WORDS.has(first) || /^(?:ability|way)$/.test(first))
    return null;
  return lowerFirst(
    retold(tokens, range).replace(
      /^(?:all|each|any|every|some|another|several|many|multiple|more than one) /i,
      '',
    ),
  );
}

/** What follows the verb: its object, and what completes that if it is short, as "to a collection" does. */
function complement(tokens: Tokens, from: number, verb: Range, object: Range | null): string {
  const least = object?.to ?? Math.max(from, verb.to);
  const isClause = tokens
    .slice(from, Math.max(least, from + 1))
    .some(({ lower }) => QUESTION_WORDS.has(lower) || lower === 'that');
  const longest = isClause ? LONGEST_DEED.clause : LONGEST_DEED.phrase;
  const stops = (at: number) => {
    const [word, next] = [wordAt(tokens, at), wordAt(tokens, at + 1)];
    if (!tokens[at]?.isWord || word === 'so' || word === 'because' || `${word} ${next}` === 'in order')
      return true;
    const isPurpose = word === 'to' && VERBS.has(next);
    return (
      !isClause &&
      (isPurpose || CONJUNCTIONS.has(word) || QUESTION_WORDS.has(word) || DETAIL_OPENERS.has(word))
    );
  };
  let end = least;
  while (!stops(end) && end - from <= longest) end++;
  if (end - from > longest && isClause) return `the ${objectOf(tokens, object) ?? 'information'}`;
  if (end - from > longest) end = least;
  while (
    !isClause &&
    end > least &&
    FUNCTION_WORDS.has(wordAt(tokens, end - 1)) &&
    !PRONOUNS.has(wordAt(tokens, end - 1))
  )
    end--;
  return retold(tokens, { from, to: end });
}

/** Of "create, edit and delete my invoices", the first verb stands for all. */
function complementStart(tokens: Tokens, verb: Range, object: Range | null): number {
  if (!object || !/^(?:and|or|and\/or|[,/(])$/.test(wordAt(tokens, verb.to))) return verb.from + 1;
  return object.from - Number(/^(?:an?|the|my|our|their)$/.test(wordAt(tokens, object.from - 1)));
}

function needsArticle(tokens: Tokens, { from, to }: Range): boolean {
  const phrase = textOf(tokens, { from, to });
  return /^\p{Ll}/u.test(phrase) && !FUNCTION_WORDS.has(wordAt(tokens, from)) && pluralOf(phrase) !== phrase;
}

function actOf(tokens: Tokens, { form, actor, object }: Clause, verb: Range): string {
  if (wordAt(tokens, verb.from - 1) === 'be') return `get ${wordAt(tokens, verb.from)}`;
  const written = wordAt(tokens, verb.from).split('/')[0] ?? '';
  const base = /(?:s|ing)$/.test(written) ? (baseVerb(written) ?? written) : written;
  const isRecipientFirst = actor && object && actor.from > verb.from && actor.to <= object.from;
  const isToMe = form === 'order' && /^(?:me|us)$/.test(wordAt(tokens, verb.to)) && RECEIVING.has(base);
  const from = isRecipientFirst ? actor.to : complementStart(tokens, verb, object) + Number(isToMe);
  const received = form === 'order' && RECEIVING.get(base);
  // Titles drop their articles: "Show warning when…".
  const article = form === 'order' && object?.from === from && needsArticle(tokens, object) ? 'the ' : '';
  const rest = complement(tokens, from, verb, object);
  if (received && QUESTION_WORDS.has(wordAt(tokens, from))) return `${received} ${rest}`;
  if (received && object) return `${received} ${article}${retold(tokens, { from, to: object.to })}`;
  if (KNOWING.has(base)) return `look up ${rest.replace(/^about /, '').replace(/^(?:that|if) /, 'whether ')}`;
  return `${base} ${article}${rest}`.trim();
}

export function deedOf(main: MainSentence | null): Deed {
  const tokens = main?.passage.tokens ?? [];
  const clause = main && behindMeans(tokens, main.clause);
  // What a remark is about is too uncertain to build questions on.
  const isRemark = clause?.form === 'report' && !isBareName(tokens, clause);
  const isTold = clause?.actor && clause.actor === clause.object;
  const object = isRemark || isTold ? null : objectOf(tokens, clause?.object ?? null);
  const feature = { act: object ? `use the ${object}` : 'use this feature', object, isFeature: true };
  const verb = clause?.verb;
  if (!verb) return feature;
  const word = wordAt(tokens, verb.from);
  if (clause.form === 'order' && (BUILDING_VERBS.has(word) || wordAt(tokens, verb.to - 1) === 'limit')) {
    const hasNoArticle = object && clause.object?.from === verb.to && !isPlural(object);
    return hasNoArticle ? { ...feature, act: `use ${object}` } : feature;
  }
  const isSubjectFirst = clause.object && clause.object.from < verb.from;
  const isNoDeed =
    NOT_DEEDS.has(word) ||
    NOT_DEEDS.has(wordAt(tokens, verb.to - 1)) ||
    (word === 'make' && !object) ||
    (clause.form === 'order' && SYSTEM_DEEDS.has(word));
  const passive = isSubjectFirst && clause.form === 'story' && object && baseVerb(word);
  if (passive) return { act: `${passive} the ${object}`, object, isFeature: false };
  if (clause.form === 'report' || isSubjectFirst || isNoDeed || isTold) return feature;
  return { act: actOf(tokens, clause, verb), object, isFeature: false };
}
