import {
  ARTICLES,
  AUXILIARIES,
  CONJUNCTIONS,
  MODALS,
  POSSESSIVES,
  PREPOSITIONS,
  PRONOUNS,
  QUANTIFIERS,
  QUESTION_WORDS,
} from '../../language/function-words';
import { IRREGULAR_PARTICIPLES, PARTICLES } from '../vocabulary/grammar';
import { wordSet } from '../../language/phrases';
import { ROLES } from '../vocabulary/names';
import { NOUN_VERBS, VERBS } from '../vocabulary/verbs';
import { baseVerb, isAdverb, isMeasure, isPlural, singular } from '../words';
import type { Token } from '../../language/tokens';

/** Tokens from `from` up to, but without, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** Nouns that say little without their "of": "a list of orders". */
const PARTITIVES = wordSet(
  'number type kind sort set piece amount level part subset series lot variety range copy',
);
const TRAILING_WORDS = wordSet(`using including containing showing based related available relevant associated
  specific similar accessible visible necessary due according depending pertinent applicable responsible prior coming corresponding suitable online offline e.g i.e etc i'm i've`);
const COUNTING_WORDS = wordSet('all each any every some another');
const ADJECTIVES =
  wordSet(`new old accurate complete clear simple quick fast easy safe secure current past public private
  open large small timely relevant recent robust consistent internal external daily weekly monthly full
  other more most same different clean modern short long unique multiple single last next own further`);
const NEVER_NOUNS =
  wordSet(`appear comply respond include contain provide allow receive generate recognize send create
  get know see be remain become conform pertain belong occur`);
const COMPARATIVES = wordSet('faster quicker easier clearer bigger smaller safer');
export const LONGEST_PHRASE = 8;

export const wordAt = (tokens: readonly Token[], index: number): string => tokens[index]?.lower ?? '';

export function isDeterminer(word: string): boolean {
  return ARTICLES.has(word) || POSSESSIVES.has(word) || QUANTIFIERS.has(word);
}

export function textOf(tokens: readonly Token[], { from, to }: Range): string {
  const gap = (index: number) => index > from && tokens[index - 1]?.end !== tokens[index]?.start;
  return tokens
    .slice(from, to)
    .map((token, index) => (gap(from + index) ? ` ${token.text}` : token.text))
    .join('');
}

function isClosedClass(word: string): boolean {
  return [PREPOSITIONS, CONJUNCTIONS, MODALS, AUXILIARIES, QUESTION_WORDS, PRONOUNS].some((set) =>
    set.has(word),
  );
}

export function isOpenClass(tokens: readonly Token[], index: number): boolean {
  const word = wordAt(tokens, index);
  return Boolean(tokens[index]?.isWord) && !isClosedClass(word) && !isDeterminer(word) && !isAdverb(word);
}

function isAdjective(word: string): boolean {
  return ADJECTIVES.has(word) || /..(?:ble|ful|ive|ous|less|ical|[^e]ed)$/.test(word);
}

/** A verb or participle that follows the noun: "files stored here", "the data includes", "events occurring". */
function isVerbAfterNoun(tokens: readonly Token[], index: number): boolean {
  const [before, word, next] = [wordAt(tokens, index - 1), wordAt(tokens, index), wordAt(tokens, index + 1)];
  const isLast = !isOpenClass(tokens, index + 1);
  if (/[^e]ed$/.test(word) || IRREGULAR_PARTICIPLES.has(word)) return isLast || isPlural(before);
  if (/...ing$/.test(word)) return isPlural(before) || isDeterminer(next);
  if (isAdjective(before) || isAdverb(before)) return false;
  if (NEVER_NOUNS.has(singular(word.split('/')[0] ?? ''))) return true;
  if (baseVerb(word) && /^(?:itself|themselves|me|us|them)$/.test(next)) return true;
  if (NOUN_VERBS.has(word) && isLast && !ARTICLES.has(next))
    return isPlural(before) && ROLES.has(singular(before));
  return (
    VERBS.has(word) &&
    (ARTICLES.has(next) || POSSESSIVES.has(next) || COMPARATIVES.has(next) || (isPlural(before) && isLast))
  );
}

/** "A JPEG or PNG photo", "clear and complete data" and "searching and tracking features" are one thing each. */
function joinsModifiers(tokens: readonly Token[], index: number): boolean {
  const [before, next] = [wordAt(tokens, index - 1), wordAt(tokens, index + 1)];
  if (!isOpenClass(tokens, index + 1)) return false;
  if (/^(?:drag drop|copy paste|terms conditions|pros cons|profit loss)$/.test(`${before} ${next}`))
    return true;
  const hasNoun = isOpenClass(tokens, index + 2);
  if (wordAt(tokens, index) === ',') return hasNoun && ADJECTIVES.has(before) && isAdjective(next);
  if (isAdjective(before) || before === 'first') return !VERBS.has(next) || (hasNoun && ADJECTIVES.has(next));
  const isAcronym = /^[A-Z]{3,4}$/.test(tokens[index - 1]?.text ?? '') && !VERBS.has(next);
  return hasNoun && (isAcronym || (before.endsWith('ing') && next.endsWith('ing')));
}

