import { costSettings } from '@/lib/contracts/dashboard';
import { digestSettings, getOverview } from '@/lib/contracts/overview';
import { operation, type Area } from '../operation';
import { settingsOperations } from '../settings';
import { DIGEST_JOB, digestOperations, scheduleDigests, sendWeekly } from './digest';
import { areasInUseOperation, firstStepsOperation } from './first-steps';
import { overview } from './overview';
import { listRatingsOperation } from './ratings';
import { recordsOperation } from './records';
import { dashboardOperation } from './report';

export const dashboardArea: Area = {
  operations: [
    operation(getOverview, overview),
    dashboardOperation,
    recordsOperation,
    areasInUseOperation,
    listRatingsOperation,
    firstStepsOperation,
    ...settingsOperations(costSettings),
    ...digestOperations,
    ...settingsOperations(digestSettings),
  ],
  jobs: { [DIGEST_JOB]: sendWeekly },
  chores: [{ name: 'digests', cron: '30 * * * *', run: scheduleDigests }],
};
