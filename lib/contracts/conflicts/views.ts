import { z } from 'zod';
import { DIMENSION_IDS, STAKEHOLDER_FUNCTIONS } from '@/lib/core/clarity/dimensions';
import {
  CONFLICT_KINDS,
  CONFLICT_STATUSES,
  ESCALATION_CAUSES,
  METHODS,
  OPTION_ORIGINS,
  TOPICS,
} from '@/lib/core/conflicts/conflict';
import { author, id, instant } from '../fields';

export const person = z.object({ id, name: z.string() });
export const stakeholderFunction = z.enum(STAKEHOLDER_FUNCTIONS);
const table = z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }).nullish();

export const decisionRecord = z.object({
  id,
  conflictId: id,
  storyId: id,
  question: z.string(),
  decision: z.string(),
  why: z.string(),
  method: z.enum(METHODS),
  agreed: z.array(person),
  dissented: z.array(person.extend({ reason: z.string().nullable() })),
  decidedBy: author.nullable(),
  createdAt: instant,
  reopened: z.object({ by: author, reason: z.string(), at: instant }).nullable(),
});

const holder = person.extend({ function: stakeholderFunction.nullable() });

const position = z.object({
  answerId: id,
  author,
  statement: z.string(),
  table,
  choiceId: id.nullish(),
  note: z.string().nullish().describe('What was typed beside the table or the option.'),
  reason: z.string().nullable(),
  at: instant,
});

export const answerCheck = z.object({
  id,
  questionId: id,
  question: z.string(),
  earlier: position,
  later: position,
  keptAnswerId: id.describe('Whose wording stands if they are the same.'),
  closesAt: instant.describe('Without a verdict by then, a conflict opens.'),
  isCallers: z.boolean(),
});

const option = z.object({
  id,
  label: z.string(),
  origin: z.enum(OPTION_ORIGINS),
  pros: z.array(z.string()),
  cons: z.array(z.string()),
  ruledOutBy: z.array(holder).describe('Whose hard constraints it breaks, or who ruled it out.'),
  awaits: z.array(holder).describe('The veto holders who must clear it before it can win.'),
  clearedBy: z.array(holder),
  rulingReasons: z.array(z.object({ holder: person, reason: z.string() })),
  votes: z.number().nullable().describe('Null while the ballots are hidden from the caller.'),
  draft: z
    .object({ pros: z.array(z.string()), cons: z.array(z.string()) })
    .nullable()
    .describe('What the caller wrote for it, if they added it and it has no ballot.'),
  deferredStoryId: id.nullable(),
});

const voter = person.extend({
  function: stakeholderFunction.nullable(),
  veto: z.boolean(),
  hasVoted: z.boolean(),
  linkCopiedBy: author.nullable().describe('Who copied by hand the link that their ballot came through.'),
  ballot: z
    .object({ optionId: id.nullable(), reason: z.string().nullable(), at: instant })
    .nullable()
    .describe("Others' ballots are null until the caller has voted or the vote has closed."),
});

export const conflictSummary = z.object({
  id,
  storyId: id,
  questionId: id,
  question: z.string(),
  dimension: z.enum(DIMENSION_IDS),
  kind: z.enum(CONFLICT_KINDS),
  topic: z.enum(TOPICS),
  status: z.enum(CONFLICT_STATUSES),
  openedAt: instant,
  closesAt: instant,
  escalatesAt: instant,
  options: z.array(option).describe('Those that can be chosen come first.'),
  recommendation: z.object({ optionId: id, reason: z.string() }).nullable(),
  voters: z.array(voter),
  meeting: z.object({ calledBy: author, note: z.string().nullable(), at: instant }).nullable(),
  escalation: z
    .object({ cause: z.enum(ESCALATION_CAUSES), to: z.enum(['architect', 'product_owner']), at: instant })
    .nullable(),
  decision: z
    .object({ optionId: id.nullable(), statement: z.string(), method: z.enum(METHODS), at: instant })
    .nullable(),
});

export const conflictDetail = conflictSummary.extend({
  storyTitle: z.string(),
  openedBy: author.nullable(),
  positions: z.array(
    position.extend({
      sameAs: person.nullable(),
      mayMeanTheSame: z.boolean().describe('The caller can say that their own answer means this one.'),
    }),
  ),
  constraints: z.array(
    z.object({
      holder,
      statement: z.string(),
      lifting: z
        .object({ how: z.enum(['relaxed', 'overruled']), by: author, reason: z.string(), at: instant })
        .nullable(),
    }),
  ),
  comments: z.array(z.object({ id, author, text: z.string(), createdAt: instant })),
  decisions: z.array(decisionRecord).describe('Newest first, with those that were reopened.'),
  precedents: z.array(decisionRecord).describe('What other stories decided on the same question.'),
  deciders: z.array(person),
  meetingAdvised: z.boolean(),
  viewerId: id,
  can: z.object({
    takePart: z.boolean(),
    vote: z.boolean(),
    comment: z.boolean(),
    decide: z.boolean(),
    propose: z.boolean(),
    veto: z.boolean().describe('Rule options in or out.'),
    insist: z.boolean().describe('Make their own answer a constraint.'),
    overrule: z.boolean(),
    reopen: z.boolean(),
  }),
});

export type ConflictSummary = z.output<typeof conflictSummary>;
export type ConflictDetail = z.output<typeof conflictDetail>;
export type AnswerCheckView = z.output<typeof answerCheck>;
export type DecisionRecord = z.output<typeof decisionRecord>;
