import { z } from 'zod';
import { Problem } from '../problem';
import { keywordKey } from '../language/tokens';
import { changeSchema, type Change } from './change';
import { exampleSchema } from './pattern';

/** With fewer rated or overridden tasks than this, a review finds nothing in them by itself. */
export const MIN_LESSONS = 20;
export const MAX_THRESHOLD_STEP = 0.1;

export const proposalSchema = z.object({
  change: changeSchema,
  rationale: z.string(),
  support: z.array(exampleSchema).describe('The tasks that it would have put right.'),
  carried: z.boolean().describe('Whether someone brought it from the override report.'),
  fromOutcomes: z
    .boolean()
    .optional()
    .describe('It rests on follow-up fixes and regressions, not on ratings.'),
  lineExamples: z.array(z.array(exampleSchema)).optional().describe('For each line of a fitted correction.'),
  rolledBackIn: z.int().optional().describe('The rule set version that rolled this same change back.'),
});

export type Proposal = z.infer<typeof proposalSchema>;

/** The same for two changes that ask for the same thing, in whichever review they come up. */
export function changeKey(change: Change): string {
  if (change.kind === 'set_threshold') return `threshold:${change.threshold > change.from ? 'up' : 'down'}`;
  if ('glob' in change) return `${change.kind}:${change.glob}`;
  const target = 'tier' in change ? change.tier : change.kind;
  return `${target}:${'keyword' in change ? keywordKey(change.keyword) : ''}`;
}

/** Whether a proposal starts ticked. One that was rolled back, or that rests on hints, must be chosen. */
export function isRecommended({ fromOutcomes, rolledBackIn }: Proposal): boolean {
  return !fromOutcomes && rolledBackIn === undefined;
}

/** A rejected proposal stays away until a task supports it that did not before. */
export function hasNewEvidence(proposal: Proposal, rejected: readonly Proposal[]): boolean {
  const key = changeKey(proposal.change);
  const earlier = rejected.filter(({ change }) => changeKey(change) === key);
  const seen = new Set(earlier.flatMap(({ support }) => support.map(({ id }) => id)));
  return proposal.support.some(({ id }) => !seen.has(id));
}

/** A lead may reword a proposal or pick another tier or figure. Other changes belong in Settings. */
export function editChange(proposed: Change, edited: Change): Change {
  if (proposed.kind !== edited.kind) {
    throw new Problem(
      'invalid',
      `This proposal is of the kind ${proposed.kind}, and an edit must keep that.`,
    );
  }
  if (proposed.kind !== 'set_threshold' || edited.kind !== 'set_threshold') return edited;
  if (Math.abs(edited.threshold - proposed.from) > MAX_THRESHOLD_STEP + 1e-9) {
    throw new Problem(
      'invalid',
      `A review moves the threshold by at most ${MAX_THRESHOLD_STEP}, and ${edited.threshold} is further than that from ${proposed.from}.`,
    );
  }
  return { ...proposed, threshold: edited.threshold };
}
