import { z } from 'zod';
import { MAX_STEPS, MODES } from '@/lib/core/approvals/vocabulary';
import { id, maskedWords, words } from '../fields';

const MAX_DELIVERABLE = 500_000;

/** YAML reads an unquoted 1 as a number. */
export const stepKey = z
  .preprocess((key) => (typeof key === 'number' ? String(key) : key), words(100))
  .refine((key) => key !== '.' && key !== '..', 'must be more than dots');

export const paragraph = maskedWords(2000);
const optionalText = (length: number) => z.string().trim().max(length).default('');
const unique = (items: string[]) => [...new Set(items)];

const step = z.object({
  key: stepKey.describe('A short name, unique in the plan.'),
  title: words(500),
  details: maskedWords(5000).optional().describe('What its task says under the title.'),
  reversible: z
    .boolean()
    .describe('Whether it is easy to reverse. With its dependents, this decides its gate.'),
  dependsOn: z.array(stepKey).max(MAX_STEPS).default([]).transform(unique),
  domains: z
    .array(words(50).toLowerCase())
    .max(20)
    .default([])
    .transform(unique)
    .describe(
      'Such as backend, database, api, architecture, frontend or observability. They call in reviewers.',
    ),
  owner: words(254).optional().describe('A member’s id, e-mail address or name. The author if left out.'),
  taskId: id.optional().describe('An existing task that is this step. Otherwise approval makes one.'),
});

const specialist = z.object({
  name: words(254).describe('A member’s id, e-mail address or name. Any other name is an agent’s.'),
  note: maskedWords(5000).optional().describe('An agent’s contribution. A member leaves their own.'),
});

export const disagreement = z.object({
  about: maskedWords(500),
  positions: z
    .array(z.object({ who: words(200), view: paragraph }))
    .min(2)
    .max(10),
  resolution: paragraph,
});

export const planDecision = z.object({
  title: maskedWords(500).describe('What was decided.'),
  rationale: paragraph,
  alternatives: z
    .array(z.object({ option: maskedWords(300), whyNot: maskedWords(500) }))
    .max(10)
    .default([])
    .describe('Those that were rejected.'),
  risk: optionalText(2000),
  deferred: z.boolean().default(false).describe('This plan does not carry it out.'),
});

export const architectureNote = z.object({
  components: maskedWords(5000),
  constraints: optionalText(5000),
  decisions: optionalText(5000),
  crossCutting: optionalText(5000),
});

export const planInput = z.object({
  title: words(500),
  goal: optionalText(5000),
  mode: z.enum(MODES).default('full').describe('`direct` skips the specialists and their contributions.'),
  steps: z.array(step).min(1).max(MAX_STEPS),
  specialists: z.array(specialist).max(20).default([]),
  disagreements: z.array(disagreement).max(50).default([]),
  decisions: z
    .array(planDecision)
    .max(50)
    .optional()
    .describe('Left out of a revision, they stay as they are.'),
  architecture: architectureNote.optional().describe('Asked for when the plan introduces components.'),
});

export type PlanInput = z.output<typeof planInput>;

const NEEDS_REASONS = 'A brief gives three to five reasons.';
const NEEDS_ALTERNATIVE = 'A brief names at least one rejected alternative: an `option`, and `whyNot`.';

export const briefInput = z.object({
  summary: words(200).describe('The decision in one sentence that can be read in five seconds.'),
  reasons: z.array(words(500), NEEDS_REASONS).min(3, NEEDS_REASONS).max(5, NEEDS_REASONS),
  alternatives: z
    .array(z.object({ option: words(300), whyNot: words(500) }), NEEDS_ALTERNATIVE)
    .min(1, NEEDS_ALTERNATIVE)
    .max(10),
  impact: paragraph.describe('What approving it changes, and for whom.'),
  risk: optionalText(2000),
  deliverable: words(MAX_DELIVERABLE).describe('The whole work to be approved: a diff, a script, a design.'),
});

export type BriefInput = z.output<typeof briefInput>;
