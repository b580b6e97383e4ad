import { fingerprint } from '../fingerprint';
import { capitalize, excerpt, listOf } from '../text';
import { matches } from './cues';
import type { DimensionId } from './dimensions';
import type { Convention, Topic } from './playbook';
import { TRAIT_TOPICS } from './playbooks/traits';
import { vagueWords, type Analysis } from './read';
import { namesNothing } from './reading/doubt';
import { plainText } from './reading/mood';
import type { ReadPassage } from './reading/stance';
import { basicsOf, topicsOf } from './surfaces';
import type { Facet, PastQuestion, TraitId } from './types';
import { SURFACE_LABELS } from './vocabulary/surfaces';
import { VAGUE_KINDS, type VagueKindId } from './vocabulary/vague';

/** A topic that a story may take up. */
export interface Candidate {
  /** The id of its question. */
  key: string;
  topic: Topic;
  /** What comes from the request itself is asked whatever the count. */
  origin: 'request' | 'playbook' | 'last_resort' | 'convention';
  /** What fills its slots, if not the story's words. Empty for a text that quotes someone. */
  words?: Record<string, string>;
  heldBy?: Facet['heldBy'];
  trait?: TraitId;
  /** That a senior engineer would ask it of this request. Without one, the topic's cues decide. */
  chance?: number;
}

export const SURFACE_KEY = 'reading.surface';
const MOST_OPEN_POINTS = 12;
const MOST_VAGUE_KINDS = 2;
/** A broad question that misses is only dull; a narrow one is beside the point. */
const LEAST_NARROW_CHANCE = 0.25;
/** One that people have seen goes only when the request is now plainly about something else. */
const LEAST_CHANCE_TO_STAY = 0.05;

/** No story reaches 100 on defaults alone. */
const HARDEST_CASE: Topic = {
  id: 'hardest_case',
  dimension: 'edge_cases',
  label: 'The hardest case',
  text: 'Which real case is a builder most likely to get wrong here, and what must happen in it?',
  why: 'The request covers the usual case; you know the odd one.',
  options: [
    ['The request covers every case that is known.', 'Nothing more to build.'],
    ['The builder lists the doubtful cases, and the requester decides them first.', 'One more step.'],
  ],
};

/** "Could go either way." is quoted with the sentence that it is about. */
function openPoint(point: ReadPassage, before: ReadPassage | undefined): Candidate {
  const isAboutBefore =
    before?.kind === 'sentence' && point.start - before.end < 2 && namesNothing(plainText(point));
  const text = isAboutBefore ? `${before.text} ${point.text}` : point.text;
  const choice = /clarification: ([^\]?,]{1,40}),? or ([^\]?,]{1,40})\??\]/i.exec(text)?.slice(1) ?? [];
  const topic: Topic = {
    id: fingerprint(text).slice(0, 8),
    dimension: 'business_rules',
    label: capitalize(
      excerpt(
        text.replace(/\[needs clarification[^\]]*\]|\btb[dc]\b/gi, '…').replace(/^open \w+ ?: /i, ''),
        150,
      ),
    ),
    text: `The request leaves this open: “${excerpt(text, 300)}” What is the decision?`,
    why: 'Left open, it is decided by whoever builds it.',
    options:
      choice.length > 0
        ? choice.map((words) => [capitalize(words), 'As the request offers it.'])
        : [
            ['It is left out of this story.', 'Smaller now; it can follow as its own story.'],
            ['The builder decides, and says how when handing in.', 'No wait; you may not like the choice.'],
          ],
  };
  return { key: `open.${topic.id}`, topic, origin: 'request', words: {} };
}

function surfaceQuestion({ likelySurfaces }: Analysis): Candidate {
  const offered = [...likelySurfaces.filter((each) => each !== 'other').slice(0, 3), 'other' as const];
  const topic: Topic = {
    id: 'surface',
    dimension: 'technical',
    label: 'Where it is built',
    text: 'Which part of the product has to change for this? Name the component or repository, if you know it.',
    why: 'The request does not say, and each kind of work has questions of its own.',
    options: offered.map((surface) => [SURFACE_LABELS[surface], 'Brings the questions for that.']),
  };
  return { key: SURFACE_KEY, topic, origin: 'request' };
}

