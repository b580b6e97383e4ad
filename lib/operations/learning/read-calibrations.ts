import { calibrations } from '@/db/schema';
import * as contracts from '@/lib/contracts/learning/calibrations';
import { MIN_LESSONS } from '@/lib/core/learning/proposal';
import { habitsMarkdown } from '@/lib/core/approvals/habits-markdown';
import { reviewMarkdown } from '@/lib/core/learning/review-markdown';
import { pageRecords } from '@/lib/platform/records';
import { approvalHabits } from '../approvals';
import { operation } from '../operation';
import { cycleStatus } from './cycle';
import { judgedTasks } from './past-tasks';
import { isAccepted, loadReview, reviewsWith, toReview } from './reviews';

export const readCalibrationOperations = [
  operation(contracts.getCalibration, (context, { id }) => loadReview(context, id)),

  operation(contracts.listCalibrations, (context, paging) => {
    const page = pageRecords(context, calibrations, paging);
    const items = page.items.map(toReview).map((review) => ({
      ...review,
      accuracy: review.evidence.accuracy.value,
      proposed: review.proposals.length,
      accepted: review.proposals.filter(isAccepted).length,
    }));
    return { ...page, items };
  }),

  operation(contracts.getCalibrationStatus, (context) => ({
    ...cycleStatus(context),
    lessons: judgedTasks(context, MIN_LESSONS).length,
    openReviewId: reviewsWith(context, 'open').get()?.id ?? null,
  })),

  operation(contracts.exportCalibration, (context, { id }) => {
    const review = loadReview(context, id);
    return {
      filename: `calibration-${review.id}.md`,
      mediaType: 'text/markdown',
      content: `${reviewMarkdown(review, context.team.timeZone)}\n${habitsMarkdown(approvalHabits(context, review.since, review.createdAt))}`,
    };
  }),
];
