import { ARTICLES, AUXILIARIES, PREPOSITIONS, PRONOUNS, QUESTION_WORDS } from '../../language/function-words';
import { IRREGULAR_PARTICIPLES, PARTICLES, PHRASAL_VERBS } from '../vocabulary/grammar';
import { NOUN_VERBS, VERBS } from '../vocabulary/verbs';
import { baseVerb, isAdverb } from '../words';
import type { Token } from '../../language/tokens';
import { isDeterminer, isOpenClass, LONGEST_PHRASE, nounPhrase, wordAt, type Range } from './phrases';

/** The verb at `start`, after any adverbs, with its particle: "sign in", "set up". */
export function verbPhrase(tokens: readonly Token[], start: number): Range | null {
  let from = start;
  while (
    isAdverb(wordAt(tokens, from)) ||
    wordAt(tokens, from) === 'either' ||
    (from > start && /^(?:and|,)$/.test(wordAt(tokens, from)))
  )
    from++;
  const [verb, next] = [wordAt(tokens, from), wordAt(tokens, from + 1)];
  if (!tokens[from]?.isWord || isDeterminer(verb)) return null;
  const isUpTo = next === 'up' && wordAt(tokens, from + 2) === 'to' && /^\d/.test(wordAt(tokens, from + 3));
  const hasParticle =
    (PARTICLES.has(next) && !isUpTo) || PHRASAL_VERBS.has(`${baseVerb(verb) ?? verb} ${next}`);
  const leadsVerb =
    (verb === 'bulk' && VERBS.has(next)) ||
    (/^(?:begin|continue|start|stop|keep)$/.test(verb) && next.endsWith('ing'));
  return { from, to: from + (hasParticle || leadsVerb ? 2 : 1) };
}

/** The length of ", where possible," at `index`, or 0. */
function asideLength(tokens: readonly Token[], index: number): number {
  const next = wordAt(tokens, index + 1);
  if (wordAt(tokens, index) !== ',' || !(PREPOSITIONS.has(next) || QUESTION_WORDS.has(next))) return 0;
  const length = tokens.slice(index + 1, index + 1 + LONGEST_PHRASE).findIndex(({ text }) => text === ',');
  return length < 0 ? 0 : length + 2;
}

/** The object belongs to a second verb: "help create a mock-up", "choose to hide it", "have written a site". */
function leadsToVerb(tokens: readonly Token[], index: number): boolean {
  const [before, word, next] = [wordAt(tokens, index - 1), wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (word === 'to') return VERBS.has(next) && !NOUN_VERBS.has(next);
  if (before === 'have')
    return (word.endsWith('ed') || IRREGULAR_PARTICIPLES.has(word)) && ARTICLES.has(next);
  return before === 'help' && VERBS.has(word) && !NOUN_VERBS.has(word);
}

/** An adverb that is part of the object: "first name", "recently added songs". */
function describesObject(tokens: readonly Token[], index: number): boolean {
  const isParticiple = wordAt(tokens, index + 1).endsWith('ed') && isOpenClass(tokens, index + 2);
  return isParticiple || /^(?:first|better)$/.test(wordAt(tokens, index));
}

/** Past what stands between a verb and its object: "and edit", "(or copy)", "quickly", "me". */
function skipToObject(tokens: readonly Token[], start: number): number {
  let index = start;
  for (let step = 0; step < LONGEST_PHRASE; step++) {
    const [word, next] = [wordAt(tokens, index), wordAt(tokens, index + 1)];
    const aside = asideLength(tokens, index);
    const joinsVerb = /^(?:and|or|and\/or|,|\/)$/.test(word) && next !== 'so';
    if (aside > 0) index += aside;
    else if ((joinsVerb || PREPOSITIONS.has(word)) && /^(?:and|or)$/.test(next)) index++;
    else if (leadsToVerb(tokens, index))
      index = verbPhrase(tokens, index + Number(word === 'to'))?.to ?? index + 1;
    else if (joinsVerb) index = verbPhrase(tokens, index + 1)?.to ?? index + 1;
    else if (word === '(') index += tokens.slice(index, index + 12).findIndex(({ text }) => text === ')') + 1;
    else if (word === 'at' && /^(?:least|most)$/.test(next)) index += 2;
    else if (
      (isAdverb(word) && !describesObject(tokens, index)) ||
      (/^(?:me|us|them)$/.test(word) && isDeterminer(next))
    )
      index++;
    else break;
  }
  return index;
}

/** In "know what the plan is" the object is the plan; in "know who came" it is the question word. */
function askedAbout(tokens: readonly Token[], index: number): Range | null {
  const [word, next] = [wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (word === 'how' && /^(?:many|much)$/.test(next))
    return { from: index, to: nounPhrase(tokens, index + 1)?.to ?? index + 2 };
  const namesThing =
    word !== 'who' && (ARTICLES.has(next) || (word !== 'how' && isOpenClass(tokens, index + 1)));
  return namesThing ? nounPhrase(tokens, index + 1) : { from: index, to: index + 1 };
}

/** What the verb that ends at `start` acts on. A whole clause, as after "ensure that", is no object. */
export function objectAfter(tokens: readonly Token[], start: number): Range | null {
  // "Make it easy to compare offers" is about the offers.
  const isEmptyIt =
    wordAt(tokens, start) === 'it' &&
    wordAt(tokens, start + 2) === 'to' &&
    wordAt(tokens, start - 1) === 'make';
  let index = skipToObject(tokens, start + (isEmptyIt ? 2 : 0));
  const isIndirect = PREPOSITIONS.has(wordAt(tokens, index));
  while (PREPOSITIONS.has(wordAt(tokens, index))) index++;
  const word = wordAt(tokens, index);
  if (/^(?:if|whether|using)$/.test(word) || /^(?:sure|ensure)$/.test(wordAt(tokens, start - 1))) return null;
  if (/^o(?:n|ff)line$/.test(word) && !isOpenClass(tokens, index + 1)) return null;
  if (QUESTION_WORDS.has(word)) return askedAbout(tokens, index);
  const object = nounPhrase(tokens, index);
  if (
    word === 'that' &&
    object &&
    (AUXILIARIES.has(wordAt(tokens, object.to)) || PRONOUNS.has(wordAt(tokens, object.from)))
  )
    return null;
  // "Upload to the archive the files…": the direct object comes second.
  const direct = isIndirect && object && /^(?:the|all|an?)$/.test(wordAt(tokens, object.to));
  return direct ? nounPhrase(tokens, object.to) : object;
}
