import { phraseFinder } from '../phrases';

export type Bound = 'least' | 'most' | 'over' | 'under';

export const findBoundBefore = phraseFinder<Bound>([
  ['at least, at the very least, minimum, min, >=', 'least'],
  ['at most, at the most, maximum, max, up to, within, cap, capped, limit, limited, <=', 'most'],
  [
    `more than, over, above, longer than, greater than, larger than, bigger than, higher than, slower than, later than,
     exceed, exceeds, exceeding, beyond, past, >`,
    'over',
  ],
  [
    `less than, fewer than, under, below, shorter than, smaller than, lower than, faster than, sooner than, earlier than,
     before, sub, <`,
    'under',
  ],
]);

export const findBoundAfter = phraseFinder<Bound>([
  [
    'or more, or longer, or above, or higher, or later, and up, and above, at least, at the very least, at minimum, at a minimum, minimum, min, is the minimum, +',
    'least',
  ],
  [
    `or less, or fewer, or shorter, or sooner, or below, or lower, or smaller, at most, at the most, at the latest,
     maximum, max, tops, limit, is the maximum, is the limit`,
    'most',
  ],
  ['is too short, is too small, is too low, is too few, is too soon, is not enough', 'over'],
  ['is too long, is too big, is too high, is too many, is too much, is too slow', 'under'],
]);

const LINKING_WORDS = new Set('of to at is for be : about after length size'.split(' '));
const CLAUSE_END = /^(?:[,;.!?]|but|and|then)$/;
const REFUSAL = /^(?:no|not|never|nothing|(?:reject|refus|block|forbid|disallow|den[yi]|prohibit)\w*)$/;
/** How far from a bound the word that turns it round is looked for. */
const REACH = 12;

/** Where the amount of a bound starts: "up to about 5", "a minimum retention period of 7 days". */
export function amountStart(tokens: readonly string[], afterBound: number): number {
  const isNoun = /^(?:minimum|maximum)$/.test(tokens[afterBound - 1] ?? '');
  const following = clause(tokens.slice(afterBound, afterBound + 5));
  const link = isNoun ? following.findIndex((word) => /^(?:of|is|be|:|\d.*)$/.test(word)) : -1;
  let next = afterBound + Math.max(link, 0);
  while (next < afterBound + 6 && LINKING_WORDS.has(tokens[next] ?? '')) next++;
  return next;
}

/**
 * "Not more than 10" and "anything over 10 is rejected" both mean at most 10.
 * Gives the bound that is meant, and takes the refusal that turned it out of the words before it.
 */
export function meantBound(bound: Bound, before: string[], after: string[]): Bound {
  if (bound === 'least' || bound === 'most') return bound;
  const earlier = clause(before.slice(-REACH).reverse()).findIndex((word) => REFUSAL.test(word));
  const later = clause(after);
  const refusedLater =
    /^(?:is|are|gets?|will|should|must)$/.test(later[0] ?? '') && later.some((word) => REFUSAL.test(word));
  if (earlier < 0 && !refusedLater) return bound;
  if (earlier >= 0) before.splice(-1 - earlier, 1);
  return bound === 'over' ? 'most' : 'least';
}

function clause(words: string[]): string[] {
  const end = words.findIndex((word) => CLAUSE_END.test(word));
  return end < 0 ? words : words.slice(0, end);
}
