import { listOf } from '@/lib/core/text';
import { matches, termsOf, type Terms } from './cues';
import { allPlaybooks } from './playbooks';
import { ALL_BASICS } from './surfaces';
import { isForeignText } from './reading/language';
import { passagesOf } from './reading/passages';
import { vagueUses, type VagueUse } from './reading/vague-terms';
import type { AnswerKind, Question } from './types';
import { GENERIC_WORDS, EVASIONS, FILLER_WORDS } from './vocabulary/answers';
import { STANDARD_FACETS } from './vocabulary/facets';
import { ENTITIES } from './vocabulary/names';
import { baseVerb, contentKeys, isContentWord, singular } from './words';
import { tokenize, type Token } from '../language/tokens';
import { stem } from '../language/stem';

export type Verdict = [kind: AnswerKind, followUp?: string];

export const TOO_THIN: Verdict = [
  'vague',
  'A builder would still have to guess. Add the number, name or exact wording that you have in mind.',
];
const SAYS_NOTHING: Verdict = [
  'filler',
  'That does not answer the question yet. Choose an option, or say in a sentence what must happen.',
];
const OFF_THE_POINT: Verdict = [
  'vague',
  'It is not clear how that answers this question. Say who or what does what, or choose an option.',
];
const REPEATS_QUESTION: Verdict = ['pasted', 'That repeats the question. What is the answer?'];

const KEYBOARD_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
/** Whole answers in themselves, to "who?" or "when?". */
const ABSOLUTES = ['nobody|no one|nothing|never|anyone|everyone|anybody|everybody|forever|no op'];
/** A long answer has this many words of its own. */
const SUBSTANTIAL = 8;
/** Tools and services have names that no list holds. */
const LONGEST_NAME = 3;
const FAMILIAR_SHARE = 0.4;

export function isGibberish(word: string): boolean {
  if (!/^[a-z]{4,}$/.test(word)) return false;
  const isKeyboardRun = KEYBOARD_ROWS.some((row) => row.includes(word.slice(0, 4)));
  return isKeyboardRun || /(.)\1\1|[^aeiouy]{6}|^(.{2,4})\2\2|^[asdfghjkl]{7,}$/.test(word);
}

export function isFiller({ lower }: Token): boolean {
  return FILLER_WORDS.has(lower) || isGibberish(lower);
}

let productWords: ReadonlySet<string> | undefined;

/** The playbooks' own words serve as the vocabulary of talk about software. */
function isProductWord({ lower }: Token): boolean {
  productWords ??= contentKeys(JSON.stringify([ALL_BASICS, allPlaybooks(), STANDARD_FACETS]));
  return productWords.has(stem(lower)) || ENTITIES.has(singular(lower)) || Boolean(baseVerb(lower));
}

/** Whether anything ties the answer to the question, or to software at all. */
function isToThePoint(question: Question, specific: readonly Token[], terms: Terms): boolean {
  const asksForNames = question.dimension === 'technical' || question.dimension === 'dependencies';
  if (asksForNames && (specific.length <= LONGEST_NAME || matches(terms, ['#technology|#platform'])))
    return true;
  if (
    matches(terms, ['#role|#service|#measure|#quote|only']) ||
    specific.some(({ lower }) => /\d/.test(lower))
  )
    return true;
  const asked = contentKeys([question.text, ...question.options.map(({ label }) => label)].join(' '));
  const shared = specific.filter(({ lower }) => asked.has(stem(lower))).length;
  // In a long answer one shared word is chance.
  if (shared >= (specific.length < SUBSTANTIAL ? 1 : 2)) return true;
  return specific.filter(isProductWord).length >= specific.length * FAMILIAR_SHARE;
}

/** Vague terms spoil an answer unless enough else in it is exact. A hedge spoils even a number. */
function leansOnVagueTerms(vague: readonly VagueUse[], freshWords: number, terms: Terms): boolean {
  if (vague.some(({ kind }) => kind === 'hedge') && freshWords < SUBSTANTIAL / 2) return true;
  return (
    vague.length > 0 && !matches(terms, ['#number|#quote']) && freshWords < 2 + 2 * Math.min(vague.length, 4)
  );
}

function hasSubstance(question: Question, specific: readonly Token[], terms: Terms): boolean {
  const isAboutPeople = question.facetIds.some((id) => id.startsWith('actor.'));
  if (question.options.length === 0 || matches(terms, ABSOLUTES) || (isAboutPeople && terms.has('#role')))
    return true;
  if (specific.every(({ lower }) => /^\d+$/.test(lower)) && !terms.has('#measure') && !terms.has('#quote')) {
    return (
      specific.length > 0 &&
      (/\bhow \w+|number|limit/i.test(question.text) || matches(terms, ['error|return|status']))
    );
  }
  const fewest = question.table && !matches(terms, ['#number|#quote']) ? 2 : 1;
  return terms.has('#quote') || specific.length >= fewest;
}

/** Judges free text by what is left of it without filler, the question's own words and vague terms. */
export function judgeWords(question: Question, text: string): Verdict {
  const tokens = tokenize(text);
  const terms = termsOf(tokens);
  const asked = contentKeys(question.text);
  const isFresh = ({ lower }: Token) => !asked.has(stem(lower));
  const own = [...new Map(tokens.filter(isContentWord).map((token) => [token.lower, token])).values()].filter(
    (token) => !isFiller(token),
  );
  const echoed = [...contentKeys(text)].filter((key) => asked.has(key)).length;
  if (asked.size > 1 && echoed >= asked.size * 0.8 && !own.some(isFresh) && !matches(terms, ['no|not']))
    return REPEATS_QUESTION;
  const gibberish = tokens.filter(({ lower }) => isGibberish(lower)).length;
  if (gibberish >= own.length)
    return gibberish === 0 && tokens.length < 4 && matches(terms, ABSOLUTES) && !question.table
      ? ['concrete']
      : SAYS_NOTHING;
  if (/\blorem ipsum\b/i.test(text)) return SAYS_NOTHING;
  if (isForeignText(tokens)) return ['concrete'];
  if (own.length < 2 * SUBSTANTIAL && matches(terms, EVASIONS) && !matches(terms, ['#measure|#quote']))
    return OFF_THE_POINT;

  const vague = passagesOf(text)
    .flatMap(vagueUses)
    .filter(({ kind }) => kind !== 'obligation');
  const vagueWords = new Set(vague.flatMap(({ term }) => term.toLowerCase().split(' ')));
  const specific = own.filter(
    ({ lower }) => !GENERIC_WORDS.has(lower) && !GENERIC_WORDS.has(singular(lower)) && !vagueWords.has(lower),
  );
  if (leansOnVagueTerms(vague, specific.filter(isFresh).length, terms)) {
    const quoted = [...new Set(vague.map(({ term }) => `“${term}”`))].slice(0, 3);
    return ['vague', `${listOf(quoted)} can be read in more than one way. What exactly must happen?`];
  }
  if (!hasSubstance(question, specific, terms)) return TOO_THIN;
  const isAnyWordEnough =
    question.options.length === 0 || (specific.length < SUBSTANTIAL / 2 && matches(terms, ABSOLUTES));
  return isAnyWordEnough || isToThePoint(question, specific, terms) ? ['concrete'] : OFF_THE_POINT;
}
