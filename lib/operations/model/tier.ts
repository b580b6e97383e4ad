import type { Task } from '@/db/schema';
import { shortenDiff } from '@/lib/core/model/diff';
import {
  RULES_ARE_SURE,
  TIER_PROMPT,
  tierData,
  weighTier,
  type TierData,
  type TierReply,
} from '@/lib/core/model/tier';
import { lowers, resultingTier, type TierOpinion } from '@/lib/core/model/tier-opinion';
import { isFinished } from '@/lib/core/tasks/status';
import { isStricter } from '@/lib/core/tiers/tier';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { extensionPoint, providersOf } from '@/lib/platform/extensions';
import { applyReclassification, loadTask } from '../tasks';
import { askLater, type ModelUse } from './job';

/** Where the server can get a task's diff. It is null if there is none. */
export const diffOfTask =
  extensionPoint<(context: Context, taskId: string) => Promise<string | null>>('model.diff_of_task');

/** The real diff, once seen, says more than the description. */
const latestReading = (task: Task) => task.diff ?? task;

const isPullRequest = ({ pullRequest, origin }: Task) => pullRequest !== null || origin === 'ci';

function whyTooLate(task: Task, opinion: TierOpinion): string | null {
  if (isFinished(task.status)) return 'The task had already ended.';
  if (task.overridden || task.skipped || task.confirmation === 'confirmed')
    return 'Someone had already settled the tier.';
  const hasMoved = task.diff || task.tier !== opinion.rulesTier;
  return hasMoved && lowers(opinion) ? 'More is known by now than the model read.' : null;
}

export const tierUse: ModelUse<TierData, TierReply> = {
  kind: 'tier',
  prompt: TIER_PROMPT,

  read(context, id) {
    const task = loadTask(context, id);
    const { verdict, paths, files, lines } = latestReading(task);
    const isPrompt = task.conversation && !isPullRequest(task);
    if (verdict.confidence >= RULES_ARE_SURE || isPrompt || task.origin === 'scan') return null;
    return tierData({ text: task.text, paths, files: files ?? undefined, lines: lines ?? undefined });
  },

  async fetchMore(context, id, data) {
    // A forge that is down reports that itself, and the model can still read the rest.
    const diffs = await Promise.all(
      providersOf(context, diffOfTask).map((read) => read(context, id).catch(() => null)),
    );
    const diff = diffs.find(Boolean);
    return diff ? { ...data, diff: shortenDiff(diff) } : data;
  },

  apply(context, id, { data, reply, model }) {
    const task = loadTask(context, id);
    const { verdict } = latestReading(task);
    const opinion = weighTier({ data, verdict, isPullRequest: isPullRequest(task) }, reply);
    if (reply.tier !== verdict.tier) opinion.notFollowed ??= whyTooLate(task, opinion);

    const tier = resultingTier(opinion);
    const why = [`The model ${model} said: ${reply.reason}`];
    if (lowers(opinion))
      applyReclassification(context, task, { changes: { tier, confirmation: 'pending' }, why });
    else if (tier !== verdict.tier && isStricter(tier, task.tier)) {
      // An unconfirmed tier counts for nothing once the diff is seen, and a raise to STRICT must outlast that.
      const confirmation =
        tier === 'STRICT' && task.confirmation === 'pending' ? 'not_needed' : task.confirmation;
      applyReclassification(context, task, { changes: { tier, confirmation }, why });
    }
    return { kind: 'tier', ...opinion };
  },
};

export const askForTier = (context: Context, taskId: string) => askLater(context, tierUse, taskId);

export const tierReactions = [
  on('task.created', (context, { subjectId, data }) => {
    if (data.confidence < RULES_ARE_SURE) askForTier(context, subjectId);
  }),
];
