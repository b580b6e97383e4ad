import { z } from 'zod';
import { PHASE_STATES } from '@/lib/core/approvals/phases';
import * as terms from '@/lib/core/approvals/vocabulary';
import { WARNING_KINDS } from '@/lib/core/approvals/warnings';
import { author, id, instant } from '../fields';
import { architectureNote, disagreement, planDecision } from './input';

const text = z.string();
const keys = z.array(text);
const stamp = z.object({ by: author, at: instant });
const gateClass = z.enum(terms.GATE_CLASSES);
const own = z.boolean().describe('An owner decided on their own request.');
const concern = z.object({ scope: text, stepKeys: keys, suggestion: text });

export const reviewDomain = z.enum(terms.REVIEW_DOMAINS);
export const confidence = z.enum(terms.CONFIDENCES);
export const response = z.enum(terms.RESPONSES);

const review = stamp.extend({
  revision: z.int(),
  domain: reviewDomain,
  verdict: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('APPROVE') }),
    concern.extend({ kind: z.literal('ADVISE'), why: text }),
    concern.extend({ kind: z.literal('BLOCK'), issue: text, risk: text }),
  ]),
  own,
  reply: text.nullable(),
  ledToChange: z.boolean().nullable(),
  escalated: z.boolean(),
  ruling: stamp.extend({ kind: z.enum(terms.RULINGS), reason: text }).nullable(),
});

const brief = stamp.extend({
  hash: text.describe('Names this content. A decision must quote it.'),
  summary: text,
  reasons: z.array(text),
  alternatives: z.array(z.object({ option: text, whyNot: text })),
  impact: text,
  risk: text,
  confidence,
  confidenceBasis: text,
});

export const gateRow = z.object({
  planId: id,
  planTitle: text,
  key: text,
  stepKeys: keys,
  title: text,
  kind: gateClass.exclude(['none']),
  status: z.enum(terms.GATE_STATUSES),
  open: z.boolean().describe('Approved as it now stands, or turned off.'),
  reversible: z.boolean(),
  rounds: z.int(),
  brief: brief.nullable(),
  answer: stamp.extend({ response, note: text.nullable(), own }).nullable(),
  voided: text.nullable().describe('Why an earlier approval no longer counts.'),
  url: text,
});

export const gate = gateRow.extend({
  planStatus: z.enum(terms.PLAN_STATUSES),
  deliverable: text.nullable(),
  advice: z.array(review),
  cascade: z
    .array(z.object({ key: text, title: text, taskId: id.nullable() }))
    .describe('The steps that a rejection would cancel.'),
  responses: z.array(response).describe('What the caller can answer now.'),
  waitingFor: z.object({ what: text, who: text }).nullable(),
  decisions: z.array(
    z.object({ id, by: author, createdAt: instant, response, note: text.nullable(), own, hash: text }),
  ),
});

const step = z.object({
  key: text,
  title: text,
  details: text.optional(),
  domains: z.array(text),
  reversible: z.boolean(),
  dependsOn: keys,
  dependents: z.int(),
  ownerId: id,
  ownerName: text,
  taskId: id.nullable(),
  gate: gateClass,
  gateKey: text.nullable().describe('The gate that decides it: its own, or the one that it was merged into.'),
  notification: z.boolean().describe('Its optional gate was over the budget, so it only informs.'),
  reclassified: stamp.extend({ from: gateClass, to: gateClass, reason: text }).nullable(),
  status: z.enum(terms.STEP_STATUSES),
  heldBy: text.nullable(),
  stalled: z.boolean(),
  advice: z.array(review),
});

export const planRow = z.object({
  id,
  title: text,
  status: z.enum(terms.PLAN_STATUSES),
  authorId: id,
  authorName: text,
  storyId: id.nullable(),
  stepCount: z.int(),
  doneCount: z.int(),
  stalledCount: z.int(),
  gateCount: z.int(),
  waitingFor: z.array(z.object({ topic: text, what: text, who: text })),
  createdAt: instant,
  url: text,
});

export const plan = planRow.extend({
  goal: text,
  mode: z.enum(terms.MODES),
  revision: z.int().describe('A verdict must quote it.'),
  version: z.int().describe('The approval must quote it.'),
  rounds: z.int(),
  budget: z.int(),
  phases: z.array(z.object({ phase: z.enum(terms.PHASES), state: z.enum(PHASE_STATES) })),
  steps: z.array(step),
  batches: z.array(keys),
  gates: z.array(gateRow),
  specialists: z.array(z.object({ name: text, memberId: id.nullable(), note: text.nullable() })),
  disagreements: z.array(disagreement),
  decisions: z.array(planDecision),
  warnings: z.array(z.object({ kind: z.enum(WARNING_KINDS), stepKey: text, text })),
  architecture: architectureNote.nullable(),
  needsArchitectureNote: z.boolean(),
  reviewers: z.array(z.object({ domain: reviewDomain, who: text })),
  reviews: z.array(review).describe('Of every revision, oldest first.'),
  approval: stamp.extend({ own }).nullable(),
  closingNote: text.nullable(),
  endedAt: instant.nullable(),
  may: z
    .object({ edit: z.boolean(), review: z.array(reviewDomain), approve: z.boolean(), rule: z.boolean() })
    .describe('What the caller may do.'),
});

export type PlanView = z.output<typeof plan>;
export type PlanRowView = z.output<typeof planRow>;
export type StepView = z.output<typeof step>;
export type GateView = z.output<typeof gate>;
export type GateRowView = z.output<typeof gateRow>;
export type BriefView = z.output<typeof brief>;
