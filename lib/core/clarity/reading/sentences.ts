import type { Token } from '../../language/tokens';
import { isDoubtful, namesChoice, pointsBack } from './doubt';
import { textOf } from './phrases';

const ABBREVIATION = /^(?:e\.g|i\.e|etc|vs|approx|incl|no|mr|ms|dr|\d{1,2})$/;

/** Where a wish and a complaint meet in one sentence: "it gives a 500, should be a 400", "add X because Y is slow". */
const TURN =
  /^(?:[,;–—-] (?:(?:but|so|and) )?(?:i |it |they )?|\S+ (?:but (?:i |it |they )?|(?:when|so) (?:it|they) ))(?:should|expected|please) |^, so (?:can|could|i'd|we'd|we need) |^\S+ pls (?:\W|\$)/;
const REMARK =
  /^[,;–—-] (?:(?:as|since) )?(?:they|it|it's|we|we're|i(?! think| guess)|i'm(?! not)|im|my|our|not sure|right now|currently|at the|now|today) |^\S+ because /;
const THANKS = /^\S+ (?:thanks|thank you|thx|cheers|ty|no rush)(?: in advance| a lot)? (?:\W|\$)/;
const OPENS_WITH_CONDITION =
  /^(?:as|when|whenever|if|given|in|to|once|after|on|for|while|every|since|because)$/;
/** Longer ones are pasted data rather than prose. */
const LONGEST_SENTENCE = 120;

const wordsOf = (tokens: Token[] = [], end = '') => [...tokens.map(({ lower }) => lower), end].join(' ');
const plain = (tokens: Token[]) => textOf(tokens, { from: 0, to: tokens.length }).replaceAll('’', "'");

function splitAtStops(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  let isQuoted = false;
  tokens.forEach((token, index) => {
    sentences.at(-1)?.push(token);
    if (/^["“”`]$/.test(token.text)) isQuoted = !isQuoted;
    const next = tokens[index + 1];
    const isStop = /^[.!?。]$/.test(token.text) && !ABBREVIATION.test(tokens[index - 1]?.lower ?? '');
    // "What happens if it is empty? Nothing is stored." decides something only as a whole.
    const isAnswered =
      token.text === '?' &&
      /^(?:what happens|what if|how does|how should|q :)/.test(wordsOf(sentences.at(-1)?.slice(0, 2))) &&
      !/^(?:what|how)$/.test(next?.lower ?? '');
    if (isStop && !isAnswered && !isQuoted && next && next.start > token.end) sentences.push([]);
  });
  return sentences;
}

/** Parts a wish from the complaint, remark or thanks that shares its sentence. A doubt stays whole. */
function splitAtTurns(tokens: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  let isQuoted = false;
  tokens.forEach((token, index) => {
    const part = parts.at(-1) ?? [];
    part.push(token);
    if (/^["“”`]$/.test(token.text)) isQuoted = !isQuoted;
    if (isQuoted || part.length <= 3) return;
    const ahead = wordsOf(tokens.slice(index, index + 6), '$');
    const isRemark = REMARK.test(ahead) && !OPENS_WITH_CONDITION.test(part[0]?.lower ?? '');
    if (THANKS.test(ahead) && !/^(?:a|the|say|says|saying)$/.test(token.lower)) parts.push([]);
    else if (TURN.test(ahead) || (isRemark && (part.length > LONGEST_SENTENCE || !isDoubtful(plain(part)))))
      parts.push([]);
  });
  return parts;
}

/** "Undo for playlists, a toast or a trash folder idk" asks for one thing and leaves another open. */
function splitAtDoubt(tokens: Token[]): Token[][] {
  if (tokens.length > LONGEST_SENTENCE || !isDoubtful(plain(tokens))) return [tokens];
  const at = tokens.findIndex(({ text }, index) => index > 2 && /^[,;(–—]$/.test(text));
  const cut = tokens[at]?.text === '(' ? at : at + 1;
  const [head, tail] = [tokens.slice(0, cut), tokens.slice(cut)];
  const isApart =
    at > 0 &&
    !OPENS_WITH_CONDITION.test(tokens[0]?.lower ?? '') &&
    !isDoubtful(plain(head)) &&
    !namesChoice(plain(head)) &&
    !pointsBack(plain(tail));
  return isApart ? [head, tail] : [tokens];
}

/** The sentences of a paragraph, cut so that each has one stance. The opening one must keep what it asks for. */
export function sentencesOf(tokens: Token[], isOpening: boolean): Token[][] {
  const sentences: Token[][] = [];
  for (const part of splitAtStops(tokens).flatMap(splitAtTurns)) {
    const previous = sentences.at(-1);
    const isAfterRequest = isOpening && sentences.length === 1;
    if (!previous) sentences.push(...(isOpening ? splitAtDoubt(part) : [part]));
    else if (isAfterRequest || !leansOn(previous, part)) sentences.push(part);
    else previous.push(...part);
  }
  return sentences;
}

/** "A filter or a search box. Not sure yet." is one open point. */
function leansOn(previous: Token[], part: Token[]): boolean {
  if (previous.length > LONGEST_SENTENCE) return false;
  const [before, words] = [plain(previous), plain(part)];
  const isOffer = () => namesChoice(before) || /\bcould\b|\?$/i.test(before);
  if (before.endsWith(',')) return pointsBack(words) || (isOffer() && isDoubtful(`${before} ${words}`));
  return pointsBack(words) && (isOffer() || isDoubtful(before));
}
