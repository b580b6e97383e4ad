import { AUXILIARIES, FUNCTION_WORDS, MODALS, PRONOUNS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';
import { oncePer } from '../../memoize';
import { SYSTEM_NAMES } from '../vocabulary/names';
import { LEAD_INS } from '../vocabulary/openings';
import { FAULT_VERBS, VERBS } from '../vocabulary/verbs';
import { baseVerb, isPlural, singular } from '../words';
import { afterSubject, behindMeans, findWord, isRole, predicate, type Clause, type Tokens } from './clause';
import { bareInfinitive, permission } from './permission';
import { nounPhrase, wordAt } from './phrases';
import { verbPhrase } from './verb-phrases';

const NOT_DOERS = wordSet(
  'order server filter folder number banner header footer error browser reminder offer transfer',
);
const LEAD_IN = new RegExp(`^(?:${LEAD_INS.join('|')}) `);
const LONGEST_LEAD_IN = 9;

function skipLeadIn(tokens: Tokens, start: number): number {
  const words = tokens.slice(start, start + LONGEST_LEAD_IN).map(({ lower }) => `${lower} `);
  const found = LEAD_IN.exec(words.join(''))?.[0] ?? '';
  return start + found.split(' ').length - 1;
}

/** The actor of a passive: "…can be exported by accountants". */
function doneBy(tokens: Tokens, { verb }: Clause): Partial<Clause> {
  const by = findWord(tokens, verb?.to ?? 0, 8, (word) => word === 'by');
  const actor = by < 0 ? null : nounPhrase(tokens, by + 1);
  return isRole(tokens, actor) ? { form: 'story', actor } : {};
}

/** "Brewers need to record…" names people, though no list has them; "Filters need to be…" does not. */
function isDoerInNeed(tokens: Tokens, helper: number): boolean {
  const [subject, verb] = [wordAt(tokens, helper - 1), wordAt(tokens, helper + 2)];
  const isNeed = wordAt(tokens, helper) === 'need' && wordAt(tokens, helper + 1) === 'to';
  return isNeed && verb !== 'be' && /[eo]rs$/.test(subject) && !NOT_DOERS.has(singular(subject));
}

/** What is left of "it should be possible for a dispatcher to reassign a job". */
function infinitive(tokens: Tokens, start: number): Clause | null {
  const actor = wordAt(tokens, start - 1) === 'for' ? nounPhrase(tokens, start) : null;
  return actor && wordAt(tokens, actor.to) === 'to' ? predicate(tokens, actor.to, 'story', actor) : null;
}

/** "Admins should be able to…", "the system shall…", "we need…". */
function statement(tokens: Tokens, start: number): Clause | null {
  const helper = findWord(
    tokens,
    start + 1,
    9,
    (word) => MODALS.has(word) || /^(?:need|want)s?$|^(?:un)?able$|^ask(?:ing|ed)$/.test(word),
  );
  const subject = nounPhrase(tokens, start + Number(wordAt(tokens, start) === 'only'));
  if (
    helper < 0 ||
    !subject ||
    findWord(tokens, start, helper - start, (word) => /^(?:when|so|if|how)$/.test(word)) >= 0
  ) {
    return null;
  }
  subject.to = Math.min(subject.to, helper - Number(wordAt(tokens, helper - 1) === 'keep'));
  const head = wordAt(tokens, subject.to - 1);
  const isAble = findWord(tokens, helper, 5, (word) => /able$/.test(word) && word.length < 7) >= 0;
  const isWanting = /^(?:wants?|ask(?:ing|ed))$/.test(wordAt(tokens, helper)) || isDoerInNeed(tokens, helper);
  const isPerson =
    isRole(tokens, subject) || ((isAble || isWanting) && !SYSTEM_NAMES.has(head) && !PRONOUNS.has(head));
  const clause = afterSubject(
    tokens,
    helper,
    isPerson || head === 'i' ? 'story' : 'order',
    isPerson ? subject : null,
  );
  const granted = clause.verb && permission(tokens, clause.verb.from);
  if (granted) return granted;
  const isPassive =
    wordAt(tokens, (clause.verb?.from ?? 0) - 1) === 'be' || wordAt(tokens, clause.verb?.from ?? -1) === 'be';
  const isThing = !isPerson && !PRONOUNS.has(head) && !SYSTEM_NAMES.has(head);
  if (isThing && isPassive) return { ...clause, object: subject, ...doneBy(tokens, clause) };
  return isThing && !clause.object ? { ...clause, object: subject } : clause;
}

/** "Can customers get an invoice?" asks that they may. */
function question(tokens: Tokens, start: number): Clause | null {
  const subject = /^(?:can|could|should)$/.test(wordAt(tokens, start)) && nounPhrase(tokens, start + 1);
  const clause = subject ? bareInfinitive(tokens, subject) : null;
  return clause && isRole(tokens, clause.actor) ? clause : null;
}

function imperative(tokens: Tokens, start: number): Clause | null {
  const verb = verbPhrase(tokens, start);
  const word = wordAt(tokens, verb?.from ?? -1);
  if (!verb) return null;
  const isKnown = VERBS.has(word) || VERBS.has(word.replace(/^(?:re|un|de|auto|bulk|pre|rate)-?/, ''));
  const isLikely =
    !FUNCTION_WORDS.has(word) &&
    !/s$|ing$|ed$|ly$/.test(word) &&
    /^(?:the|an?|all|our)$/.test(wordAt(tokens, verb.to));
  if (!(isKnown || isLikely) || AUXILIARIES.has(word) || MODALS.has(word)) return null;
  const clause = predicate(tokens, start, 'order', null);
  // "Export button crashes" and "Search is slow" open with a noun.
  const isBare = clause.object?.from === verb.to;
  const after = wordAt(tokens, isBare ? (clause.object?.to ?? 0) : verb.to);
  const isFault = (index: number) =>
    isFaultVerb(wordAt(tokens, index)) && (index === verb.to || !isPlural(wordAt(tokens, index - 1)));
  const hasFault =
    isBare && [0, 1, 2].some((step) => verb.to + step < (clause.object?.to ?? 0) && isFault(verb.to + step));
  const isSubject = AUXILIARIES.has(after) || MODALS.has(after) || hasFault;
  return isSubject && !/^(?:fix|add|investigate|prevent|show|ensure|make|log|report|handle)$/.test(word)
    ? null
    : clause;
}

function isFaultVerb(word: string): boolean {
  return (
    (word.endsWith('s') && FAULT_VERBS.has(singular(word))) ||
    /^(?:vanish|disappear|takes|feels|looks|seems)$/.test(word)
  );
}

/** "The export crashes", "a user uploads a file", or a bare subject such as "Dark mode". */
function report(tokens: Tokens, start: number): Clause | null {
  const subject = nounPhrase(tokens, start);
  if (!subject) return null;
  const isVerbAt = (index: number) => {
    const word = wordAt(tokens, index);
    const followsActor = isRole(tokens, { from: index - 1, to: index }) || wordAt(tokens, index - 1) === 'i';
    const agrees =
      word.endsWith('s') !== (isPlural(wordAt(tokens, index - 1)) || wordAt(tokens, index - 1) === 'i');
    return isFaultVerb(word) || (followsActor && agrees && Boolean(baseVerb(word)));
  };
  let index = subject.from + 1;
  while (index <= subject.to && !isVerbAt(index)) index++;
  if (index > subject.to) {
    const isNegated =
      /n't$|^not$/.test(wordAt(tokens, subject.to)) || wordAt(tokens, subject.to + 1) === 'not';
    const verb = isNegated ? verbPhrase(tokens, subject.to + 1) : null;
    return { form: 'report', actor: null, verb, object: subject };
  }
  subject.to = index;
  if (isRole(tokens, subject)) return predicate(tokens, index, 'story', subject);
  if (wordAt(tokens, subject.from) === 'i') return predicate(tokens, index, 'story', null);
  return { form: 'report', actor: null, verb: verbPhrase(tokens, index), object: subject };
}

/** Given/When/Then names the actor's action after "when"; EARS names the system's after the condition. */
function conditional(tokens: Tokens, start: number): Clause | null {
  const opening = wordAt(tokens, start);
  if (!/^(?:given|when|whenever|if|while|where|after|once|on|in|for|every|to|since|because)$/.test(opening))
    return null;
  const when = findWord(tokens, start, 40, (word) => /^(?:when|whenever|if|after|once)$/.test(word));
  const action = when < 0 ? null : report(tokens, when + 1);
  if (opening === 'given') return action;
  const turn = findWord(tokens, start, 40, (word) => word === 'then' || word === ',');
  const shall = findWord(tokens, start, 60, (word) => word === 'shall');
  const rest = turn + (wordAt(tokens, turn + 1) === 'then' ? 2 : 1);
  const main =
    turn < 0 ? shall >= 0 && predicate(tokens, shall + 1, 'order', null) : mainClause(tokens, rest);
  return main ? { ...main, actor: main.actor ?? action?.actor ?? null } : action;
}

function mainClause(tokens: Tokens, start: number): Clause | null {
  const opening = wordAt(tokens, start);
  const isWishToHave = opening === 'have' && wordAt(tokens, start - 1) === 'to';
  if (isWishToHave || /^(?:i|we)'d$|^(?:need|want|would)$/.test(opening))
    return afterSubject(tokens, start + Number(opening.endsWith("'d")), 'order', null);
  return (
    infinitive(tokens, start) ??
    permission(tokens, start) ??
    question(tokens, start) ??
    imperative(tokens, start) ??
    statement(tokens, start) ??
    report(tokens, start)
  );
}

/** Past "feat(api):", "[Bug]", "FR-001:" and polite openings. */
function sentenceStart(tokens: Tokens): number {
  const isTag = (word: string) => word === ':' || word === ']';
  let start =
    tokens
      .slice(0, 6)
      .findLastIndex(({ lower }, index) => isTag(lower) && tokens[index + 2]?.isWord !== undefined) + 1;
  if (start > 3 && tokens.slice(0, start - 1).every(({ isWord }) => isWord)) start = 0;
  for (let step = 0; step < 4; step++) start = skipLeadIn(tokens, start);
  while (tokens[start] && !tokens[start]?.isWord) start++;
  return start;
}

/** "Add a button that lets reviewers object", "a page where tutors can book": what it is for is the request. */
function behindPurpose(tokens: Tokens, clause: Clause): Clause {
  if (clause.form === 'story' || !clause.object) return clause;
  const at = clause.object.to;
  const word = wordAt(tokens, at);
  const granted = /^(?:that|which|to)$/.test(word) && permission(tokens, at + 1);
  const purpose = granted || (word === 'where' && statement(tokens, at + 1));
  return purpose && purpose.verb && isRole(tokens, purpose.actor) ? purpose : clause;
}

function parse(tokens: Tokens): Clause | null {
  const start = sentenceStart(tokens);
  if (/^(?:cannot|can't|unable)$/.test(wordAt(tokens, start)))
    return predicate(tokens, start + 1, 'story', null);
  const clause = conditional(tokens, start) ?? mainClause(tokens, start);
  return clause && behindMeans(tokens, behindPurpose(tokens, clause));
}

/** Reads a sentence that is not in the "As a…" form. Mood, stance, parts and flows all ask about the same one. */
export const request = oncePer(parse);
