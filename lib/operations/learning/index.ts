import type { Area } from '../operation';
import { applyCalibrationOperation } from './apply-calibration';
import { cycleJobs } from './cycle';
import { overrideReasonOperations } from './override-reasons';
import { overrideReportOperation } from './override-report';
import { previewRulesOperation } from './preview-rules';
import { ratingQueueOperation } from './rating-queue';
import { ratingOperations } from './ratings';
import { learningReactions } from './reactions';
import { readCalibrationOperations } from './read-calibrations';
import { replayCalibrationOperation } from './replay-calibration';
import { startCalibrationOperation } from './start-calibration';

export { isRatedRight } from './ratings';
export { isWorked } from './past-tasks';

export const learningArea: Area = {
  operations: [
    ...ratingOperations,
    ratingQueueOperation,
    previewRulesOperation,
    overrideReportOperation,
    ...overrideReasonOperations,
    startCalibrationOperation,
    replayCalibrationOperation,
    applyCalibrationOperation,
    ...readCalibrationOperations,
  ],
  reactions: learningReactions,
  jobs: cycleJobs,
};