/** What looks like the end of a phrase and is not: "pick up time", "last 4 digits", "other relevant files". */
function staysInPhrase(tokens: readonly Token[], index: number): boolean {
  const [before, word] = [wordAt(tokens, index - 1), wordAt(tokens, index)];
  if (!isOpenClass(tokens, index + 1)) return false;
  if (/^(?:more|less|fewer) than$|^than /.test(`${before} ${word}`)) return true;
  if (PARTICLES.has(word) || word === 'in')
    return /^(?:pick|drop|sign|log|check|follow|opt|pop|set)$/.test(before);
  if (/^\d/.test(word)) return /^(?:last|first|next|past|top)$/.test(before);
  return ADJECTIVES.has(before) && (isAdverb(word) || TRAILING_WORDS.has(word)) && !word.endsWith('ing');
}

/** "One by one", "right away", "next week", "last month": how or when, not what. */
function opensManner(tokens: readonly Token[], index: number): boolean {
  const [word, next] = [wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (word === wordAt(tokens, index + 2) && /^(?:by|to)$/.test(next)) return true;
  if (word === 'right') return /^(?:away|now|after|before|from|there)$/.test(next);
  return /^(?:next|last|straight)$/.test(word) && !ADJECTIVES.has(wordAt(tokens, index - 1));
}

/** Whether the word at `index` no longer belongs to a noun phrase that has begun. */
function endsPhrase(tokens: readonly Token[], index: number): boolean {
  const [before, word] = [wordAt(tokens, index - 1), wordAt(tokens, index)];
  if (word === 'of') return !PARTITIVES.has(singular(before));
  if (/^(?:and|or|and\/or|,)$/.test(word)) return !joinsModifiers(tokens, index);
  if (staysInPhrase(tokens, index)) return false;
  if (/^(?:of|and|or|and\/or|,)$|'s$|s'$/.test(before)) return !tokens[index]?.isWord;
  if (!isOpenClass(tokens, index) || TRAILING_WORDS.has(word) || PARTICLES.has(word)) return true;
  if (isMeasure(tokens, index) || COMPARATIVES.has(word) || opensManner(tokens, index)) return true;
  const describesBackwards = isAdjective(word) || /..[^m](?:ent|ant)$/.test(word);
  if (describesBackwards && isPlural(before) && !/^(?:table|client|content|event|agent|archive)$/.test(word))
    return true;
  return isVerbAfterNoun(tokens, index);
}

/** A name in quotes, with the noun that it names: `"Save" button`. */
function quotedName(tokens: readonly Token[], from: number): Range | null {
  if (!/^["“]$/.test(wordAt(tokens, from))) return null;
  const length = tokens.slice(from + 1, from + LONGEST_PHRASE).findIndex(({ text }) => /^["”]$/.test(text));
  return length > 0 && isOpenClass(tokens, from + length + 2) ? { from, to: from + length + 3 } : null;
}

/** The noun phrase that starts at `start`, without its article or possessive. */
export function nounPhrase(tokens: readonly Token[], start: number): Range | null {
  let from = start;
  const isSkipped = (word: string) => isDeterminer(word) || /^["“'‘`]$/.test(word);
  while (isSkipped(wordAt(tokens, from)) || (from > start && wordAt(tokens, from) === 'of')) from++;
  const named = quotedName(tokens, Math.max(start, from - 1));
  if (named) return named;
  const first = wordAt(tokens, from);
  if (PRONOUNS.has(first) && wordAt(tokens, from + 1) !== "else's") return { from, to: from + 1 };
  const isCounted = COUNTING_WORDS.has(wordAt(tokens, from - 1)) && from > start;
  if (!tokens[from]?.isWord || (isClosedClass(first) && !PRONOUNS.has(first)))
    return isCounted ? { from: from - 1, to: from } : null;
  let to = from + 1;
  while (to < from + LONGEST_PHRASE && !endsPhrase(tokens, to)) to++;
  if (textOf(tokens, { from: to, to: to + 3 }) === '(s)') to += 3;
  return { from: from - Number(isCounted), to: /^(?:of|and|or)$/.test(wordAt(tokens, to - 1)) ? to - 1 : to };
}
