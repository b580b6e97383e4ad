import { provide } from '@/lib/platform/extensions';
import type { Area } from '../operation';
import { completionGuard } from '../tasks';
import { resetAttempts } from './attempts';
import { checksNotPassed } from './completion';
import { packetOperations } from './packets';
import { recordOperations } from './record';
import { reportOperation } from './report';
import { reviewOperation } from './review';
import { runOperations } from './runs';

export { attachPacket } from './packets';

export const verificationArea: Area = {
  operations: [...packetOperations, ...recordOperations, ...runOperations, reviewOperation, reportOperation],
  reactions: [provide(completionGuard, checksNotPassed), resetAttempts],
};
