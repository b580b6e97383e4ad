import { setImmediate as letOthersRun } from 'node:timers/promises';
import { calibrations } from '@/db/schema';
import { startCalibration } from '@/lib/contracts/learning/calibrations';
import type { Change } from '@/lib/core/learning/change';
import { changeKey } from '@/lib/core/learning/proposal';
import { propose } from '@/lib/core/learning/propose';
import { plural } from '@/lib/core/text';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { preparedOperation } from '../operation';
import { knownOutcomes } from './outcomes';
import { judgedTasks, uncorrectedTasks } from './past-tasks';
import { evidenceSince, MOST_LESSONS } from './review-evidence';
import { isAccepted, reviewsWith, toReview } from './reviews';
import { currentJudge, rolledBackChanges } from '../policy';

const MOST_UNCORRECTED = 1000;

async function study(context: Context, { carry }: { carry: Change[] }) {
  const signedOff = reviewsWith(context, 'signed_off').all();
  const sinceAt = signedOff[0]?.signedOffAt ?? null;
  const uncorrected = uncorrectedTasks(context, MOST_UNCORRECTED);
  const evidence = evidenceSince(context, sinceAt, uncorrected);
  await letOthersRun();

  const judge = currentJudge(context);
  const judged = judgedTasks(context, MOST_LESSONS);
  const carriedBefore =
    reviewsWith(context, 'open')
      .get()
      ?.proposals.filter(({ carried }) => carried) ?? [];
  const proposals = propose({
    ...judge,
    tasks: [...judged, ...uncorrected],
    outcomes: knownOutcomes(context),
    carried: [...carry, ...carriedBefore.map(({ change }) => change)],
    rejected: signedOff.flatMap((review) => review.proposals.filter((proposal) => !isAccepted(proposal))),
  });
  const undone = rolledBackChanges(context);
  return {
    sinceAt,
    evidence,
    baseVersion: judge.rules.version,
    lessons: judged.length,
    proposals: proposals.map((proposal) => ({
      ...proposal,
      rolledBackIn: undone.get(changeKey(proposal.change)),
      decision: null,
      edited: null,
    })),
  };
}

export const startCalibrationOperation = preparedOperation(
  startCalibration,
  study,
  (context, _input, findings) => {
    const row = context.db
      .insert(calibrations)
      .values({ ...newRow(context), ...findings, status: 'open' })
      .returning()
      .get();
    const proposals = row.proposals.length;
    record(context, 'calibration.started', {
      subjectId: row.id,
      summary: `started a calibration review with ${plural(proposals, 'proposal')}`,
      data: { proposals },
    });
    return toReview(row);
  },
);
