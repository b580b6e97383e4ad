import { matches } from '../cues';
import type { StoryType } from '../types';
import { isContentWord } from '../words';
import type { Passage } from './passages';
import { isBareName } from './clause';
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
  /^(?:hi|hello|hey|thanks|thank you|thx|cheers|sorry|pls|many thanks|otherwise(?= [^.]*\b(?:great|good|love|improvement|nice))|love (?:the|this|your)|great (?:work|job|tool|project)|keep up)\b|\b(?:thanks|happy to|glad to|willing to|let me know|feel free|appreciated?|a good idea|open a pr|send a pr)\b/i;
const WORKAROUND =
  /(?<!\bno )\bwork-? ?around|\b(?:alternatively|meanwhile|in the meantime|as a stopgap)\b|\b(?:i|we)(?:'ve| have| had| did| also| already)* (?:tried|considered|looked (?:at|into)|thought (?:about|of)|think about)\b|\b(?:suggested|thinks|came up|not now|could (?:also|just|instead))\b|\b(?:another|other) (?:option|idea) (?:is|would)\b/i;
const UNDECIDED =
  /needs clarification|\b(?:tbd|tbc|to be (?:decided|determined|confirmed|defined|agreed|discussed)|open (?:question|point)s?|undecided|(?:not|haven't) (?:yet )?decided|(?:not sure|unsure|unclear) (?:yet )?(?:if|whether|which|what|how|about)|i assume|(?:haven't|hasn't|have not|has not) (?:said|agreed|settled|confirmed)|(?:don't|do not) mind|could be [^.]{1,60} or|may or may not|can't decide|idk|about whether|on whether|no strong (?:opinion|feeling|preference|view)|(?:need|yet|still have) to (?:decide|agree)|still (?:deciding|discussing|debating|open)|(?:don't|do not) know (?:yet )?(?:if|whether|which|what|how)|up for (?:debate|discussion))\b/i;
const HEDGE = /\b(?:maybe|perhaps|possibly|might)\b|^whether /i;
/** A choice that is named beside a sign that nobody has made it. */
const CHOICE = /\b(?:or|whether)\b/i;
const UNMADE =
  /\b(?:whichever|open to|waiting (?:on|for)|no idea|not (?:sure|picked|chosen)|depends|yet|still need|could)\b/i;
const LATER =
  /\b(?:out of scope|not in scope|non-goal|(?:later|separate|future|follow-up|another) (?:story|ticket|issue|pr))\b/i;
const DUTY = /\b(?:needs?|has) to\b/i;
const TODAY =
  /\b(?:currently|at the moment|at present|today|right now|so far|for now|used to|last (?:week|month|year|night|time)|yesterday|turned out|still|keeps?|was|were|had|(?:ha(?:s|ve)|i've|we've) been|is getting)\b|^(?:now|but)\b/i;
const FIRST_PERSON = /\b(?:i|we|my|our|me|us|im|i'm|i've|we're|we've)\b/i;
const FAULT =
  /\b(?:crash|fail|broken|error|wrong|slow|annoying|confusing|hard|can't|cannot|doesn't|don't|isn't)/i;
/** Questions that ask for help, for leave or for the thing itself decide nothing about it. */
const NOT_A_POINT =
  /^(?:any|why|how (?:do|can|come)|am i|is there|is (?:this|that|it) (?:possible|expected|intended|a bug|known)|would|can|could|has anyone|does anyone|did|what am)|\b(?:you|your|why)\b/i;
const DESCRIBES_FAULT = ['#reproduce|#steps|#numbered|#actual|#environment'];
/** With this many criteria or duties, a text is a specification, all of which is meant. */
const DUTIES_OF_A_SPEC = 6;

export function isAside(passage: Passage): boolean {
  const { terms, kind } = passage;
  if (matches(terms, ASIDE_SECTIONS)) return true;
  const text = plainText(passage);
  if (kind === 'sentence' && /^what\b.*\byou\b.*\?$/i.test(text)) return true;
  if (kind !== 'sentence' || matches(terms, ['#criteria|#rules|#edge|#tests'])) return false;
  const isChat =
    (PLEASANTRY.test(text) && (!isWish(passage) || /good idea|let me know/i.test(text))) ||
    WORKAROUND.test(text);
  return isChat || (terms.has('#unticked') && !matches(terms, ['#steps', ...WANTED_SECTIONS]));
}

