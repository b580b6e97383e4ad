import { isSkipping, type TaskProcess } from '../tasks/task';
import { describeReviews, type Standing } from './standing';

export interface Obstacle {
  reason: string;
  /** A reviewer can end it. Otherwise it is up to the author. */
  awaitsReview?: boolean;
}

/** What the checks and reviews have against calling a task done. A skip waives checks, never their results. */
export function obstaclesToDone(
  task: TaskProcess,
  standing: Standing,
  { hasPacket }: { hasPacket: boolean },
): Obstacle[] {
  const { checked, testsFailed, stale, block, blocksThisContent, approval, lapsed, needsReview } = standing;
  const isWaived = isSkipping(task);
  const failedGate = checked?.gates.find(({ passed }) => !passed);
  const lacksGates = hasPacket && !isWaived && !checked?.gates.some(({ id }) => id === 'file-scope');
  // Data from before reviews were all verdicts has only the tick.
  const lacksReview = needsReview && !isWaived && !approval && !task.ticks.review;
  const reviews = describeReviews(standing) ?? '';

  const obstacles = [
    stale && { reason: 'Its checks were about other content: run `plumbline verify` again.' },
    failedGate && { reason: `It failed ${failedGate.id}: mend that and run \`plumbline verify\`.` },
    testsFailed && { reason: 'Its tests failed, and that stands until `plumbline verify` sees them pass.' },
    !stale && lacksGates && { reason: 'It has a packet, so it must pass `plumbline verify` first.' },
    block && { reason: reviews, awaitsReview: !blocksThisContent },
    lapsed && (stale || lacksReview) && { reason: reviews, awaitsReview: true },
    !block && lacksReview && { reason: 'Its review is pending.', awaitsReview: true },
  ];
  return obstacles.flatMap((obstacle) => obstacle || []);
}
