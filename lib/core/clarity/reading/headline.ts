import { excerpt } from '@/lib/core/text';
import { matches, termsOf, type Terms } from '../cues';
import { FAULT } from '../vocabulary/faults';
import { BUILDERS } from '../vocabulary/names';
import { BUILDING_VERBS, READING_VERBS, VERBS } from '../vocabulary/verbs';
import { baseVerb, singular } from '../words';
import { actionOf } from './action';
import { behindMeans, isRole } from './clause';
import type { MainSentence } from './parts';
import type { Passage } from './passages';
import { textOf, wordAt } from './phrases';
import type { ReadPassage } from './stance';

/** What is asked for, as playbooks and questions are chosen by it. */
export interface Headline {
  /** The title and the sentences that ask, without their reasons. */
  terms: Terms;
  /** The same one by one, without side clauses: "be notified", not "if someone downloads my file". */
  focus: Terms[];
  /** What the actor or the system does. Null when the verb only tells the builder to build. */
  verb: string | null;
}

const TITLE_LENGTH = 120;
const SUBJECT_LENGTH = 110;
const MOST_SENTENCES = 3;
const UNNAMED =
  /^(?:requirements?(?: document)?|introduction|summary|description|overview|(?:user )?story|(?:bug|issue|problem)(?: report| description| summary)?|feature request|context|background|(?:steps |how )?to reproduce|.*title.here):?$/i;
const INTRODUCTION = /^(?:i|i'm|we|we're|\w+ed by)\b/i;
const REASON = /^(?:so|because)$/;
const SIDE_CLAUSE = /^(?:so|because|if|whenever|after|which|rather|instead|like)$/;

function mainVerb({ passage: { tokens }, clause }: MainSentence): string | null {
  const { form, verb } = behindMeans(tokens, clause);
  if (!verb || (form === 'order' && wordAt(tokens, verb.from - 1) === 'be')) return null;
  const word = wordAt(tokens, verb.from + Number(wordAt(tokens, verb.from) === 'bulk')).split('/')[0] ?? '';
  const base = baseVerb(word) ?? word;
  // "Remove the banner" and "Update the logo" are work for the builder too.
  const isForBuilder =
    BUILDING_VERBS.has(base) || /^(?:remove|delete|update|rename|create|close)$/.test(base);
  return form === 'report' || (form === 'order' && isForBuilder) ? null : base;
}

/** `#actor`: someone does something. `#changes`: more than looking. `#person`: they are named, and no developer. */
function marksOf(main: MainSentence | null, verb: string | null): string[] {
  if (!main) return [];
  const { tokens } = main.passage;
  const { form, actor } = behindMeans(tokens, main.clause);
  const isNamed =
    actor &&
    wordAt(tokens, actor.to) !== 'who' &&
    ((isRole(tokens, actor) && form !== 'report' && main.passage.terms.has('#wish')) ||
      (form === 'story' && /^(?:as|let|allow)$/.test(wordAt(tokens, 0))));
  const person = isNamed && !BUILDERS.has(singular(wordAt(tokens, actor.to - 1))) ? ['#person'] : [];
  if (!actionOf(main).act) return person;
  const changes =
    verb && VERBS.has(verb) && !READING_VERBS.has(verb) && !/^(?:get|receive|use|access)$/.test(verb);
  return ['#actor', ...(changes ? ['#changes'] : []), ...person];
}

export function headlineOf(
  passages: readonly ReadPassage[],
  main: MainSentence | null,
  isBug: boolean,
): Headline {
  const named = passages.slice(0, 1).filter(({ kind, text }) => kind === 'heading' && !UNNAMED.test(text));
  const sentences = passages.filter(({ kind, stance }) => kind === 'sentence' && stance !== 'aside');
  const wanted = sentences.filter(({ stance }) => stance === 'wanted').slice(0, MOST_SENTENCES);
  const opening = isBug || wanted.length === 0 ? sentences.slice(0, 2) : [];
  const asking = [...new Set([...named, ...opening, ...(main ? [main.passage] : []), ...wanted])];
  const upTo = (stop: RegExp, { tokens }: Passage) => {
    const end = tokens.findIndex(
      ({ lower }, index) => index > 3 && stop.test(lower) && wordAt(tokens, index - 1) !== 'would',
    );
    return termsOf(end < 0 ? tokens : tokens.slice(0, end));
  };
  const verb = main && !isBug ? mainVerb(main) : null;
  const marks = [
    ...(isBug ? [] : marksOf(main, verb)),
    ...asking.flatMap(({ terms }) => [...terms].filter((term) => term.startsWith('#'))),
  ];
  return {
    terms: new Set([...marks, ...asking.flatMap((passage) => [...upTo(REASON, passage)])]),
    focus: asking
      .filter(
        (passage) => isBug || !wanted.slice(1).some((each) => each === passage && each !== main?.passage),
      )
      .map((passage) => upTo(SIDE_CLAUSE, passage)),
    verb,
  };
}

/** The first full sentence, unless it only introduces the writer and a wish or a fault follows. */
function firstToThePoint(passages: readonly Passage[]): Passage | undefined {
  const full = passages.filter(({ tokens }) => tokens.length > (tokens[1]?.text === ':' ? 7 : 4));
  if (!INTRODUCTION.test(full[0]?.text ?? '')) return full[0];
  const isToThePoint = ({ kind, terms }: Passage) => kind === 'sentence' && matches(terms, ['#wish', FAULT]);
  return full.find(isToThePoint) ?? full[0];
}

/** A heading or a first line that names the story; else what is asked for, or the first thing that is told. */
export function titleOf(passages: readonly Passage[], main: MainSentence | null): string {
  const named = passages.filter(
    ({ kind, text, terms }) =>
      kind !== 'code' && !UNNAMED.test(text) && !matches(terms, ['#section|#environment']),
  );
  const [first] = named;
  const isHeadline =
    first?.kind === 'heading' ||
    (first?.start === 0 && !/[.?,]$/.test(first.text) && first.tokens.length < 16);
  const standsAlone =
    main?.passage.terms.has('#wish') && !/\b(?:it|them|one)\b|^(?:should|so) |:$/i.test(main.passage.text);
  const told = firstToThePoint(named);
  const asked = standsAlone ? main?.passage : told;
  const sentence = ((isHeadline ? first : asked) ?? first)?.text ?? 'Untitled story';
  // A long wish gives up its reason before it is cut short.
  const reason = sentence.length > TITLE_LENGTH ? sentence.search(/ so (?:that|I|we) /i) : -1;
  return excerpt(reason > 0 ? sentence.slice(0, reason) : sentence, TITLE_LENGTH).replace(/[.,]$/, '');
}

/** What is asked for, quoted: the main sentence without its "As a…" and its reason, or else the title. */
export function subjectOf(main: MainSentence | null, title: string): string {
  const tokens = main?.passage.tokens ?? [];
  const from =
    wordAt(tokens, 0) === 'as'
      ? Math.max(
          0,
          tokens.findIndex(({ lower }) => lower === 'i'),
        )
      : 0;
  const goal = tokens.findIndex(({ lower }, index) => index > from + 3 && lower === 'so');
  const words = main ? textOf(tokens, { from, to: goal < 0 ? tokens.length : goal }) : title;
  const bare = words.replace(/^(?:\[[^\]]{1,20}\]|\w{1,12}(?:\(\w+\))? ?:) |[,.]$/g, '');
  // A quote that breaks off inside a word reads as garbled.
  return `“${excerpt(bare, SUBJECT_LENGTH).replace(/,? \S*…$/, '…')}”`;
}
