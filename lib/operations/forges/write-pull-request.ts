import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { forgeItems, type Connection, type Task } from '@/db/schema';
import { pullRequestComment } from '@/lib/core/forge/comments';
import type { PullRequestRecord } from '@/lib/core/forge/records';
import { statusName, statusOf, tierLabel, type Assessment } from '@/lib/core/forge/status';
import { taskPath } from '@/lib/core/pages';
import { millisecondsBetween, SECOND } from '@/lib/core/time';
import { stricterOf, TIERS } from '@/lib/core/tiers/tier';
import { reviewerName } from '@/lib/core/verification/standing';
import { on } from '@/lib/platform/audit';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { loadTask, workerIds } from '../tasks';
import { loadStanding } from '../verification';
import { forgeJob, startJob } from './jobs';
import { connectedBy, findItem, itemsWhere, linkedMember } from './store';
import { publish, publishComment } from './publish';

/** After a longer wait, as for a forge that was down, an approval may have been dismissed since it was read. */
const FRESH_MS = 30 * SECOND;

function assess(
  context: Context,
  connection: Connection,
  request: PullRequestRecord,
  task: Task,
): Assessment {
  const { content, head, reviews, cutOff, rulesError } = request;
  const loginsOf = (wanted: (review: (typeof reviews)[number]) => boolean) =>
    reviews.filter(wanted).map(({ login }) => login);
  const approvedBy = loginsOf((review) => review.state === 'approved' && review.content === content);
  const blockedBy = loginsOf((review) => review.state === 'changes_requested');

  // A review in Plumbline counts too, but an approval only if it cannot have been the author's under another name.
  const { block, approval, independent } = loadStanding(context, { ...task, content, contentCommit: head });
  const author = linkedMember(context, connection, request.author, 'observer');
  const isVouchedFor =
    independent && approval?.kind === 'member' && author && workerIds(context, task).includes(author.id);
  if (block && blockedBy.length === 0) blockedBy.push(reviewerName(block));
  if (isVouchedFor && approvedBy.length === 0) approvedBy.push(reviewerName(approval));

  const lapsedFor = loginsOf((review) => review.state === 'approved' && review.content !== content);
  return { tier: stricterOf(task.tier, request.tier), cutOff, rulesError, approvedBy, blockedBy, lapsedFor };
}

export const writePullRequestJob = forgeJob({
  kind: 'forge.write_pull_request',

  async work(context, { connection, repository, number }, api) {
    const item = findItem(context, repository, number);
    const request = item?.pullRequest;
    if (!item?.taskId || !request?.isOpen) return null;
    const task = loadTask(context, item.taskId);
    const assessment = assess(context, connection, request, task);
    const commits = item.queuedCommit ? [request.head, item.queuedCommit] : [request.head];
    const status = { ...statusOf(assessment), name: statusName(request), commits };
    const isOld = millisecondsBetween(request.readAt, context.now) > FRESH_MS;
    const url = teamUrl(context.app.config, context.team, taskPath(task.id));

    if (isOld && status.state === 'success' && !isDeepStrictEqual(status, item.published.status))
      return 'read again' as const;

    await publish(context, item, 'status', status, async () => {
      for (const commit of commits) await api.setStatus(commit, { ...status, url });
    });
    const label = tierLabel(assessment.tier);
    const rivals = TIERS.map((tier) => tierLabel(tier).name).filter((name) => name !== label.name);
    await publish(context, item, 'label', label.name, () => api.setLabel(number, label, rivals));
    const reasons =
      assessment.tier === request.tier
        ? request.reasons
        : [`Its task runs as ${task.tier}.`, ...request.reasons];
    await publishComment(
      context,
      api,
      connection,
      item,
      pullRequestComment(assessment, reasons, { id: task.id, url }),
    );
    return 'written' as const;
  },

  apply(context, { repository, number }, result) {
    if (result === 'read again') startJob(context, 'forge.read_pull_request', repository, { number });
  },
});

/** What happens to a task in Plumbline shows on its pull requests. */
export const followTasks = (['task.reclassified', 'task.overridden', 'verification.reviewed'] as const).map(
  (type) =>
    on(type, (context, { subjectId }) => {
      for (const { repositoryUrl, number, pullRequest } of itemsWhere(
        context,
        eq(forgeItems.taskId, subjectId),
      )) {
        const repository = pullRequest?.isOpen && connectedBy(context, { url: repositoryUrl })?.repository;
        if (repository) startJob(context, 'forge.write_pull_request', repository, { number });
      }
    }),
);
