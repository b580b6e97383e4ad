import { eq } from 'drizzle-orm';
import { calibrations } from '@/db/schema';
import { applyCalibration } from '@/lib/contracts/learning/calibrations';
import { applyChanges } from '@/lib/core/learning/change';
import type { Review } from '@/lib/core/learning/review';
import { Problem } from '@/lib/core/problem';
import { plural } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { restartCycle } from './cycle';
import { acceptedChanges, decideProposals, loadReview } from './reviews';
import { currentRules, publishRules } from '../policy';

function requireOpen({ id, status, signOff }: Review): void {
  if (status === 'open') return;
  const why = signOff
    ? `${signOff.by} has signed off ${id} already`
    : `Another review was signed off after ${id} started`;
  throw new Problem('conflict', `${why}. Start a new review.`);
}

export const applyCalibrationOperation = operation(applyCalibration, (context, input) => {
  const review = loadReview(context, input.id);
  requireOpen(review);
  const proposals = decideProposals(review, input);
  const changes = acceptedChanges(proposals);
  const { note } = input;
  const [accepted, rejected] = [changes.length, proposals.length - changes.length];
  record(context, 'calibration.signed_off', {
    subjectId: review.id,
    summary: `signed off the review, accepting ${accepted} of ${plural(proposals.length, 'proposal')}`,
    data: { accepted, rejected },
  });

  // On top of the rules as they are now, so that a change made in Settings meanwhile is kept.
  const rules = applyChanges(currentRules(context), changes);
  const published = publishRules(context, rules, { source: 'calibration', calibrationId: review.id, note });
  const signOff = {
    signedOffAt: context.now,
    signedOffBy: authorOf(context.actor),
    note,
    publishedVersion: published?.version,
  };
  context.db
    .update(calibrations)
    .set({ ...signOff, proposals, status: 'signed_off' })
    .where(eq(calibrations.id, review.id))
    .run();
  context.db
    .update(calibrations)
    .set({ status: 'superseded' })
    .where(inTeam(context, calibrations, eq(calibrations.status, 'open')))
    .run();
  restartCycle(context);
  return loadReview(context, review.id);
});
