import type { Task } from '@/db/schema';
import { enforcedTier } from '@/lib/core/tasks/task';
import { maySkipVerification } from '@/lib/core/tiers/options';
import { isDraft } from '@/lib/core/verification/drafts';
import type { Context } from '@/lib/platform/context';
import { decisiveRun, packetVersions } from './store';

/** STRICT or STANDARD work is not done while its checks say otherwise. */
export function checksNotPassed(context: Context, task: Task): string | null {
  if (task.skipped || maySkipVerification(enforcedTier(task))) return null;
  const run = decisiveRun(context, task.id);
  if (run?.outcome === 'gates_failed')
    return `It failed ${run.failedStage}: mend that and run \`plumbline verify\`.`;
  if (run?.outcome === 'review_blocked') return 'Its review says BLOCK: mend that and submit it again.';
  if (run?.outcome === 'review_pending' && !task.ticks.review) {
    return 'Its review is pending: ask for one with `plumbline verify --submit`.';
  }

  const packet = packetVersions(context, task.id).at(-1)?.packet;
  const gatesRan = run?.gates.some(({ id }) => id === 'file-scope');
  return packet && !isDraft(packet) && !gatesRan
    ? 'It has a packet, so it must pass `plumbline verify` first.'
    : null;
}
