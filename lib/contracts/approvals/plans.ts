import { z } from 'zod';
import { PLAN_STATUSES } from '@/lib/core/approvals/vocabulary';
import { contract } from '../contract';
import { byId, download, id, maskedWords, pageOf, paging, reason } from '../fields';
import { metricFilters } from '../metrics';
import { plan, planRow } from './fields';
import { paragraph, planInput } from './input';

const AUTHORS = { role: 'contributor', agent: true } as const;
const READERS = { role: 'observer', agent: true } as const;

const PLAN_MARKS = ['started', 'decided', 'blocked'] as const;

export const createPlan = contract({
  name: 'plans.create',
  description: 'Submit a plan for architecture review. A cycle or an unknown dependency is refused by name.',
  route: 'POST /plans',
  access: AUTHORS,
  creates: true,
  input: planInput.extend({ draft: z.boolean().default(false).describe('Keep it as a draft instead.') }),
  output: plan,
});

export const planFromDocument = contract({
  name: 'plans.fromDocument',
  description:
    'Draft a plan from YAML, JSON or a Markdown task list, such as the tasks.md of spec-kit or Kiro.',
  route: 'POST /plan-drafts',
  access: AUTHORS,
  creates: true,
  input: z.object({ text: z.string().max(200_000) }),
  output: plan,
});

export const planStory = contract({
  name: 'plans.fromStory',
  description: 'Draft a plan whose steps are the tasks that a story has handed off.',
  route: 'POST /stories/{id}/plan',
  access: AUTHORS,
  creates: true,
  input: byId,
  output: plan,
});

export const getPlan = contract({
  name: 'plans.get',
  description: 'A plan with its steps, batches, verdicts and gates, and what it waits for.',
  route: 'GET /plans/{id}',
  access: READERS,
  input: byId,
  output: plan,
});

export const planFilters = z.object({
  q: z.string().max(200).optional().describe('Part of the title, or an id.'),
  status: z.enum(PLAN_STATUSES).optional(),
  storyId: id.optional(),
  mark: z
    .enum(PLAN_MARKS)
    .optional()
    .describe('Plans that began to run, had a gate decided or met a BLOCK in the period.'),
  period: metricFilters.shape.period.unwrap().optional(),
});

export const listPlans = contract({
  name: 'plans.list',
  description: "The team's plans, newest first.",
  route: 'GET /plans',
  access: READERS,
  input: planFilters.extend(paging.shape),
  output: pageOf(planRow),
});

export const updatePlan = contract({
  name: 'plans.update',
  description:
    'Replace what a plan says. For one that was submitted this is a revision, which is reviewed afresh.',
  route: 'PUT /plans/{id}',
  access: AUTHORS,
  input: planInput.extend({
    id,
    version: z.int().optional().describe('The version that was edited. Refused if there is a newer one.'),
    reply: paragraph.optional().describe('The author’s answer to a BLOCK.'),
    submit: z.boolean().default(false).describe('Also submit a draft for review.'),
  }),
  output: plan,
});

export const leavePlanNote = contract({
  name: 'plans.note',
  description: 'Contribute to a draft as one of its specialists.',
  route: 'POST /plans/{id}/notes',
  access: { role: 'reviewer', agent: true },
  input: byId.extend({ note: maskedWords(5000) }),
  output: plan,
});

export const submitPlan = contract({
  name: 'plans.submit',
  description: 'Submit a draft for architecture review.',
  route: 'POST /plans/{id}/submit',
  access: AUTHORS,
  input: byId,
  output: plan,
});

export const finishPlan = contract({
  name: 'plans.finish',
  description: 'End the wrap-up. Steps that never ran are given up, and reported as outstanding.',
  route: 'POST /plans/{id}/finish',
  access: AUTHORS,
  input: byId.extend({ outstanding: paragraph.optional().describe('Anything else that is left to do.') }),
  output: plan,
});

export const cancelPlan = contract({
  name: 'plans.cancel',
  description: 'Give a plan up. If it has run, its unfinished tasks are abandoned.',
  route: 'POST /plans/{id}/cancel',
  access: { role: 'contributor' },
  input: byId.extend({ reason }),
  output: plan,
});

export const getPlanReport = contract({
  name: 'plans.report',
  description: 'The decision report, as Markdown.',
  route: 'GET /plans/{id}/report',
  access: READERS,
  input: byId,
  output: download,
});
