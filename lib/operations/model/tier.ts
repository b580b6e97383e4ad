import type { Task } from '@/db/schema';
import {
  RULES_ARE_SURE,
  TIER_PROMPT,
  tierData,
  weighTier,
  type TierData,
  type TierReply,
} from '@/lib/core/model/tier';
import { lowers, resultingTier } from '@/lib/core/model/tier-opinion';
import { isFinished } from '@/lib/core/tasks/status';
import { on } from '@/lib/platform/audit';
import { applyReclassification, loadTask } from '../tasks';
import { askLater, type ModelUse } from './job';

function whySettled({ status, tier, verdict, confirmation, overridden, skipped }: Task): string | null {
  if (isFinished(status)) return 'The task had already ended.';
  const isSettled =
    overridden || skipped || tier !== verdict.tier || ['confirmed', 'settled'].includes(confirmation);
  return isSettled ? 'The tier had already been settled.' : null;
}

export const tierUse: ModelUse<TierData, TierReply> = {
  kind: 'tier',
  prompt: TIER_PROMPT,

  read(context, id) {
    const task = loadTask(context, id);
    // A task with a conversation comes from the prompt hook, whose prompts no model is sent.
    const isWorthAsking =
      task.verdict.confidence < RULES_ARE_SURE && !task.conversation && task.origin !== 'scan';
    return isWorthAsking
      ? tierData({ ...task, files: task.files ?? undefined, lines: task.lines ?? undefined })
      : null;
  },

  apply(context, id, { data, reply, model }) {
    const task = loadTask(context, id);
    const { verdict } = task;
    const isPullRequest = task.pullRequest !== null || task.origin === 'ci';
    const opinion = weighTier({ data, verdict, isPullRequest }, reply);
    if (reply.tier !== verdict.tier) opinion.notFollowed ??= whySettled(task);
    if (task.diff && lowers(opinion)) opinion.notFollowed = 'The model has not seen the real diff.';

    const tier = resultingTier(opinion);
    if (tier !== verdict.tier) {
      applyReclassification(context, task, {
        changes: { tier, ...(lowers(opinion) && { confirmation: 'pending' }) },
        why: [`The model ${model} said: ${reply.reason}`],
      });
    }
    return { kind: 'tier', ...opinion };
  },
};

export const tierReactions = [
  on('task.created', (context, { subjectId, data }) => {
    if (data.confidence < RULES_ARE_SURE) askLater(context, tierUse, subjectId);
  }),
];