/** Only a term in what is wanted needs a meaning, and a size or a speed has one if a figure stands elsewhere. */
function vagueTerms({ vague, statements, playbooks, reading, headline }: Analysis): Candidate[] {
  const hasFigure = statements.some(({ terms }) => matches(terms, ['#wish & #measure']));
  const isMeasured = (kind: VagueKindId) =>
    (!headline.has('#terse') && /amount|list/.test(kind) && statements.length > 1) ||
    (hasFigure && /amount|speed|time/.test(kind)) ||
    (kind === 'speed' && playbooks.some(({ id }) => id === 'speed'));
  return (Object.keys(VAGUE_KINDS) as VagueKindId[])
    .filter(
      (kind) =>
        kind !== 'obligation' && !isMeasured(kind) && reading.type !== 'research' && reading.type !== 'bug',
    )
    .flatMap((kind): Candidate[] => {
      const uses = vague.filter(
        (use) => use.kind === kind && !use.isInGoal && use.passage.terms.has('#wish'),
      );
      const [first] = uses;
      if (!first) return [];
      const { topic } = VAGUE_KINDS[kind];
      const others = [...new Set(uses.map(({ place }) => `“${place}”`))].slice(1, 3);
      const isCriterion = uses.some(({ passage }) => matches(passage.terms, ['#criteria|#measures']));
      return [
        {
          key: `vague.${kind}`,
          topic: {
            ...topic,
            id: kind,
            text: topic.text + (others.length > 0 ? ' The same goes for {others}.' : ''),
          },
          origin: 'request',
          words: { ...vagueWords(first), others: listOf(others) },
          heldBy: isCriterion && topic.dimension === 'acceptance' ? 'unmeasurable' : 'vague_term',
        },
      ];
    })
    .slice(0, MOST_VAGUE_KINDS);
}

/** A convention is overridden by answering the question that it stands in for. */
function conventionQuestion({ id, label, text, settles, standing }: Convention): Candidate {
  const topic: Topic = {
    id,
    label,
    settles,
    standing,
    dimension: settles[0]?.split('.')[0] as DimensionId,
    text: `${label}: what holds for this story?`,
    why: "Your answer takes the place of the team's convention, here only.",
    options: [
      [text, 'The usual convention.'],
      ['Nothing is required here.', 'The builder decides.'],
    ],
  };
  return { key: id, topic, origin: 'convention', words: {} };
}

/** The questions of the surface or type, likeliest first. */
function likelyTopics({ reading, headline, chances }: Analysis, asked: readonly PastQuestion[]): Candidate[] {
  return topicsOf(reading.type, reading.surface)
    .flatMap(({ key, topic, isNarrow }): Candidate[] => {
      const chance = matches(headline, topic.always) ? 1 : chances.get(key);
      const least = asked.some(({ id }) => id === key) ? LEAST_CHANCE_TO_STAY : LEAST_NARROW_CHANCE;
      return isNarrow && (chance ?? 0) < least ? [] : [{ key, topic, chance, origin: 'playbook' }];
    })
    .toSorted((a, b) => (b.chance ?? 1) - (a.chance ?? 1));
}

/** In order of precedence: the request's own gaps, playbooks, the surface or type, traits, conventions. */
export function candidatesOf(
  analysis: Analysis,
  {
    traits,
    asksSurface,
    asked,
  }: { traits: readonly TraitId[]; asksSurface: boolean; asked: readonly PastQuestion[] },
): Candidate[] {
  const { reading, passages, playbooks } = analysis;
  const basics = basicsOf(reading.type, reading.surface);
  const coversTraits = basics.conventions.some(({ settles }) => settles.includes('edge_cases.*'));
  return [
    ...passages
      .flatMap((passage, index) => (passage.stance === 'open' ? openPoint(passage, passages[index - 1]) : []))
      .slice(0, MOST_OPEN_POINTS),
    ...(asksSurface ? [surfaceQuestion(analysis)] : []),
    ...vagueTerms(analysis),
    ...playbooks.flatMap(({ id, topics }) =>
      topics.map((topic): Candidate => ({ key: `${id}.${topic.id}`, topic, origin: 'playbook' })),
    ),
    ...likelyTopics(analysis, asked),
    { key: `general.${HARDEST_CASE.id}`, topic: HARDEST_CASE, origin: 'last_resort' },
    ...(coversTraits ? [] : traits).map((trait): Candidate => {
      const topic: Topic = { ...TRAIT_TOPICS[trait], dimension: 'edge_cases', risk: 'low' };
      return { key: `edge.${topic.id}`, topic, origin: 'playbook', trait };
    }),
    ...basics.conventions.map(conventionQuestion),
  ];
}
