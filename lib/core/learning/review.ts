import { z } from 'zod';
import { plural } from '../text';
import { changeSchema } from './change';
import { evidenceSchema } from './evidence-schema';
import { MIN_LESSONS, proposalSchema } from './proposal';

/** An open review is superseded when another one is signed off. */
export const REVIEW_STATUSES = ['open', 'signed_off', 'superseded'] as const;

/** A review falls due after a month or this many tasks, whichever is first. */
export const TASKS_BETWEEN_REVIEWS = 100;

const reviewedProposalSchema = proposalSchema.extend({
  id: z.string(),
  decision: z.enum(['accepted', 'rejected']).nullable(),
  edited: changeSchema.nullable().describe('What was applied in place of `change`.'),
});

export type ReviewedProposal = z.infer<typeof reviewedProposalSchema>;

export const reviewSchema = z.object({
  id: z.string(),
  status: z.enum(REVIEW_STATUSES),
  createdAt: z.string(),
  since: z.string().nullable().describe('The evidence starts at the review that was last signed off.'),
  baseVersion: z.int(),
  lessons: z.int().describe('The rated, overridden or regressed tasks that the proposals could learn from.'),
  notice: z.string().nullable().describe('Why there are no proposals.'),
  evidence: evidenceSchema,
  proposals: z.array(reviewedProposalSchema),
  signOff: z
    .object({ by: z.string(), at: z.string(), note: z.string().nullable(), version: z.int().nullable() })
    .nullable(),
});

export type Review = z.infer<typeof reviewSchema>;

export function noticeFor(lessons: number, proposals: number): string | null {
  if (proposals > 0) return null;
  if (lessons >= MIN_LESSONS)
    return 'No correction recurs clearly enough to become a rule, so nothing is proposed.';
  return `Only ${plural(lessons, 'task has', 'tasks have')} been rated or overridden. With fewer than ${MIN_LESSONS}, only a pattern carried over from the override report, or what a scan shows, can be proposed.`;
}
