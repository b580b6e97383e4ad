import { wordSet } from '../../language/phrases';
import { oncePer } from '../../memoize';
import { matches } from '../cues';
import { isContentWord } from '../words';
import { isWish, plainText } from './mood';
import type { Passage } from './passages';

/** The sections in which the writer themselves says that nothing is asked for. */
export const ASIDE_SECTIONS = ['#record|#unfilled|#aside|#workaround'];
const WANTED_SECTIONS = [
  '#wanted|#expected|#criteria|#rules|#measures|#edge|#input|#tests|#deliverable|#timebox',
];
const PLEASANTRY =
  /^(?:hi|hello|hey|thanks|thank you|thx|cheers|sorry|pls|ty|no rush|apologies|many thanks|otherwise(?= [^.]*\b(?:great|good|love|improvement|nice))|love (?:the|this|your)|great (?:work|job|tool|project)|keep up)\b|\b(?:thanks|happy to|glad to|willing to|let me know|feel free|appreciated?|a good idea|(?:open|send|submit|put up) a (?:pr|pull request|patch))\b/i;
/** A template's hint, in italics or small print. People stress their own wishes that way too. */
const HINT = /^(?:([_*]).+\1\.?|<sub>.+)$/;
/** A sentence of these words alone asks for nothing in particular: "Could you take a look?" */
const COURTESIES =
  wordSet(`please take look fix asap urgent help huge big great nice good amazing awesome really very
  like love thank team hope makes sense luck day weekend see attached screenshot screenshots someone anyone advise tell`);
const WORKAROUND =
  /(?<!\bno )\bwork-? ?around|\b(?:alternatively|meanwhile|in the meantime|as a stopgap)\b|\b(?:i|we)(?:'ve| have| had| did| also| already)* (?:tried|considered|looked (?:at|into)|thought (?:about|of)|think about)\b|\b(?:suggested|thinks|came up|not now|could (?:also|just|instead))\b|\b(?:another|other) (?:option|idea|approach|way) (?:is|would)\b/i;

/** Whether it reads like a workaround, a pleasantry or a template's own line. */
export const isAside = oncePer((passage: Passage): boolean => {
  const { terms, kind } = passage;
  if (matches(terms, ASIDE_SECTIONS)) return true;
  const text = plainText(passage);
  if (kind === 'sentence' && /^what\b.*\byou\b.*\?$/i.test(text)) return true;
  if (kind !== 'sentence' || matches(terms, ['#criteria|#rules|#edge|#tests'])) return false;
  if (HINT.test(text) && !/\b(?:want|need|should|must|shall|given)\b/i.test(text)) return true;
  const words = passage.tokens.filter(isContentWord);
  const isChat =
    (words.length > 0 && words.every(({ lower }) => COURTESIES.has(lower)) && !terms.has('#listed')) ||
    (PLEASANTRY.test(text) && (!isWish(passage) || /good idea|let me know/i.test(text))) ||
    WORKAROUND.test(text);
  return isChat || (terms.has('#unticked') && !matches(terms, ['#steps', ...WANTED_SECTIONS]));
});
