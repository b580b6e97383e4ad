import { wordSet } from '../../language/phrases';
import { oncePer } from '../../memoize';
import type { Steps } from '../../steps';
import { matches } from '../cues';
import type { StoryType } from '../types';
import { isContentWord } from '../words';
import type { Passage } from './passages';
import { isBareName } from './clause';
import { isHedged, isMarkedOpen, isUndecided, isUnmadeChoice, namesChoice } from './doubt';
import { sectionMarks } from './sections';
import { request } from './request';
import { isCommand, isDescription, isWish, plainText } from './mood';

/**
 * What a passage does. Only one that is `wanted` can become a requirement. `context` tells how things are,
 * `open` leaves something undecided, and an `aside` is a workaround, a pleasantry or a template's own line.
 */
export type Stance = 'wanted' | 'open' | 'context' | 'excluded' | 'aside';

export interface ReadPassage extends Passage {
  stance: Stance;
}

const ASIDE_SECTIONS = ['#record|#unfilled|#aside|#workaround'];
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
/** Another way that is only weighed: "a prompt would work too", "or we could…". */
const ALTERNATIVE =
  /^(?:or|failing that|plan b|option \w|an? alternative|one (?:option|way|idea))\b|\b(?:would|could|'d)\b[^.]{0,200}(?:, but\b|\b(?:another way|an option|(?:work|do|fine|ok|okay) (?:too|as well)|also (?:work|do|be fine)))/i;
/** How people get by, which is told in the same words as a need: "we need to retype it by hand". */
const CHORE = /\b(?:by hand|manually|one by one|(?:every|each) time(?=\.?$)|ends? up|resort(?:s|ing)? to)\b/i;
/** The tenses of a story about the past or the meantime. A rule is in the simple present. */
const NARRATION =
  /\b(?:did|didn't|got|went|ago|(?:am|is|are|'m|'re|been) (?:\w+ly )?(?!\w*thing|missing|pending)\w{2,}ing)\b/i;
/** What sets a rule apart from a remark: a condition, a bound, a permission, or something that is done or kept. */
const RULE =
  /^(?:if|when|on|once|after|by|with|without|only|no|each|every|all|any)\b|\b(?:only|never|at (?:most|least)|up to|limit|max\w*|min|minimum|defaults?|required|optional|can|may|will|stays?|remains?|unchanged|same|(?:has|have) to|(?:is|are) (?:not |then )?(?:\w+ed|shown|sent|kept|hidden))\b/i;
const NEED = /^(?:(?! but )[^,])*\b(?:needs?|wants?)\b/i;
const LATER =
  /\b(?:out of scope|not in scope|non-goal|(?:later|separate|future|follow-up|another) (?:story|ticket|issue|pr))\b/i;
const DUTY = /\b(?:needs?|has) to\b/i;
const TODAY =
  /\b(?:currently|at the moment|at present|today|right now|so far|for now|used to|last (?:week|month|year|night|time)|yesterday|turned out|still|keeps?|was|were|had|(?:ha(?:s|ve)|i've|we've) been|is getting)\b|^(?:now|but)\b/i;
const FIRST_PERSON = /\b(?:i|we|my|our|me|us|im|i'm|i've|we're|we've)\b/i;
const FAULT =
  /\b(?:crash|fail|broken|error|wrong|slow|annoying|confusing|hard|can't|cannot|doesn't|don't|isn't)/i;
/** A question that asks for a decision. Others ask for help or for the thing itself, or are a template's own. */
const ASKS_TO_DECIDE =
  /\b(?:should|shall|(?:do|would) we|what (?:about|if|happens)|or|too|also|as well)\b|^(?:which|who|how (?:many|much|long|often)) (?!.*\byou)/i;
const ABOUT_CAUSE =
  /\b(?:caused?|related|matters|relevant|a bug|intended|tried|reproduce|happens|problem|issue)\b/i;
const DESCRIBES_FAULT = ['#reproduce|#steps|#numbered|#actual|#environment'];
/** With this many criteria or duties, or with an impersonal MUST, a text is a specification, all of which is meant. */
const DUTIES_OF_A_SPEC = 6;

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

function isOpen(passage: Passage, type: StoryType, isFirst: boolean): boolean {
  const { kind, terms, tokens } = passage;
  const text = plainText(passage);
  if (kind === 'code' || kind === 'heading' || text.endsWith(':')) return false;
  if (/needs clarification/i.test(text)) return !/\bno\b.*needs clarification|marker/i.test(text);
  const fewestWords = /^should |\?\?/i.test(text) ? 1 : 2;
  if (tokens.filter(isContentWord).length < fewestWords || (isFirst && !isMarkedOpen(text))) return false;
  if (terms.has('#question') && terms.has('#listed') && type !== 'research' && type !== 'bug') return true;
  if (terms.has('#open') || (isMarkedOpen(text) && !terms.has('#environment'))) return true;
  const isLaidDown = matches(terms, ['#criteria|#rules|#steps|#reproduce']);
  const isUnsettled = isUndecided(text) || (isUnmadeChoice(text) && !isLaidDown);
  const isTentative = isHedged(text) && !matches(terms, ['#criteria|#technical|#edge']);
  const isQuestion =
    /\?\)?$/.test(text) &&
    ASKS_TO_DECIDE.test(text) &&
    (!isWish(passage) || /\b(?:should|or)\b/i.test(text)) &&
    !/→|\bA:|^why /i.test(text);
  // A research request is one long question, and doubt in a bug report is mostly about its cause.
  if (type === 'research') return (isUnsettled || isTentative) && !/\?$|^whether /i.test(text);
  if (type !== 'bug') return isUnsettled || isTentative || isQuestion;
  const isAboutFix =
    /\b(?:should|fix|want|do we|prefer|better|decid\w+|agreed?)\b/i.test(text) ||
    terms.has('#expected') ||
    (isUndecided(text) && namesChoice(text)) ||
    (isUnsettled && /\b(?:whichever|waiting|either|picked|chosen)\b/i.test(text));
  return isAboutFix && !ABOUT_CAUSE.test(text) && (isUnsettled || isTentative || isQuestion);
}

function isTitle(passage: ReadPassage, all: readonly ReadPassage[]): boolean {
  const { text, terms, tokens } = passage;
  if ([TODAY, FAULT, NARRATION].some((signs) => signs.test(text)) || terms.has('#problem')) return false;
  const others = all.filter(
    (each) => each !== passage && each.kind === 'sentence' && each.stance !== 'aside',
  );
  if (!others.some(({ stance }) => stance === 'wanted'))
    return others.length === 0 || !isDescription(passage);
  // A template's field, such as "Team: Billing" or "Feature description", names nothing to build.
  if (text.includes(':') || (tokens.length <= 2 && sectionMarks(text).length > 0)) return false;
  const clause = request(tokens);
  return clause !== null && isBareName(tokens, clause) && !isDescription(passage) && !text.endsWith('.');
}

/** Gives each passage its stance, and the mark `#wish` to those that are wanted. */
export function* withStances(passages: readonly Passage[], type: StoryType): Steps<ReadPassage[]> {
  const isBug = type === 'bug';
  const duties = passages.filter(({ terms }) => matches(terms, ['#criteria|#rules|shall'])).length;
  const says = (pattern: RegExp) => passages.some(({ text }) => pattern.test(text));
  const isFormal = says(/\b(?:MUST|SHALL)\b/) && !says(FIRST_PERSON) && !says(TODAY);
  const isSpec = !isBug && (duties >= DUTIES_OF_A_SPEC || isFormal);
  const first = passages.find((passage) => passage.kind === 'sentence' && !isAside(passage));

  function stanceOf(passage: Passage, previous: ReadPassage | undefined): Stance {
    const { terms, kind } = passage;
    const text = plainText(passage);
    if (isAside(passage)) return isUndecided(text) && isOpen(passage, type, false) ? 'open' : 'aside';
    if (terms.has('#excluded') || LATER.test(text)) return 'excluded';
    if (isOpen(passage, type, passage === first)) return 'open';
    if (kind === 'heading') return 'context';
    if (terms.has('#expected') && !previous?.terms.has('#expected')) return 'wanted';
    if (terms.has('#expected') && previous?.kind === 'heading') return 'wanted';
    if (terms.has('#problem'))
      return /\b(?:should|must|shall|would like)\b/i.test(text) && isWish(passage) ? 'wanted' : 'context';
    if (/^(?:because|since) /.test(text)) return 'context';
    if (isSpec) return 'wanted';
    const isDuty = /\b(?:should|must|shall)\b/i.test(text) || matches(terms, ['#criteria|#rules']);
    if (!isDuty && passage !== first && ALTERNATIVE.test(text)) return 'context';
    const isChore =
      CHORE.test(text) && /\b(?:needs?|ha(?:ve|s)) to\b/i.test(text) && !/\bbe able\b/.test(text);
    if (!isDuty && isChore && (isBug || passage !== first)) return 'context';
    if (isWish(passage)) return 'wanted';
    if (TODAY.test(text) && !terms.has('#criteria'))
      return passage === first && !isBug && isCommand(passage) ? 'wanted' : 'context';
    if (isBug) {
      const isDemand =
        DUTY.test(text) && !FIRST_PERSON.test(text) && !terms.has('#role') && !/\byou\b/i.test(text);
      return (matches(terms, ['#wanted|#criteria|#expected']) && !FIRST_PERSON.test(text)) ||
        (isDemand && !matches(terms, DESCRIBES_FAULT))
        ? 'wanted'
        : 'context';
    }
    if (terms.has('#actual')) return 'context';
    const isComplaint =
      FIRST_PERSON.test(text) &&
      isDescription(passage) &&
      !matches(terms, ['#criteria|#rules|#edge|#listed']);
    if (isComplaint) return 'context';
    if (matches(terms, WANTED_SECTIONS) || kind === 'row' || (kind === 'sentence' && isCommand(passage)))
      return 'wanted';
    if (FIRST_PERSON.test(text) || (FAULT.test(text) && !/^(?:if|when|on)\b/i.test(text))) return 'context';
    if (
      (CHORE.test(text) && !/\bcan\b/.test(text)) ||
      (NARRATION.test(text) && !/^(?:if|when|while)\b/i.test(text))
    )
      return 'context';
    // A list goes on with the wish before it. A sentence of the same paragraph does only if it reads as a rule.
    const isNext =
      previous?.stance === 'wanted' &&
      (terms.has('#listed') ||
        (passage.start - previous.end < 2 &&
          /[.!?:]$/.test(previous.text) &&
          RULE.test(text) &&
          !/, which /.test(text)));
    return isNext || NEED.test(text) || matches(terms, ['#errors|#steps|#dependencies|#technical'])
      ? 'wanted'
      : 'context';
  }

  const read: ReadPassage[] = [];
  for (const passage of passages) {
    read.push({ ...passage, stance: stanceOf(passage, read.at(-1)) });
    yield;
  }
  // A title such as "Dark mode" asks for something without saying so.
  const title = read.find(({ start }) => start === first?.start);
  if (title?.stance === 'context' && !isBug && isTitle(title, read)) title.stance = 'wanted';
  return read.map((passage) =>
    passage.stance === 'wanted' ? { ...passage, terms: new Set([...passage.terms, '#wish']) } : passage,
  );
}
