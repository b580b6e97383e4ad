import type { Steps } from '../../steps';
import { matches } from '../cues';
import { stanceOf, type FittedStance } from '../fitted/predict';
import { sentenceSigns } from '../fitted/sentence-signs';
import type { StoryType } from '../types';
import { CONSTRAINTS } from '../vocabulary/constraints';
import { ASIDE_SECTIONS, isAside } from './aside';
import { isMarkedOpen } from './doubt';
import { asksByMood, doubtsIn, tellsOfToday } from './mood';
import type { Passage } from './passages';

/**
 * What a passage does. Only one that is `wanted` can become a requirement. `context` tells how things are,
 * `open` leaves something undecided, and an `aside` is a workaround, a pleasantry or a template's own line.
 */
export type Stance = FittedStance | 'excluded' | 'aside';

export interface ReadPassage extends Passage {
  stance: Stance;
}

const LATER =
  /\b(?:out of scope|not in scope|non-goal|(?:later|separate|future|follow-up|another) (?:story|ticket|issue|pr))\b/i;
/** With this many criteria or duties, or with an impersonal MUST, a text is a specification, all of which is meant. */
const DUTIES_OF_A_SPEC = 6;
/** A chance that is enough where a section, a wish just before, or the lack of any other speaks for it. */
const FAINT_WISH = 0.1;
/** What reads like a workaround or a pleasantry needs more. */
const WISH_OVER_ASIDE = 0.85;
const DEMANDING_SECTIONS = ['#expected|#rules|#edge|#input'];

function isSpecification(passages: readonly Passage[]): boolean {
  const duties = passages.filter(({ terms }) => matches(terms, ['#criteria|#rules|shall'])).length;
  const isFormal =
    passages.some(({ text }) => /\b(?:MUST|SHALL)\b/.test(text)) && !passages.some(tellsOfToday);
  return duties >= DUTIES_OF_A_SPEC || isFormal;
}

const showsDoubt = (passage: Passage) => /\?\)?$/.test(passage.text) || doubtsIn(passage).length > 0;

/** What the writer declares with a section or a marker, which outranks the wording. */
function declaredStance({ kind, terms, text }: Passage): Stance | null {
  if (matches(terms, [...ASIDE_SECTIONS, 'as a workaround'])) return 'aside';
  if (terms.has('#excluded') || LATER.test(text)) return 'excluded';
  if (kind === 'heading') return 'context';
  if (kind === 'code' || text.endsWith(':') || terms.has('#environment')) return null;
  return isMarkedOpen(text) || terms.has('#open') ? 'open' : null;
}

/** The chance that makes a wish of a passage that the weights alone would not take for one. */
function leastWish(passage: Passage, before: Passage | undefined, isSpec: boolean): number {
  const { terms } = passage;
  if (isSpec) return terms.has('#problem') ? 1 : 0;
  const opensExpected =
    terms.has('#expected') && (before?.kind === 'heading' || !before?.terms.has('#expected'));
  if (opensExpected) return 0;
  const boundsWish = before && asksByMood(before) && matches(terms, CONSTRAINTS) && !tellsOfToday(passage);
  return boundsWish || matches(terms, DEMANDING_SECTIONS) ? FAINT_WISH : 1;
}

/** Gives each passage its stance, and the mark `#wish` to those that are wanted. */
export function* withStances(passages: readonly Passage[], type: StoryType): Steps<ReadPassage[]> {
  const isSpec = type !== 'bug' && isSpecification(passages);
  const signsOf = sentenceSigns(passages, type);

  function readOne(passage: Passage, index: number): { stance: Stance; wish: number } {
    const declared = declaredStance(passage);
    if (declared) return { stance: declared, wish: 0 };
    const { stance, wish } = stanceOf(signsOf(index));
    // The weights saw few specifications, whose many lines would each have their chance of a false alarm.
    if (stance === 'open') return { stance: isSpec && !showsDoubt(passage) ? 'wanted' : 'open', wish: 0 };
    if (stance === 'wanted' && doubtsIn(passage).includes('undecided')) return { stance: 'open', wish: 0 };
    if (isAside(passage) && wish < WISH_OVER_ASIDE) return { stance: 'aside', wish };
    return { stance: wish >= leastWish(passage, passages[index - 1], isSpec) ? 'wanted' : stance, wish };
  }

  const read: { passage: Passage; stance: Stance; wish: number }[] = [];
  for (const [index, passage] of passages.entries()) {
    read.push({ passage, ...readOne(passage, index) });
    yield;
  }
  // Whatever is no bug report asks for something, even if only with a title such as "Dark mode".
  const [likeliest] = read.toSorted((a, b) => b.wish - a.wish);
  if (
    type !== 'bug' &&
    likeliest &&
    likeliest.wish >= FAINT_WISH &&
    !read.some(({ stance }) => stance === 'wanted')
  )
    likeliest.stance = 'wanted';
  return read.map(({ passage, stance }) => ({
    ...passage,
    stance,
    terms: stance === 'wanted' ? new Set([...passage.terms, '#wish']) : passage.terms,
  }));
}
