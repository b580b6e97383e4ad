import type { Word } from '../../language/tokens';
import { OPENING_BOOK, type Opening } from './openings';
import { wordSet, type Span } from '../../language/phrases';

export interface Clause extends Span {
  opening?: Opening;
  /** The opening words, after any "please" or "could you". Empty where the clause opens with its subject. */
  head: Span;
  startsSentence: boolean;
}

const CONJUNCTIONS = wordSet('and then but plus so');
export const OBJECT_STARTS = wordSet(`
  the a an it them that this those these our their its all any every some me us whatever what whether how
  why if where which who when`);
const SURE_VERBS = wordSet(
  'fix add implement remove make delete rename refactor rotate rewrite let allow repair resolve correct ship apply enable disable replace migrate change update  create',
);
const SUPPOSING = wordSet('to we i you should would could can do does did they');
const HANDS_OFF_ENDINGS = wordSet('change changes needed required involved alone untouched unchanged');

const SENTENCE_END = /[.?!;]["')]?\s|\n/;
const PAUSE = /[,:]["')]?\s|\s(?:[-–+&]+\s|\()|[)\]]\s|—/;

function openingAt(words: Word[], { from, to }: Span, mayInflect = true): Pick<Clause, 'opening' | 'head'> {
  let found = OPENING_BOOK.at(words, from, to);
  let start = from;
  while (found?.meanings[0] === 'filler') {
    start = found.to;
    found = OPENING_BOOK.at(words, start, to);
  }
  const opening = found?.meanings[0] as Opening | undefined;
  // A commit may open with "Fixed" or "Adds". Further on, such a word describes and does not ask.
  const describes =
    !mayInflect && opening === 'change' && /(?:[^su]s|[^e]ed)$/.test(words[start]?.text ?? '');
  if (describes) return { head: { from: start, to: start } };
  return { opening, head: { from: start, to: found?.to ?? start } };
}

/** "no migration needed", "leave the schema alone". */
function rulesOutWork(words: Word[], { from, to }: Span): boolean {
  const first = words[from]?.text;
  return (first === 'no' || first === 'leave') && HANDS_OFF_ENDINGS.has(words[to - 1]?.text ?? '');
}

/** Whether the conjunction at `index` starts a new request, as opposed to joining two nouns or two verbs. */
function startsRequest(words: Word[], index: number, clauseStart: number): boolean {
  const { opening, head } = openingAt(words, { from: index, to: Math.min(index + 8, words.length) });
  if (words[index + 1]?.text === 'leave') return true;
  if (!opening || opening === 'wish') return false;
  if (opening === 'disclaimer' || head.from > index + 1 || head.to > head.from + 1) return true;
  const next = words[head.to]?.text ?? '';

  if (next === 'it' || next === 'them') return true;
  if (!OBJECT_STARTS.has(next) && !SURE_VERBS.has(words[head.from]?.text ?? '')) return false;
  // In "how do we hash and store the password", the second verb is still part of the question.
  const before = words.slice(Math.max(clauseStart, index - 12), index);
  const how = before.findIndex((word) => word.text === 'how' || word.text === 'should');
  return how < 0 || words[index]?.text !== 'and' || !SUPPOSING.has(before[how + 1]?.text ?? '');
}

/** Splits a text at its punctuation, and at conjunctions that start another request. */
export function splitClauses(text: string, words: Word[], first: number): Clause[] {
  const clauses: Clause[] = [];
  let from = first;
  let startsSentence = true;
  const close = (to: number) => {
    const { opening, head } = openingAt(words, { from, to }, clauses.length < 2 && startsSentence);
    const rulesOut = rulesOutWork(words, { from: head.from, to });
    if (head.from < to)
      clauses.push({ from, to, head, startsSentence, opening: rulesOut ? 'disclaimer' : opening });
    startsSentence &&= head.from >= to;
    from = to;
  };

  for (let index = first + 1; index < words.length; index++) {
    const [previous, word] = [words[index - 1], words[index]];
    if (!previous || !word) continue;
    const gap = text.slice(previous.end, word.start);
    if (gap !== ' ' && SENTENCE_END.test(gap)) {
      close(index);
      startsSentence = true;
    } else if (gap !== ' ' && PAUSE.test(gap)) close(index);
    else if (CONJUNCTIONS.has(word.text) || word.text === 'without') {
      if (startsRequest(words, index, from)) close(index);
    }
  }
  close(words.length);
  return clauses;
}
