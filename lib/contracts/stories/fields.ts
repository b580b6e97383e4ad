import { z } from 'zod';
import { BAND_LABELS, DIMENSION_IDS, STAKEHOLDER_FUNCTIONS } from '@/lib/core/clarity/dimensions';
import { STORY_TYPES, SURFACES, TABLE_COLUMNS, TRAIT_IDS } from '@/lib/core/clarity/types';
import { maskSecrets } from '@/lib/core/secrets';
import {
  IDLE_STAGES,
  QUESTION_KINDS,
  RESOLUTIONS,
  SPECIALTIES,
  STORY_STATUSES,
} from '@/lib/core/stories/vocabulary';
import { TASK_STATUSES } from '@/lib/core/tasks/status';
import { TIERS } from '@/lib/core/tiers/tier';
import { author, id, instant } from '../fields';

const keysOf = <Key extends string>(record: Record<Key, unknown>) => z.enum(Object.keys(record) as Key[]);
const text = z.string();
const span = { start: z.number(), end: z.number() };

export const dimension = z.enum(DIMENSION_IDS);
export const resolution = keysOf(RESOLUTIONS);

/** Its length is checked against the installation's limit, and it is kept as it was typed. */
export const requestText = text.refine((value) => value.trim() !== '', 'must not be empty');

/** Blank text counts as none. */
export const optionalText = (maxLength: number) =>
  text
    .trim()
    .max(maxLength)
    .nullish()
    .transform((value) => value || null);

export const optionalReason = optionalText(2000).transform((value) => value && maskSecrets(value));

export const answerValue = z.object({
  text: optionalText(20_000).describe(
    'Free text, which every question accepts. "a" or "option b" names an option.',
  ),
  optionId: id.nullish(),
  rows: z
    .array(z.array(text.trim().max(2000)).max(10))
    .max(100)
    .nullish()
    .describe("The rows of the question's table."),
});

export const answer = z.object({
  id,
  questionId: id,
  round: z.number(),
  author,
  statement: text.describe('The answer in words.'),
  text: text.nullable(),
  optionId: id.nullable(),
  rows: z.array(z.array(text)).nullable(),
  reason: text.nullable(),
  kind: z.enum(['concrete', 'not_applicable', 'vague', 'filler', 'pasted', 'unknown']),
  decision: z.boolean(),
  createdAt: instant,
});

/** What it takes to answer a question, whether or not it has been asked. */
const answerable = z.object({
  key: text,
  text,
  why: text,
  dimension,
  options: z.array(z.object({ id, label: text, consequence: text, recommended: z.boolean() })),
  table: z
    .object({ kind: keysOf(TABLE_COLUMNS), columns: z.array(text), rows: z.array(z.array(text)) })
    .nullable(),
});

const question = answerable.extend({
  id,
  number: z.number(),
  kind: z.enum(QUESTION_KINDS),
  state: z.enum(['open', 'awaited', 'unknown', 'contradiction']),
  followUp: text.nullable().describe('What the answers so far leave open.'),
  optionsOnly: z.boolean(),
  functions: z.array(z.enum(STAKEHOLDER_FUNCTIONS)),
  author: author.nullable(),
  answers: z.array(answer),
});

/** A question that needs no answer now. Its answer can be corrected, or joined by someone else's. */
const part = answerable.extend({
  questionId: id.nullable().describe('Null if the request or an assumption settled it without asking.'),
  settledAs: text,
  isConvention: z.boolean().describe("The team's convention holds, unless an answer overrides it."),
  answers: z.array(answer),
});

const facet = z.object({
  id: text,
  dimension,
  label: text,
  status: z.enum(['settled', 'partial', 'open', 'held']),
  points: z.number(),
  maxPoints: z.number(),
  heldBy: text.nullable(),
  key: text.describe('The key of the question that settles it.'),
  sources: z.array(
    z.object({
      kind: z.enum(['passage', 'answer', 'not_applicable', 'assumption', 'convention', 'earlier']),
      text,
      by: text.nullable(),
    }),
  ),
});

const holdBase = z.object({ author, at: instant, topic: text.describe('The topic of its wait.') });
const hold = z.discriminatedUnion('kind', [
  holdBase.extend({ kind: z.literal('contradiction'), questionId: id }),
  holdBase.extend({
    kind: z.literal('unknown'),
    questionId: id,
    assignee: z.object({ id, name: text }).nullable(),
    dueAt: instant.nullable(),
  }),
  holdBase.extend({ kind: z.literal('scope'), questionId: id, from: z.number(), to: z.number() }),
  holdBase.extend({
    kind: z.literal('feasibility'),
    doubt: text,
    estimate: z.object({ cost: text.nullable(), alternatives: z.array(text), author }).nullable(),
  }),
  holdBase.extend({ kind: z.literal('research'), storyId: id }),
  holdBase.extend({ kind: z.literal('workshop'), note: text.nullable() }),
]);

