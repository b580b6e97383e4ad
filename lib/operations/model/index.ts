import type { Area } from '../operation';
import { analystReactions, decideQuestionOperation } from './analyst';
import { answerReactions, overruleOperation } from './answer';
import { comparisonReactions } from './comparison';
import { conflictReactions } from './conflict';
import { connectionOperations } from './connection';
import { jobKindOf, storedJob } from './job';
import { planReviewReactions } from './plan-review';
import { proposalOperations } from './proposals';
import { ratedTasksOperation } from './rated-tasks';
import { reportOperation } from './report';
import { tierReactions } from './tier';
import { tryOutOperations } from './try-out';
import { USES } from './uses';

export { askForTier, diffOfTask } from './tier';

export const modelArea: Area = {
  operations: [
    ...connectionOperations,
    ...tryOutOperations,
    ...proposalOperations,
    decideQuestionOperation,
    overruleOperation,
    reportOperation,
    ratedTasksOperation,
  ],
  reactions: [
    ...tierReactions,
    ...analystReactions,
    ...answerReactions,
    ...comparisonReactions,
    ...conflictReactions,
    ...planReviewReactions,
  ],
  jobs: Object.fromEntries(Object.values(USES).map((use) => [jobKindOf(use.kind), storedJob(use)])),
};
