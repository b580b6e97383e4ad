import { stem } from '../../language/stem';
import { memoize } from '../../memoize';
import { matches } from '../cues';
import { isContentWord } from '../words';
import { nounPhrase, wordAt } from './phrases';
import type { ReadPassage } from './stance';

/** "No way to…" and "no more than…" rule nothing out. */
const NOT_THINGS =
  /^(?:way|one|more|longer|need|idea|option|matter|change|changes|difference|result|results|data|time)$/;
const USING = /^(?:store|send|use|need|want|keep|collect|support|require|ask|have)$/;

const keyOf = memoize((word) => stem(word).replace(/^mail$/, 'email'));
const keysIn = memoize((text) =>
  text
    .toLowerCase()
    .split(/[^\p{L}\d-]+/u)
    .map(keyOf),
);

/** The things that a request says it does without: "we store no passwords", "don't send email". */
export function ruledOutIn(passages: readonly ReadPassage[]): Set<string> {
  const things = passages.flatMap(({ stance, kind, tokens, terms }) => {
    if (kind !== 'sentence' || stance === 'aside' || stance === 'open') return [];
    if (matches(terms, ['if|when|whenever|given|#edge|#problem|#actual'])) return [];
    const starts = tokens.flatMap(({ lower }, index) => {
      if (lower === 'no' || lower === 'without') return [index + 1];
      return /^(?:not|never|don't|won't)$/.test(lower) && USING.test(wordAt(tokens, index + 1))
        ? [index + 2]
        : [];
    });
    const isListed = terms.has('#excluded') && tokens.filter(isContentWord).length <= 3;
    return (isListed ? [0, ...starts] : starts).flatMap((start) => {
      const phrase = nounPhrase(tokens, start);
      return phrase ? [wordAt(tokens, phrase.to - 1)] : [];
    });
  });
  return new Set(things.filter((word) => !NOT_THINGS.test(word)).map(keyOf));
}

export function mentionsAny(text: string, things: ReadonlySet<string>): boolean {
  return things.size > 0 && keysIn(text).some((key) => things.has(key));
}
