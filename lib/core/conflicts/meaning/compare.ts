import { compareQuantities, differInAmount } from './amounts';
import { groupOf, readMeaning, type Meaning } from './read';
import { asWritten, differInUnread } from './unread';
import { CONTRASTS } from './vocabulary';

const DIFFERENCES = ['approach', 'range', 'contradictory'] as const;

/** From the mildest to the sharpest. `compatible`: one lies inside the other's bound. */
export const COMPARISONS = ['same', 'compatible', 'unsure', ...DIFFERENCES] as const;
export type Comparison = (typeof COMPARISONS)[number];

export const agrees = (comparison: Comparison) => comparison === 'same' || comparison === 'compatible';
export const isDifferent = (comparison: Comparison) => !agrees(comparison) && comparison !== 'unsure';

const YES_OR_NO_QUESTION =
  /(?:^|[.:,] )\W*(?:should|shall|can|could|may|must|is|are|do|does|will|would|has|have)\b(?![^?]* or )/i;
/** What any answer with an amount may say: "keep it for 30 days" is "delete it after 30 days". */
const FRAMING = new Set(['keep', 'delete', 'expire', 'require', 'sequence:after']);

/**
 * Compares two answers to a question, in either order. They agree only if every word of both is accounted for,
 * and differ only if something in them is opposed. Anything else is `unsure`, which only a person can settle.
 */
export function compareAnswers(first: string, second: string, question = ''): Comparison {
  if (asWritten(first) === asWritten(second)) return 'same';
  const asked = readMeaning(question);
  const isClosed = YES_OR_NO_QUESTION.test(question.slice(-300));
  const withStance = (answer: Meaning) => ({ ...answer, stance: stanceOf(answer, asked, isClosed) });
  const [a, b] = [withStance(readMeaning(first)), withStance(readMeaning(second))];

  if (a.stance && b.stance && a.stance !== b.stance) return 'contradictory';
  if (differInAmount(a.quantities, b.quantities)) return isBatchAgainstInstant(a, b) ? 'approach' : 'range';
  if (contradicts(a, b)) return 'contradictory';
  if (choosesOtherwise(a, b, asked) || swapsRoles(a, b)) return 'approach';

  const [ownA, ownB] = [ownTerms(a, asked), ownTerms(b, asked)];
  const [onlyA, onlyB] = [
    ownA.filter((term) => !ownB.includes(term)),
    ownB.filter((term) => !ownA.includes(term)),
  ];
  if (excludes(a, onlyA, b, onlyB) || excludes(b, onlyB, a, onlyA)) return 'approach';

  const hasSubstance = ownA.length > 0 || a.quantities.length > 0 || (a.stance !== null && b.stance !== null);
  const saysTheSame = onlyA.length + onlyB.length === 0 && isInSameOrder(a, b) && !contrasts(a, b);
  const isSamePoint = !echoDifferently(a, b, asked) && (ownA.length < 2 || haveOneGrammar(a, b));
  const leavesOutNo = a.stance !== b.stance && (a.stance === 'no' || b.stance === 'no');
  if (!hasSubstance || !saysTheSame || !isSamePoint || leavesOutNo) return 'unsure';
  const amounts = compareQuantities(a.quantities, b.quantities);
  return agrees(amounts) && differInUnread(first, second) ? 'unsure' : amounts;
}

export const plainText = (text: string) =>
  text.toLowerCase().replace(/\s+/g, ' ').trim().replace(/[.!]$/, '');

/** A statement can answer a yes-or-no question by taking up its words: "Guests cannot comment". */
function stanceOf(answer: Meaning, asked: Meaning, isClosed: boolean): Meaning['stance'] {
  if (answer.stance) return answer.stance;
  const terms = [...answer.terms];
  const verdicts = terms.filter(([term]) => term === 'allow' || term === 'require');
  const echoed = terms.filter(([term]) => asked.terms.has(term));
  if (isClosed && echoed.some(([term, affirmed]) => affirmed !== asked.terms.get(term))) return 'no';
  if (verdicts.length === terms.length && verdicts[0] && !echoed.length && !answer.quantities.length)
    return verdicts[0][1] ? 'yes' : 'no';
  return isClosed && echoed.length > terms.length / 2 && !answer.exclusive ? 'yes' : null;
}

/** What an answer says beyond its stance, its amounts and the words of the question, in its order. */
function ownTerms({ terms, stance, quantities, exclusive }: Meaning, asked: Meaning): string[] {
  // A question that offers a choice names what each answer picks.
  const offersChoice = asked.words.includes('or');
  const namesChannel = [...terms.keys()].some((term) => groupOf(term) === 'channel');
  return [...terms].flatMap(([term, affirmed]) => {
    const isEcho = !offersChoice && asked.terms.has(term) && !(exclusive && stance);
    if (isEcho && (affirmed === asked.terms.get(term) || stance === 'no')) return [];
    if (term === 'allow' && (affirmed || stance === 'no')) return [];
    if (!affirmed) return [`not ${term}`];
    return (quantities.length > 0 && FRAMING.has(term)) || (term === 'send' && namesChannel) ? [] : [term];
  });
}