function isOpen(passage: Passage, type: StoryType, isFirst: boolean): boolean {
  const { kind, terms, tokens } = passage;
  const text = plainText(passage);
  if (kind === 'code' || kind === 'heading' || text.endsWith(':')) return false;
  if (/needs clarification/i.test(text)) return !/\bno\b.*needs clarification|marker/i.test(text);
  if (tokens.filter(isContentWord).length < 2 || (isFirst && !/\btb[dc]\b/i.test(text))) return false;
  if (terms.has('#open')) return true;
  // Doubt in a bug report is about its cause, and a research request is one long question.
  const isUndecided =
    UNDECIDED.test(text) ||
    (CHOICE.test(text) && UNMADE.test(text) && !matches(terms, ['#criteria|#rules|#steps|#reproduce']));
  if (type === 'research') return isUndecided && !text.endsWith('?');
  const isAboutCause =
    /\b(?:cause|related|matters|relevant|a bug|tried|reproduce|happens|problem|issue)\b/i.test(text);
  const isAboutFix =
    /\b(?:should|fix|tb[dc]|open question)\b/i.test(text) || (isUndecided && CHOICE.test(text));
  if (type === 'bug' && (isAboutCause || !isAboutFix)) return false;
  const isQuestion =
    /\?\)?$/.test(text) &&
    (!NOT_A_POINT.test(text) || /\b(?:should|or)\b/i.test(text)) &&
    !/→|\bA:/.test(text);
  return isUndecided || (HEDGE.test(text) && !matches(terms, ['#criteria|#technical|#edge'])) || isQuestion;
}

function isTitle(passage: ReadPassage, all: readonly ReadPassage[]): boolean {
  const { text, terms, tokens } = passage;
  if (TODAY.test(text) || FAULT.test(text) || terms.has('#problem')) return false;
  const others = all.filter(
    (each) => each !== passage && each.kind === 'sentence' && each.stance !== 'aside',
  );
  if (!others.some(({ stance }) => stance === 'wanted'))
    return others.length === 0 || !isDescription(passage);
  const clause = request(tokens);
  return clause !== null && isBareName(tokens, clause) && !isDescription(passage) && !text.endsWith('.');
}

/** Gives each passage its stance, and the mark `#wish` to those that are wanted. */
export function withStances(passages: readonly Passage[], type: StoryType): ReadPassage[] {
  const isBug = type === 'bug';
  const duties = passages.filter(({ terms }) => matches(terms, ['#criteria|#rules|shall'])).length;
  const isSpec = !isBug && duties >= DUTIES_OF_A_SPEC;
  const first = passages.find((passage) => passage.kind === 'sentence' && !isAside(passage));

  function stanceOf(passage: Passage, previous: ReadPassage | undefined): Stance {
    const { terms, kind } = passage;
    const text = plainText(passage);
    if (isAside(passage))
      return UNDECIDED.test(text) && !terms.has('#aside') && isOpen(passage, type, false) ? 'open' : 'aside';
    if (terms.has('#excluded') || LATER.test(text)) return 'excluded';
    if (isOpen(passage, type, passage === first)) return 'open';
    if (kind === 'heading') return 'context';
    if (terms.has('#expected') && !previous?.terms.has('#expected')) return 'wanted';
    if (terms.has('#expected') && previous?.kind === 'heading') return 'wanted';
    if (terms.has('#problem'))
      return /\b(?:should|must|shall|would like)\b/i.test(text) && isWish(passage) ? 'wanted' : 'context';
    if (/^(?:because|since) /.test(text)) return 'context';
    if (isWish(passage) || isSpec) return 'wanted';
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
    // What follows a wish in the same paragraph or list goes on with it, unless it is the remark after a comma.
    const isNext =
      previous?.stance === 'wanted' &&
      (terms.has('#listed') || (passage.start - previous.end < 2 && /[.!?:]$/.test(previous.text)));
    const isNeed = /\b(?:needs?|wants?)\b/i.test(text);
    return isNext || isNeed || matches(terms, ['#errors|#steps|#dependencies|#technical'])
      ? 'wanted'
      : 'context';
  }

  const read: ReadPassage[] = [];
  for (const passage of passages) read.push({ ...passage, stance: stanceOf(passage, read.at(-1)) });
  // A title such as "Dark mode" asks for something without saying so.
  const title = read.find(({ start }) => start === first?.start);
  if (title?.stance === 'context' && !isBug && isTitle(title, read)) title.stance = 'wanted';
  return read.map((passage) =>
    passage.stance === 'wanted' ? { ...passage, terms: new Set([...passage.terms, '#wish']) } : passage,
  );
}
