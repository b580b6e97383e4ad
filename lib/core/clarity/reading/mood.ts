import { AUXILIARIES, MODALS, PREPOSITIONS } from '../../language/function-words';
import { oncePer } from '../../memoize';
import { VERBS } from '../vocabulary/verbs';
import { baseVerb, isAdverb } from '../words';
import { userStory } from './clause';
import { isHedged, isUndecided, isUnmadeChoice } from './doubt';
import type { Passage } from './passages';
import { isDeterminer, wordAt } from './phrases';
import { request } from './request';

const DUTY = /\b(?:should|shall|must|ought to|supposed to)\b/i;
/** A guess, a regret, a figure of speech or someone else's advice, none of which demands anything. */
const NO_DUTY =
  /\b(?:should|must)(?:n't| not)? (?:have (?:\w+ed|been|done|gone)\b(?! \w+s\b)|be (?:doing|missing))|^(?:(?:it|this) )?should(?:n't)? be (?:\w+ )?(?:easy|trivial|straightforward|hard)\b(?! to| for)|\bi (?:should|must) (?:say|mention|admit)|\b(?:said|says|told \w+|suggested) (?:that )?(?:\w+ ){1,2}(?:should|must)|\bwhy should/gi;
/** What is in quotes, or after "ValueError:". */
const QUOTED = /\b\w*(?:Error|Exception): .*|"[^"]*"|“[^“”]*”|`[^`]*`/g;
const DESIRE =
  /(?:^|[,:] |\b(?:so|and|but|also|basically|ideally|what) )(?:i|we|they)(?:'d| would| really| just| also)* (?:want|need|(?<=(?:'d|would)(?: \w+)? )(?:like|love)|expect(?:ed)?|propose|suggest)\b|\b(?:would be (?:\w+ ){0,2}(?:nice|great|good|helpful|useful|easier|handy)|it'd be|would (?:really )?(?:love|like|help)|(?:can|could) (?:we|you|someone)|any chance|please (?!help|advise|note|see|ignore|excuse|forgive|think|react|search|read|describe|fill|.*before filing)\w+|(?<!(?:not|someone) )(?:asking|asked) (?:for|to|if))\b|^(?:as an? [^.]{1,60} i|(?!no)\w+(?: \w+)?) wants? |^(?:can|could|might there|is (?:it )?possible) (?!be the).*\?$/i;

export const plainText = ({ text }: Passage) => text.replaceAll('’', "'");

/** "I'd like…", "could we…". "Should" alone is as common in a bug report. */
function isDesire(passage: Passage): boolean {
  return DESIRE.test(plainText(passage)) && !/\bexpect|\bfix\b|\blook\b/i.test(passage.text);
}

/** "It should…", "I'd like…", "could we…", in the writer's own words: a quoted message demands nothing. */
export const isWish = oncePer((passage: Passage): boolean => {
  const own = plainText(passage).replace(QUOTED, '""');
  return passage.kind !== 'code' && (DUTY.test(own.replace(NO_DUTY, '')) || DESIRE.test(own));
});

/** An imperative, also after a tag such as "Task:" or a condition. */
function isCommand({ tokens, kind, terms }: Passage): boolean {
  if (/^(?:let|allow|enable|give|given)$/.test(wordAt(tokens, 0))) return true;
  if (/^(?:half|most|one)$/.test(wordAt(tokens, 0))) return false;
  const clause =
    kind === 'code' || (terms.has('#route') && /^[A-Z]{3,}$/.test(tokens[0]?.text ?? ''))
      ? null
      : request(tokens);
  if (!clause?.verb || clause.form === 'report') return false;
  const [before, verb] = [tokens[clause.verb.from - 1], wordAt(tokens, clause.verb.from)];
  const isPlain = before ? VERBS.has(verb) : !/(?:s|ing|ed)$/.test(verb) || VERBS.has(verb);
  const opens =
    !before ||
    /^[:\]]$/.test(before.text) ||
    (before.text === ',' && /^(?:when|whenever|if|once|after|to)$/.test(wordAt(tokens, 0)));
  // In "search finds nothing" the first word is a noun.
  return opens && isPlain && !isFiniteVerb(tokens, clause.verb.to);
}

function isFiniteVerb(tokens: Passage['tokens'], index: number): boolean {
  const [before, word, next] = [wordAt(tokens, index - 1), wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (AUXILIARIES.has(word)) return word !== 'be' && before !== 'to';
  if (!/(?:s|ed)$/.test(word) || isDeterminer(before) || PREPOSITIONS.has(before)) return false;
  const takesObject =
    isDeterminer(next) || /^(?:me|us|it|them|nothing|everything|twice|back|when|if|after)$/.test(next);
  return takesObject
    ? Boolean(baseVerb(word)) || !/^(?:when|if|after)$/.test(next)
    : isAdverb(before) && Boolean(baseVerb(word));
}

/** A sentence that tells how things are, unlike a title such as "Dark mode". */
function isDescription({ tokens, kind }: Passage): boolean {
  if (kind === 'code') return false;
  const end = tokens.findIndex(
    ({ lower }, index) => index > 0 && /^(?:that|which|who|so|when|if|where|to)$/.test(lower),
  );
  const clause = tokens.slice(0, end < 0 ? undefined : end);
  if (
    clause.some(
      ({ lower }) => (MODALS.has(lower) && !/n't$|not$/.test(lower)) || /^(?:need|want)s?$/.test(lower),
    )
  )
    return false;
  const main = request(tokens);
  if (main?.form === 'report' && main.verb) return true;
  return clause.some((_, index) => index > 0 && isFiniteVerb(tokens, index));
}

export const moodOf = oncePer((passage: Passage) => {
  if (userStory(passage.tokens)) return 'story';
  if (isDesire(passage)) return 'desire';
  if (isWish(passage)) return 'duty';
  if (isCommand(passage)) return 'command';
  return isDescription(passage) ? 'description' : 'name';
});

export const asksByMood = (passage: Passage) => !['description', 'name'].includes(moodOf(passage));

/** The writer speaks of themselves or of the present, so not every plain statement of theirs is a rule. */
export const tellsOfToday = ({ text }: Passage) =>
  /\b(?:i|we|my|our|me|us|currently|today|now|at the moment)\b/i.test(text);

/** The ways in which it says that something is not settled. */
export const doubtsIn = oncePer((passage: Passage) => {
  const text = plainText(passage);
  const doubts = [
    isUndecided(text) && 'undecided',
    isUnmadeChoice(text) && 'choice',
    isHedged(text) && 'hedged',
  ] as const;
  return doubts.filter((doubt) => doubt !== false);
});