const escalation = z.object({
  kind: text,
  summary: text,
  recommendation: resolution,
  advice: text,
  scores: z.array(z.number()).describe('At the start, then after each round.'),
  openPoints: z.array(text),
  likelyCauses: z.array(text),
  at: instant,
});

export const storySummary = z.object({
  id,
  title: text,
  status: z.enum(STORY_STATUSES),
  idleStage: z.enum(IDLE_STAGES).nullable(),
  score: z.number(),
  type: z.enum(STORY_TYPES),
  requester: z.object({ id, name: text }),
  revision: z.number(),
  externalId: text.nullable(),
  parentId: id.nullable(),
  createdAt: instant,
  updatedAt: instant,
});

const relative = storySummary.pick({ id: true, title: true, status: true, score: true });

export const story = storySummary.extend({
  text,
  note: text.nullable().describe('Says so if nothing could be read from the request.'),
  surface: z.enum(SURFACES).nullable().describe('Null while it is not known.'),
  playbooks: z.array(z.object({ id: text, name: text, chosen: z.boolean() })),
  readingState: z
    .enum(['unchecked', 'checked', 'doubted'])
    .describe('Two "does not apply" in a row put it in doubt, until it is confirmed or corrected.'),
  scoreFrom: z
    .object({ people: z.number(), defaults: z.number() })
    .describe('The points from the request and answers, and those from assumptions and conventions.'),
  band: keysOf(BAND_LABELS),
  dimensions: z.array(
    z.object({
      id: dimension,
      label: text,
      weight: z.number(),
      score: z.number(),
      blocksUnder: z.number().nullable(),
      blocking: z.boolean(),
    }),
  ),
  blockers: z.array(dimension),
  facets: z.array(facet),
  traits: z.array(z.enum(TRAIT_IDS)),
  vagueTerms: z.array(z.object({ ...span, term: text, question: text, resolved: z.boolean() })),
  complexity: z.object({ score: z.number(), level: z.enum(['simple', 'moderate', 'complex']) }),
  expectedMinutes: z.array(z.number()),
  proposedParts: z.array(text).describe('A first draft of the parts, should it be split.'),

  questions: z
    .array(question)
    .describe('What can be answered now. Pending assumptions come as one question.'),
  laterQuestions: z.number().describe('Open questions that wait for a later round.'),
  settled: z.array(part),
  assumptions: z.array(
    z.object({
      id: text,
      label: text,
      text,
      dimension,
      origin: z.enum(['default', 'standing', 'agent']),
      status: z.enum(['pending', 'confirmed', 'rejected']),
    }),
  ),
  conventions: z
    .array(z.object({ id: text, label: text, text, status: z.enum(['pending', 'confirmed']) }))
    .describe('Those that it relies on. The pending ones are also listed together as one assumption.'),
  rounds: z.array(
    z.object({
      number: z.number(),
      questionIds: z.array(id),
      startScore: z.number(),
      endScore: z.number().nullable(),
      regression: z.boolean(),
    }),
  ),
  fall: z
    .object({ from: z.number(), to: z.number(), question: text.nullable(), answer: answer.nullable() })
    .nullable()
    .describe('The latest fall of the score and the answer that caused it, until the score is back.'),
  holds: z.array(hold),
  escalationNote: z
    .object({ note: text, author })
    .nullable()
    .describe('What was said when an escalation was continued.'),
  escalation: escalation.nullable(),
  waits: z.array(
    z.object({ topic: text, title: text, who: text, mine: z.boolean(), dueAt: instant.optional() }),
  ),

  children: z.array(relative),
  tasks: z.array(
    z.object({
      id,
      text,
      tier: z.enum(TIERS),
      status: z.enum(TASK_STATUSES),
      specialty: z.enum(SPECIALTIES).nullable(),
    }),
  ),
  built: z.boolean().describe('Its last task is done.'),
  handedOffRevision: z.number().nullable(),
  lateQuestionCount: z.number(),
  reworked: z.boolean(),
  satisfied: z.boolean().nullable(),
  /** What the caller may do, besides reading. */
  may: z.object({ answer: z.boolean(), edit: z.boolean(), confirm: z.boolean(), resolve: z.boolean() }),
});

export type StoryView = z.output<typeof story>;
export type StorySummary = z.output<typeof storySummary>;
export type QuestionView = z.output<typeof question>;
export type PartView = z.output<typeof part>;
export type AnswerView = z.output<typeof answer>;
export type Answerable = z.output<typeof answerable>;
