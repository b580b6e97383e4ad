import { candidatesOf, type Candidate } from './candidates';
import { matches } from './cues';
import type { Evidence, FacetPlan } from './facets';
import { facetNamed, itemOf, questionOf, type Item } from './items';
import { TRAIT_TOPICS } from './playbooks/traits';
import type { Analysis } from './read';
import type { ComplexityLevel, ExtraQuestion, PastQuestion, StandingAnswers, TraitId } from './types';
import { ALWAYS_EDGE_CASES } from './vocabulary/edge-cases';

/** How many questions a story starts with, at most. The rest of its level's range is kept for what answers open. */
const FIRST_QUESTIONS: Record<ComplexityLevel, number> = { simple: 6, moderate: 10, complex: 18 };
const FEWEST_QUESTIONS = 3;
/** The chance of being useful that a story's first question needs, its second, and the rest. */
const LEAST_CHANCES = [0.2, 0.3, 0.35];
/** Conventions that the team has yet to confirm come as an eighth. */
const MOST_ASSUMPTIONS = 7;

/** What has happened in a story, as far as it shapes the agenda. */
export interface History {
  traits: readonly TraitId[];
  /** Those of them that an answer or a correction brought up. */
  openedTraits: readonly TraitId[];
  asksSurface: boolean;
  asked: readonly PastQuestion[];
  /** The questions that hold someone's words. They never leave. */
  answeredIds: ReadonlySet<string>;
  /** Those of them whose answer decides something, unlike "does not apply". */
  settlingIds: ReadonlySet<string>;
  extraQuestions: readonly ExtraQuestion[];
  standingAnswers: StandingAnswers;
  conventions: Readonly<Record<string, { text: string }>>;
}

function applies({ topic }: Candidate, { reading, headline }: Analysis): boolean {
  const { surfaces, when } = topic;
  return (surfaces?.includes(reading.surface ?? 'other') ?? true) && (!when || matches(headline, when));
}

/** A request that touches on a topic, even in passing, is not asked about it as if it had not. */
function isTouchedOn(
  { topic: { unless = [], cues = [], background } }: Candidate,
  { passages }: Analysis,
): boolean {
  return passages.some(({ terms }) => matches(terms, background ? unless : [...unless, ...cues]));
}

function isLikely({ chance = 1 }: Candidate, asked: number): boolean {
  return LEAST_CHANCES.slice(0, asked + 1).every((least) => chance >= least);
}

function roomFor({ topic }: Candidate, { reading }: Analysis): number {
  if (!reading.readable) return FIRST_QUESTIONS.complex;
  const { level } = reading.complexity;
  return topic.risk === 'medium' && level === 'simple' ? FEWEST_QUESTIONS : FIRST_QUESTIONS[level];
}

/** The questions that the reading no longer has, but that hold someone's words. They keep the facets that they settled. */
function keptItem(
  past: PastQuestion,
  { settlingIds }: History,
  claim: (facets: FacetPlan[]) => FacetPlan[],
): Item {
  const { id, dimension, text, label = text, facetIds = [] } = past;
  const settled = past.assumed || settlingIds.has(id) ? facetIds : [];
  const facets = claim(settled.map((facetId) => facetNamed(facetId, label)));
  const own = facetNamed(`${dimension}.${id.replace('.', '_')}`, label);
  return itemOf(
    past,
    'It was asked under an earlier reading of the request.',
    facets.length > 0 ? facets : claim([own]),
  );
}

function ownFacet(
  { key, topic: { dimension, cues = [], background }, heldBy }: Candidate,
  label: string,
): FacetPlan {
  return { id: `${dimension}.${key.replace('.', '_')}`, dimension, label, cues, heldBy, background };
}

function memberItem({ id, text, dimension, options = [] }: ExtraQuestion): Item {
  const offered = options.map((label, index) => ({
    id: 'abcd'.charAt(index),
    label,
    consequence: '',
    recommended: false,
  }));
  const facets = [facetNamed(`${dimension}.${id}`, text)];
  return itemOf(
    { id, text, dimension, options: offered },
    'Someone on this story needs it answered.',
    facets,
  );
}

