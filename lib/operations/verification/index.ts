import { provide } from '@/lib/platform/extensions';
import type { Area } from '../operation';
import { completionGuard } from '../tasks';
import { resetAttempts } from './attempts';
import { packetOperations } from './packets';
import { progressOperations } from './progress';
import { recordOperations } from './record';
import { reportOperation } from './report';
import { reviewOperation } from './review';
import { runOperations } from './runs';
import { checkObstacles } from './standing';

export { noteContent } from './content';
export { attachPacket } from './packets';
export { checkMetrics } from './report';
export { packetVersions } from './store';
export { recordVerdict } from './review';
export { loadStanding } from './standing';
export { lastVerdictId, withdrawVerdict } from './withdraw';

export const verificationArea: Area = {
  operations: [
    ...packetOperations,
    ...progressOperations,
    ...recordOperations,
    ...runOperations,
    reviewOperation,
    reportOperation,
  ],
  reactions: [provide(completionGuard, checkObstacles), resetAttempts],
};
