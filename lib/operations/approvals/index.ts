import { approvalSettings } from '@/lib/contracts/approvals/settings';
import { Problem } from '@/lib/core/problem';
import type { Context } from '@/lib/platform/context';
import { provide } from '@/lib/platform/extensions';
import { memberIdsWithRole } from '@/lib/platform/members';
import type { Area } from '../operation';
import { settingsOperations } from '../settings';
import { startGuard } from '../tasks';
import { approveOperation } from './approve';
import { authorOperations } from './author';
import { briefOperations } from './brief';
import { budgetOperations } from './budget';
import { decideOperations } from './decide';
import { endOperations } from './end';
import { heldByPlan } from './holds';
import { reactions } from './reactions';
import { readOperations } from './read';
import { metricOperations } from './metrics';
import { reportOperation } from './report';
import { rosterOf } from './roster';
import { reviewOperations } from './review';
import { flagStalledSteps, STALL_JOB } from './stalls';
import { ABANDON_JOB, abandonMoreTasks } from './step-tasks';

export { approvalHabits, approvalMetrics, approvalRecords, blocksThatCaught } from './metrics';
export { loadPlan } from './store';

function requireReviewers(context: Context, ids: string[]): void {
  const able = [...memberIdsWithRole(context, 'reviewer'), ...rosterOf(context).agents.map(({ id }) => id)];
  const unable = ids.find((id) => !able.includes(id));
  if (unable)
    throw new Problem(
      'invalid',
      `${unable} is neither a member who can review nor an agent token of this team.`,
    );
}

export const approvalsArea: Area = {
  operations: [
    ...authorOperations,
    ...reviewOperations,
    approveOperation,
    reportOperation,
    ...briefOperations,
    ...decideOperations,
    ...budgetOperations,
    ...endOperations,
    ...readOperations,
    ...metricOperations,
    ...settingsOperations(approvalSettings, (context, { reviewers }) =>
      requireReviewers(context, Object.values(reviewers).flat()),
    ),
  ],
  reactions: [...reactions, provide(startGuard, heldByPlan)],
  jobs: { [STALL_JOB]: flagStalledSteps, [ABANDON_JOB]: abandonMoreTasks },
};
