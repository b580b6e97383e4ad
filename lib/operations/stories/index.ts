import { provide } from '@/lib/platform/extensions';
import type { Area } from '../operation';
import { startGuard } from '../tasks';
import { answerOperations } from './answer';
import { IDLE_JOB } from './change';
import { conventionOperations, keepConfirmedConventions } from './conventions';
import { confirmOperations } from './confirm';
import { createOperation } from './submit';
import { documentOperations } from './document';
import { escalationOperations } from './escalations';
import { askIfSatisfied, handOffOperations } from './hand-off';
import { handOverStories, idleJob, lifeCycleOperations } from './life-cycle';
import { listOperation } from './list';
import { metricsOperation } from './metrics';
import { previewOperation } from './preview';
import { questionOperations } from './questions';
import { followTeam, storySettingsOperations } from './settings';
import { splitOperations } from './split';
import { storyNotReady } from './tasks';
import { textModeOperations } from './text-mode';

export { recordDecision } from './answer';
export { assessAfter, changeStory, whenAssessed } from './change';
export { addStory, isLongRequest, readAhead, rewriteStory, startStory } from './create';
export { handedOffMarkdown } from './document';
export { hasRoomForClarification, isActiveClarification } from './limits';
export { storyMetrics } from './metrics';
export { requireMayAnswer } from './permissions';
export { askQuestion } from './questions';
export { storyStakeholders } from './stakeholders';
export { findAnswerRow, findQuestionRow, findStoryRow, loadStory } from './store';
export { requestSource } from './submit';
export { tasksOfStory } from './tasks';
export { readStory } from './view';

export const storiesArea: Area = {
  operations: [
    createOperation,
    previewOperation,
    listOperation,
    ...lifeCycleOperations,
    ...questionOperations,
    ...answerOperations,
    ...textModeOperations,
    ...splitOperations,
    ...escalationOperations,
    ...confirmOperations,
    ...documentOperations,
    ...handOffOperations,
    ...storySettingsOperations,
    ...conventionOperations,
    metricsOperation,
  ],
  reactions: [
    provide(startGuard, storyNotReady),
    handOverStories,
    keepConfirmedConventions,
    ...followTeam,
    ...askIfSatisfied,
  ],
  jobs: { [IDLE_JOB]: idleJob },
};
