import { on } from '@/lib/platform/audit';
import { countUse } from '@/lib/platform/usage';
import type { Area } from '../operation';
import { checkAlerts } from './check-alerts';
import { deliveryOperations } from './deliveries';
import { incidentOperations } from './incidents';
import { reportOperations } from './reports';
import { statusOperations } from './status';
import { backUpDaily, cleanUp } from './upkeep';

export { systemStatus } from './status';

export const systemArea: Area = {
  operations: [...statusOperations, ...incidentOperations, ...deliveryOperations, ...reportOperations],
  reactions: [
    on('story.resumed', (context) => countUse(context, 'resumed')),
    on('story.text_mode_used', (context) => countUse(context, 'text_mode')),
  ],
  chores: [
    { name: 'alerts', cron: '* * * * *', run: checkAlerts },
    { name: 'clean-up', cron: '0 2 * * *', run: cleanUp },
    { name: 'backup', cron: '0 2 * * *', run: backUpDaily },
  ],
};