function isBatchAgainstInstant(a: Meaning, b: Meaning): boolean {
  const isInstant = (answer: Meaning) => answer.quantities[0]?.most === 0;
  return (isInstant(a) && b.terms.has('timing:batch')) || (isInstant(b) && a.terms.has('timing:batch'));
}

function contradicts(a: Meaning, b: Meaning): boolean {
  // Two refusals word their denial differently: "guests can't comment", "no comments from guests".
  if ([...a.terms].some(([term, affirmed]) => !affirmed && b.terms.get(term) === false)) return false;
  const haveAmounts = a.quantities.length > 0 && b.quantities.length > 0;
  return [...a.terms].some(
    ([term, affirmed]) =>
      b.terms.get(term) === !affirmed && !(haveAmounts && (FRAMING.has(term) || term === 'allow')),
  );
}

/** Both pick from one group of alternatives, and not the same ones. */
function choosesOtherwise(a: Meaning, b: Meaning, asked: Meaning): boolean {
  const picks = (answer: Meaning, group: string) =>
    [...answer.terms].flatMap(([term, affirmed]) => (affirmed && groupOf(term) === group ? [term] : []));
  return [...new Set([...a.terms.keys()].map(groupOf))].some((group) => {
    if (!group) return false;
    const [own, other] = [picks(a, group), picks(b, group)];
    const unshared = [...own, ...other].filter((term) => own.includes(term) !== other.includes(term));
    const disjoint = unshared.length === own.length + other.length;
    return (
      own.length > 0 && other.length > 0 && (disjoint || unshared.some((term) => !asked.terms.has(term)))
    );
  });
}

/** One sentence, in which two words that are no list have changed places: who pays whom. */
function swapsRoles({ words: a }: Meaning, { words: b }: Meaning): boolean {
  const moved = a.length === b.length ? a.flatMap((word, index) => (word === b[index] ? [] : [index])) : [];
  const [from = 0, to = 0] = moved;
  if (moved.length !== 2 || a[from] !== b[to] || a[to] !== b[from]) return false;
  const between = a.slice(from + 1, to);
  return between.length > 0 && !between.some((word) => ['and', 'or', ',', '/', '+'].includes(word));
}

/** "Only this" refuses a plain yes, and an answer that names one other thing in its place. */
function excludes(answer: Meaning, named: string[], other: Meaning, otherNamed: string[]): boolean {
  if (!answer.exclusive || named.length === 0 || answer.stance === 'no') return false;
  if (otherNamed.length === 0) return other.stance === 'yes' && !other.exclusive;
  return named.length === 1 && otherNamed.length === 1 && !otherNamed[0]?.startsWith('not ');
}

/** Order carries meaning, but for a list of one group's choices: "owners and admins". */
function isInSameOrder(a: Meaning, b: Meaning): boolean {
  const shared = (own: Meaning, other: Meaning) =>
    [...own.terms.keys()].filter((term) => other.terms.has(term) && !FRAMING.has(term));
  const [own, other] = [shared(a, b), shared(b, a)];
  const isOneList =
    own.length === 2 && own.every((term) => groupOf(term) && groupOf(term) === groupOf(own[0] ?? ''));
  return isOneList || own.every((term, index) => term === other[index]);
}

/** Each takes up words of the question that the other does not: "the order" and "the invoice". */
function echoDifferently(a: Meaning, b: Meaning, asked: Meaning): boolean {
  const echoesAlone = (own: Meaning, other: Meaning) =>
    [...own.terms.keys()].some(
      (term) =>
        asked.terms.has(term) && !other.terms.has(term) && !(own.quantities.length > 0 && FRAMING.has(term)),
    );
  return echoesAlone(a, b) && echoesAlone(b, a);
}

/** The same words in the same order still differ if one is passive, or if "only" stands elsewhere. */
function haveOneGrammar(a: Meaning, b: Meaning): boolean {
  const isPassive = ({ words }: Meaning) => /\b(?:be|is|are|gets?) (?:not )?\w+ed\b/.test(words.join(' '));
  const opensWithOnly = ({ words }: Meaning) => words[0] === 'only' || words.at(-1) === 'only';
  return (
    isPassive(a) === isPassive(b) && (!a.exclusive || !b.exclusive || opensWithOnly(a) === opensWithOnly(b))
  );
}

/** Small words that one answer may leave out, but in which the two may not differ: "may" and "must". */
function contrasts(a: Meaning, b: Meaning): boolean {
  return CONTRASTS.some((sides) => {
    const [own, other] = [a, b].map(({ words }) =>
      words.flatMap((word) => sides.filter((side) => side.includes(word))).join(),
    );
    return own && other && own !== other;
  });
}
