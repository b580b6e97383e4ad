import { ARTICLES, MODALS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';
import { ROLE_ENDING, ROLES } from '../vocabulary/names';
import { NOUN_VERBS, VERBS } from '../vocabulary/verbs';
import { isAdverb, singular } from '../words';
import type { Token } from '../../language/tokens';
import { isDeterminer, nounPhrase, wordAt, type Range } from './phrases';
import { objectAfter, verbPhrase } from './verb-phrases';

/** Who does what to what, as places in one sentence. */
export interface Clause {
  /** `story`: the actor does it. `order`: the builder or the system does. `report`: it happens. */
  form: 'story' | 'order' | 'report';
  actor: Range | null;
  verb: Range | null;
  object: Range | null;
}

export type Tokens = readonly Token[];

const WISHES = wordSet(
  'want wants need needs like love wish expect require requires prefer hope wanted asking asked',
);

export function findWord(
  tokens: Tokens,
  start: number,
  within: number,
  test: (word: string) => boolean,
): number {
  const index = tokens.slice(start, start + within).findIndex(({ lower }) => test(lower));
  return index < 0 ? -1 : start + index;
}

export function isRole(tokens: Tokens, range: Range | null): boolean {
  const head = singular(wordAt(tokens, (range?.to ?? 0) - 1));
  return ROLES.has(head) || ROLE_ENDING.test(head);
}

/** The verb and object that follow "to", a modal or nothing: "to be able to quickly export the list". */
export function predicate(tokens: Tokens, start: number, form: Clause['form'], actor: Range | null): Clause {
  const isDuty = /^ha(?:ve|s)$/.test(wordAt(tokens, start)) && wordAt(tokens, start + 1) === 'to';
  let index = start + Number(isDuty);
  while (/^(?:to|not|also|must)$/.test(wordAt(tokens, index))) index++;
  const able = findWord(tokens, index, 3, (word) => /^(?:able|unable|allowed)$/.test(word));
  if (able >= 0)
    index = able + (VERBS.has(wordAt(tokens, able + 1)) || isAdverb(wordAt(tokens, able + 1)) ? 1 : 2);
  let verb = verbPhrase(tokens, index);
  if (
    verb &&
    wordAt(tokens, verb.from) === 'be' &&
    /(?:ed|en|wn|sent|told|paid|kept)$/.test(wordAt(tokens, verb.to))
  ) {
    verb = { from: verb.to, to: verb.to + 1 };
  }
  if (verb && /^(?:sure|confident|certain|aware)$/.test(wordAt(tokens, verb.to))) verb.to++;
  return { form, actor, verb, object: verb && objectAfter(tokens, verb.to) };
}

/** What follows a subject: "want to export", "would like a report", "can export". */
export function afterSubject(
  tokens: Tokens,
  start: number,
  form: Clause['form'],
  actor: Range | null,
): Clause {
  let index = start;
  const isHelper = (word: string) =>
    MODALS.has(word) || /^(?:am|are|is|do|don't|really|also|just|only)$/.test(word);
  while (isHelper(wordAt(tokens, index))) index++;
  if (!WISHES.has(wordAt(tokens, index))) return predicate(tokens, index, form, actor);
  const next = wordAt(tokens, index + 1);
  const isBareVerb = next === 'be' || (VERBS.has(next) && isDeterminer(wordAt(tokens, index + 2)));
  const isInfinitive = next === 'to' && !ARTICLES.has(wordAt(tokens, index + 2));
  if (isInfinitive || isBareVerb) return predicate(tokens, index + 1, form, actor);
  return { form, actor, verb: { from: index, to: index + 1 }, object: objectAfter(tokens, index + 1) };
}

/** "As a tutor, I want to…", wherever it starts in the sentence. */
export function userStory(tokens: Tokens): Clause | null {
  const opens = (token: Token, index: number) =>
    token.lower === 'as' && (!tokens[index - 1]?.isWord || isDeterminer(wordAt(tokens, index + 1)));
  const as = tokens.findIndex(opens);
  const subject = as < 0 ? -1 : findWord(tokens, as + 2, 25, (word) => /^(?:i|we)(?:'d|'m)?$/.test(word));
  if (subject < 0) return null;
  const isMidSentence =
    tokens[as - 1]?.isWord && findWord(tokens, subject, 4, (word) => WISHES.has(word)) < 0;
  if (isMidSentence || /^(?:soon|long|far|well|of|discussed|part|per)$/.test(wordAt(tokens, as + 1)))
    return null;
  const from = as + (/^(?:an?|the)$/.test(wordAt(tokens, as + 1)) ? 2 : 1);
  const end = findWord(tokens, from + 1, subject - from, (word) =>
    /^(?:[,(]|who|that|with|or|i|we|i'd|i'm)$/.test(word),
  );
  return afterSubject(tokens, subject + 1, 'story', { from, to: end < 0 ? subject : end });
}

/** Whom an order serves: "notify a seller", "send a text to the patient", "offline mode for inspectors". */
function beneficiary(tokens: Tokens, { form, actor, verb }: Clause, object: Range): Range | null {
  if (actor || form === 'story' || (form === 'report' && verb)) return null;
  const word = wordAt(tokens, verb?.from ?? -1);
  if (/^(?:notify|remind|alert|email|warn|tell|ask)$/.test(word) && isRole(tokens, object)) return object;
  const isFor = wordAt(tokens, object.to) === (/^(?:send|show)$/.test(word) ? 'to' : 'for');
  const named = isFor ? nounPhrase(tokens, object.to + 1) : null;
  return isRole(tokens, named) ? named : null;
}

/** In "send customers a receipt" and "show nurses who is due", the first object receives the second. */
function isRecipient(tokens: Tokens, { form, verb }: Clause, object: Range): boolean {
  const next = wordAt(tokens, object.to);
  const isGiven = form === 'order' && /^(?:send|show|offer|give)$/.test(wordAt(tokens, verb?.from ?? -1));
  const opensObject = isDeterminer(next) || NOUN_VERBS.has(next) || /^(?:which|what|how|whose)$/.test(next);
  return isGiven && opensObject && object.from - (verb?.to ?? 0) <= 1 && isRole(tokens, object);
}

/** "…a way for tutors to…", "…the ability to…", "…users to be able to…": the wish is the verb that follows. */
export function behindMeans(tokens: Tokens, clause: Clause): Clause {
  const { object } = clause;
  if (!object) return clause;
  if (!clause.actor && isRecipient(tokens, clause, object))
    return { ...clause, actor: object, object: objectAfter(tokens, object.to) };

  const link = `${wordAt(tokens, object.to - 1)} ${wordAt(tokens, object.to)}`;
  if (link === 'way of' && wordAt(tokens, object.to + 1).endsWith('ing'))
    return predicate(tokens, object.to + 1, 'story', clause.actor);
  const supported =
    link === 'support for' && object.to - object.from === 1 && nounPhrase(tokens, object.to + 1);
  if (supported && clause.form === 'order') return { ...clause, object: supported };

  const isMeans = /^(?:way|ability|option|possibility|capability|opportunity|means)$/.test(
    wordAt(tokens, object.to - 1),
  );
  const named = isMeans && wordAt(tokens, object.to) === 'for' ? nounPhrase(tokens, object.to + 1) : null;
  const isWished = WISHES.has(wordAt(tokens, clause.verb?.from ?? -1)) && isRole(tokens, object);
  const actor = named ?? (isWished ? object : null);
  const to = (actor ?? object).to;
  if (wordAt(tokens, to) !== 'to' || !(isMeans || isWished))
    return { ...clause, actor: clause.actor ?? beneficiary(tokens, clause, object) };
  return predicate(tokens, to, 'story', actor ?? clause.actor);
}
