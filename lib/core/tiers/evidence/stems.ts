import type { Found, Span, Terms } from '../../language/phrases';
import type { Reading } from '../reading/read';
import { SMALL_CHANGE, SOFTENERS } from '../signals/light';
import { NEUTRAL, ORDINARY_SIGNALS, OTHER_SENSES } from '../signals/ordinary';

const ORDINARY_TERMS = new Set(ORDINARY_SIGNALS.flatMap((signal) => signal.needs));
const UNWEIGHTED = new Set([NEUTRAL, OTHER_SENSES, SOFTENERS, SMALL_CHANGE]);

/** Whether a term's words lose their learned weight: "rate limit" says nothing about rates. */
function outranksItsWords({ from, to, meanings }: Found<Terms>): boolean {
  const isOrdinaryPhrase = to > from + 1 && meanings.some((meaning) => ORDINARY_TERMS.has(meaning));
  return isOrdinaryPhrase || meanings.some((meaning) => UNWEIGHTED.has(meaning));
}

/** Each stem that may carry a learned weight, with the index of its first use. `^add` is an opening "add". */
export function countedStems({ words, muted, statements }: Reading, ignored: Span[]): Map<string, number> {
  const skipped = muted.slice();
  for (const { from, to } of ignored) skipped.fill(true, from, to);
  for (const { hits } of statements) {
    for (const hit of hits) if (outranksItsWords(hit)) skipped.fill(true, hit.from, hit.to);
  }
  const stems = new Map<string, number>();
  words.forEach(({ text, stem }, index) => {
    if (skipped[index]) return;
    if (!stems.has(stem)) stems.set(stem, index);
    if (statements[0]?.head.from === index) stems.set(`^${text}`, index);
  });
  return stems;
}
