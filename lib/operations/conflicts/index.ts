import { conflictSettings } from '@/lib/contracts/conflicts/conflicts';
import type { Area } from '../operation';
import { settingsOperations } from '../settings';
import { answerCheckOperations } from './answer-checks';
import { constraintOperations } from './constraints';
import { decisionOperations } from './decisions';
import { guestOperations } from './guests';
import { metricsOperation } from './metrics';
import { openOperations } from './open';
import { jobs, reactions } from './reactions';
import { resolutionOperations } from './resolution';
import { listRoutedOperation, respondOperation } from './routing';
import { stakeholderOperations } from './stakeholders';
import { readOperations } from './view';

export { findConflict } from './store';
export { viewConflict } from './view';
export { openAnswerChecks } from './answer-checks';

export const conflictsArea: Area = {
  operations: [
    ...readOperations,
    ...openOperations,
    ...answerCheckOperations,
    ...constraintOperations,
    ...resolutionOperations,
    ...decisionOperations,
    ...stakeholderOperations,
    ...guestOperations,
    listRoutedOperation,
    respondOperation,
    metricsOperation,
    ...settingsOperations(conflictSettings),
  ],
  reactions,
  jobs,
};
