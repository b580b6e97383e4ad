import { answersAmong, firstAnswersAmong } from '@/lib/core/approvals/metrics';
import { isUnchangedApproval } from '@/lib/core/approvals/fatigue';
import { formatDuration } from '@/lib/core/metrics/format';
import { isWithin } from '@/lib/core/metrics/period';
import { planPath } from '@/lib/core/pages';
import { plural } from '@/lib/core/text';
import type { Instant } from '@/lib/core/time';
import { approvalRecords } from '../../approvals';
import { nextOf, type Source } from './source';

type Records = ReturnType<typeof approvalRecords>;

function ofPlans<Row extends { at: Instant; planId: string; title: string }>(
  pick: (records: Records) => Row[],
  noteOf: (row: Row) => string,
  counts: (row: Row) => boolean = () => true,
): Source {
  return (request) => {
    const { context, period, filters } = request;
    const rows = pick(approvalRecords(context, period.from, context.now, filters)).filter(({ at }) =>
      isWithin(period, at),
    );
    const records = rows.map((row, index) => {
      const { at, planId: id, title } = row;
      const position = `${at} ${id} ${index}`;
      return {
        position,
        id,
        at,
        title,
        path: planPath(id),
        tier: null,
        note: noteOf(row),
        part: Number(counts(row)),
        sample: 1,
      };
    });
    return nextOf(request, records);
  };
}

const reviewNote = ({ domain, verdict }: Records['reviews'][number]) =>
  `${verdict.kind} in the ${domain} review`;
const decisionNote = ({ key, waitedMs }: Records['decisions'][number]) =>
  `Gate ${key}, answered after ${formatDuration(waitedMs)}`;

export const startedPlans = ofPlans(
  ({ started }) => started,
  ({ gates }) => plural(gates, 'gate'),
);
export const gateAnswers = ofPlans(({ decisions }) => answersAmong(decisions), decisionNote);
export const firstGateAnswers = ofPlans(
  ({ decisions }) => firstAnswersAmong(decisions),
  decisionNote,
  isUnchangedApproval,
);
export const planVerdicts = ofPlans(
  ({ reviews }) => reviews,
  reviewNote,
  ({ verdict }) => verdict.kind === 'BLOCK',
);
export const blocksThatCaught = ofPlans(
  ({ reviews }) => reviews.filter(({ ledToChange }) => ledToChange),
  reviewNote,
);