/**
 * Every question that the story has. A facet belongs to the first candidate that takes it, and conventions take
 * what is left. Answering never frees room, so it never turns an assumption into a question.
 */
export function agendaOf(
  analysis: Analysis,
  history: History,
  inRequest: (facet: FacetPlan) => Evidence,
): Item[] {
  const { traits, answeredIds } = history;
  const candidates = candidatesOf(analysis, history).flatMap((candidate) => {
    const question = questionOf(candidate, analysis);
    return question ? [{ candidate, question }] : [];
  });
  const edgeCases = [...ALWAYS_EDGE_CASES, ...traits.flatMap((trait) => TRAIT_TOPICS[trait].settles ?? [])];
  const claimed = new Set<string>();
  const claim = (facets: FacetPlan[]) => facets.filter(({ id }) => !claimed.has(id) && claimed.add(id));

  const kept = history.asked
    .filter(
      ({ id, pinned }) =>
        (pinned || answeredIds.has(id)) && !candidates.some(({ question }) => question.id === id),
    )
    .map((past) => keptItem(past, history, claim));

  const items: Item[] = [];
  let questions = 0;
  let assumptions = 0;
  for (const { candidate, question } of candidates) {
    const { key, topic, origin, trait } = candidate;
    if (items.some((item) => item.question.id === key)) continue;
    const wasAsked =
      answeredIds.has(key) || (origin !== 'convention' && history.asked.some(({ id }) => id === key));
    const standard = (topic.settles ?? [])
      .flatMap((id) => (id === 'edge_cases.*' ? edgeCases : [id]))
      .filter((id) => !id.startsWith('edge_cases.') || edgeCases.includes(id))
      .map((id) => facetNamed(id, question.label));
    const own = ownFacet(candidate, question.label);
    const all = topic.cues || !topic.settles ? [own, ...standard] : standard;
    const free = all.filter(({ id }) => !claimed.has(id));
    const take = (mode: Item['mode'], facets = free, teamText?: string) => {
      const taken = claim(facets.length > 0 ? facets : [own]);
      const facetIds = taken.map(({ id }) => id);
      items.push({
        question: { ...question, facetIds },
        facets: taken,
        mode,
        teamText,
        trait,
        background: topic.background,
      });
    };
    const [lead] = free;
    const standing = topic.standing && history.standingAnswers[topic.standing]?.trim();

    if (!lead || (origin === 'playbook' && !trait && lead !== all[0])) {
      if (answeredIds.has(key)) take('asked');
    } else if (origin === 'last_resort') {
      if (wasAsked || questions + kept.length === 0) take('asked');
    } else if (origin === 'convention' || standing) {
      take('convention', free, standing || history.conventions[key]?.text);
    } else if (!answeredIds.has(key) && !trait && inRequest(lead).credit === 1) {
      // The request has answered it, and what it leaves out goes to a convention.
      if (topic.background || applies(candidate, analysis))
        take(
          'asked',
          free.filter((facet) => inRequest(facet).credit === 1),
        );
    } else if (
      wasAsked ||
      (applies(candidate, analysis) && isLikely(candidate, questions) && !isTouchedOn(candidate, analysis))
    ) {
      const isDue = origin === 'request' || wasAsked || (trait && history.openedTraits.includes(trait));
      const isAssumable = topic.risk === 'low' || question.options[0]?.recommended;
      const isStated = free.every((facet) => inRequest(facet).credit === 1);
      if (isDue || (topic.risk !== 'low' && questions < roomFor(candidate, analysis))) {
        take('asked');
        if (!trait) questions++;
      } else if (isAssumable && (isStated || assumptions < MOST_ASSUMPTIONS)) {
        take('assumed');
        if (!isStated) assumptions++;
      } else if (trait) take('asked');
    }
  }
  return [...items, ...kept, ...history.extraQuestions.map(memberItem)];
}
