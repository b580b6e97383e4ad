import { z } from 'zod';
import { analystReply } from './analyst';
import { answerReply } from './answer';
import { comparisonReply } from './comparison';
import { planReviewReply } from './plan-review';
import { tierOpinion } from './tier-opinion';

/** What the server asks of a team's model. Each is the name of a prompt. */
export const PROPOSAL_KINDS = ['analyst', 'answer', 'comparison', 'conflict', 'tier', 'plan-review'] as const;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];

const text = z.string();

/** What the model said, as far as the rules let it stand, and what people did with it. */
export const saidSchema = z.discriminatedUnion('kind', [
  tierOpinion.extend({ kind: z.literal('tier') }),
  z.object({
    kind: z.literal('analyst'),
    questions: z.array(
      analystReply.shape.questions.element.extend({ status: z.enum(['open', 'kept', 'dismissed']) }),
    ),
    settled: z.array(z.object({ key: text.describe('The `key` of a question of the story.'), quote: text })),
  }),
  answerReply.extend({
    kind: z.literal('answer'),
    question: text,
    statement: text,
    overruled: z.object({ name: text, reason: text }).nullable(),
  }),
  z.object({
    kind: z.literal('conflict'),
    same: z.array(z.array(text)).describe('Groups of options that mean the same.'),
    breaks: z.array(
      z.object({ optionId: text, label: text, statement: text.describe('The constraint.'), reason: text }),
    ),
    compromise: z.object({ label: text, reason: text }).nullable(),
  }),
  comparisonReply.extend({ kind: z.literal('comparison') }),
  planReviewReply.extend({ kind: z.literal('plan-review'), revision: z.int() }),
]);

export type Said = z.output<typeof saidSchema>;
export type SaidOf<Kind extends ProposalKind> = Extract<Said, { kind: Kind }>;
