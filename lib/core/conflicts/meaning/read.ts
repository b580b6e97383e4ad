import { stem } from '../../language/stem';
import { NUMBER_WORDS } from '../../language/quantities/numbers';
import { readQuantities, type Quantity } from '../../language/quantities/quantities';
import { memoize } from '../../memoize';
import { typoMender } from './spelling';
import { phraseFinder } from '../../language/phrases';
import { LONGEST_ANSWER, normalizedWords } from '../../language/normalize';
import { UNIT_WORDS, unitNamed } from '../../language/quantities/units';
import { ALTERNATIVES, EMPTY_WORDS, HEDGES, NEGATIONS, SCOPES, STANCES, SYNONYMS } from './vocabulary';

export interface Meaning {
  stance: 'yes' | 'no' | null;
  quantities: Quantity[];
  /** What the answer speaks of: true where it affirms the term, false where it denies it. */
  terms: Map<string, boolean>;
  /** It says "only", so what it leaves out it refuses. */
  exclusive: boolean;
  /** All of it up to its reason, without full stops. */
  words: string[];
  /** Those that are neither its stance nor part of an amount. */
  wordsBesideAmounts: string[];
  /** What follows "because". */
  reason: string[];
  /** It is too long, or has too many figures, to be read whole. */
  isCutShort: boolean;
}

/** Each figure of one answer is compared with each of the other. */
const MOST_QUANTITIES = 12;
const CLAUSE_END = /^(?:[,;.!?:-]|but)$/;

/** "Encryption" and "silently" answer a question as "encrypt" and "silent" do. */
const baseForm = (word: string) => stem(word.replace(/(?<=.{4}[st])ions?$|(?<=.{4}[^p])ly$/, ''));
const stems = (phrases: string) =>
  phrases
    .split(',')
    .map((phrase) => normalizedWords(phrase).map(baseForm).join(' '))
    .join(',');
const firstOf = (phrases: string) => phrases.split(',', 1)[0] ?? '';

const findStance = phraseFinder<Meaning['stance']>([
  [STANCES.yes, 'yes'],
  [STANCES.no, 'no'],
]);
const findTerm = phraseFinder([
  ...SYNONYMS.map((words): [string, string] => [stems(words.replace(/^!\w+,/, '')), firstOf(words)]),
  ...Object.entries(ALTERNATIVES).flatMap(([group, choices]) =>
    choices.map((words): [string, string] => [stems(words), `${group}:${firstOf(words)}`]),
  ),
]);

const findHedge = phraseFinder([[HEDGES, true]]);
const mendTypo = typoMender([
  ...NUMBER_WORDS,
  ...[...UNIT_WORDS, ...Object.values(ALTERNATIVES).flat().flatMap(normalizedWords)].flatMap((word) =>
    word.length > 2 ? [word, `${word}s`] : [],
  ),
  ...normalizedWords(
    'yes yeah no nope never definitely immediately instantly forever indefinitely unlimited',
  ),
  ...normalizedWords('least minimum maximum hourly daily nightly weekly monthly yearly'),
]);

/** The group of choices that a term belongs to, such as `channel` for `channel:email`. */
export function groupOf(term: string): string | undefined {
  return /^(\w+):|^(clock|code|date)_/.exec(term)?.slice(1).find(Boolean);
}

/** The name under which a word is compared: that of its synonyms, if it has any. */
export function termKey(word: string): string {
  return findTerm([baseForm(word)], 0)?.value ?? baseForm(word);
}

/** The result is shared: never change it. */
export const readMeaning = memoize((text): Meaning => {
  const all = normalizedWords(text).map(mendTypo);
  const reasonAt = all.findIndex((word, index) => index > 0 && word === 'because');
  const tokens = reasonAt < 0 ? all : all.slice(0, reasonAt);
  const opening = readStance(tokens);
  const { quantities, rest } = readQuantities(tokens.slice(opening?.end));
  // In capitals a small word is a name: "US", "IT".
  const names = /[a-z]/.test(text)
    ? (text.match(/\b[A-Z]{2,3}\b/g) ?? []).map((name) => name.toLowerCase())
    : [];
  // The amount has swallowed whom it is counted for: "$5 per user per month".
  const countedPer = tokens.filter((word, index) => tokens[index - 1] === 'per' && !unitNamed(word));
  return {
    stance: opening?.value ?? null,
    quantities: quantities.slice(0, MOST_QUANTITIES),
    terms: new Map([...readTerms(rest, names), ...countedPer.map((word) => [`per ${word}`, true] as const)]),
    exclusive: rest.some((word) => ['only', 'just', 'solely', 'exclusively'].includes(word)),
    words: tokens.filter((word) => word !== '.'),
    wordsBesideAmounts: rest,
    reason: all.slice(tokens.length + 1),
    isCutShort: text.length > LONGEST_ANSWER || quantities.length > MOST_QUANTITIES,
  };
});

/** "No, never" and "no we don't" take a stance; "no limit" and "never log it" do not. */
function readStance(tokens: string[]): ReturnType<typeof findStance> {
  const hedge = findHedge(tokens, 0)?.end ?? 0;
  const start = hedge + Number(tokens[hedge] === ',');
  const found = findStance(tokens, 0) ?? findStance(tokens, start);
  if (!found) return null;
  const next = tokens[found.end] ?? '.';
  const isPlain = /^(?:y[eua]\w*|sure|absolutely|definitely|nope|nah)$/.test(tokens[start] ?? '');
  const standsAlone = CLAUSE_END.test(next) || /^(?:we|they|it|i|you|that|thanks|please)$/.test(next);
  return isPlain || standsAlone ? found : null;
}

function readTerms(tokens: string[], names: string[]): Meaning['terms'] {
  const clauses: string[][] = [[]];
  for (const word of tokens) {
    if (CLAUSE_END.test(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const terms: Meaning['terms'] = new Map();
  for (const [term, affirmed] of clauses.flatMap((clause) => readClause(clause, names))) {
    // A term that is both affirmed and denied is kept both ways, so that neither mention goes uncompared.
    terms.set(terms.get(term) === !affirmed ? `${term} again` : term, affirmed);
  }
  return terms;
}

/** A negation denies what follows it. One that ends its clause ("guests are not allowed") denies all of it. */
function readClause(words: string[], names: string[]): [term: string, affirmed: boolean][] {
  const stemmed = words.map(baseForm);
  const terms: [string, boolean][] = [];
  let denied = false;
  let endsInRefusal = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const known = findTerm(stemmed, index);
    // "Not all" and "not only" deny less than "not" does.
    const isMeant = !EMPTY_WORDS.has(word) || names.includes(word) || (denied && SCOPES.has(word));
    if (!known && NEGATIONS.has(word)) {
      denied = endsInRefusal = true;
    } else if (known || (isMeant && /^\p{L}/u.test(word))) {
      const term = known?.value.replace('!', '') ?? baseForm(word);
      const affirmed: boolean = denied === Boolean(known?.value.startsWith('!'));
      terms.push([term, affirmed]);
      endsInRefusal = term === 'allow' && !affirmed;
      denied ||= endsInRefusal;
      index = (known?.end ?? index + 1) - 1;
    }
  }
  return terms.map(([term, affirmed]) => [term, affirmed && !endsInRefusal]);
}
