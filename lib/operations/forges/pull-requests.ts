import type { ForgeItem, Task } from '@/db/schema';
import { closedIssuesIn } from '@/lib/core/forge/addresses';
import { readPullRequest } from '@/lib/core/forge/reading';
import type { PullRequest } from '@/lib/core/forge/types';
import { maskSecrets } from '@/lib/core/secrets';
import { taskIdIn } from '@/lib/core/tasks/references';
import { isFinished } from '@/lib/core/tasks/status';
import { newlyKnown } from '@/lib/core/tasks/work';
import { isPaperwork } from '@/lib/core/verification/task-paths';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { askForTier } from '../model';
import {
  abandon,
  addTask,
  assign,
  ensureStarted,
  findTaskOf,
  loadTask,
  reclassifyWithDiff,
  reopen,
  startHolds,
  ticketKeyOf,
  updateTask,
} from '../tasks';
import { noteContent } from '../verification';
import { forgeJob, startJob, type Target } from './jobs';
import { recordMergeOf } from './merges';
import { readFromForge, type Reading } from './read-pull-request';
import { syncReviews } from './reviews';
import { addItem, findItem, linkedMember, updateItem } from './store';

export const readPullRequestJob = forgeJob({
  kind: 'forge.read_pull_request',
  work: readFromForge,
  apply: applyReading,
});

function applyReading(context: Context, target: Target, reading: Reading): void {
  const { request, content, rules } = reading;
  const { connection, repository, number } = target;
  const title = maskSecrets(request.title);
  const files = reading.files.filter(({ path }) => !isPaperwork(path));
  const item = findItem(context, repository, number) ?? join(context, target, { ...request, title });
  const earlier = item.pullRequest;
  const taskId = item.taskId ?? '';

  if (request.isOpen && earlier?.isOpen === false) takeUpAgain(context, loadTask(context, taskId));
  const author = linkedMember(context, connection, request.author, 'contributor');
  const task = loadTask(context, taskId);
  if (author && !task.assigneeId && !isFinished(task.status)) assign(context, task, author.id);

  const read = readPullRequest(title, files, rules);
  if (
    earlier?.content !== content ||
    earlier.head !== request.head ||
    earlier.tier !== read.tier ||
    request.merge
  ) {
    reclassifyWithDiff(context, taskId, { files }, rules);
    if (request.isOpen) askForTier(context, taskId);
    noteContent(context, taskId, { content, commit: request.head, authors: author ? [author.email] : [] });
  }
  const reviews = syncReviews(context, connection, item, reading);
  const { isOpen, head, base, isIntoDefault, merge } = request;
  const { readAt, diffHash, cutOff, rulesError } = reading;
  const state = { author: request.author, isOpen, head, base, isIntoDefault, merge };
  updateItem(context, item, {
    pullRequest: { ...state, ...read, readAt, content, diffHash, cutOff, rulesError, reviews },
  });

  if (merge) recordMergeOf(context, repository, taskId, { ...request, merge }, reading.commits);
  else if (!isOpen) giveUp(context, loadTask(context, taskId));
  else startJob(context, 'forge.write_pull_request', repository, { number });
}

/** One piece of work is one task: the pull request joins the one that its work has, and makes one only if none does. */
function join(context: Context, target: Target, request: PullRequest): ForgeItem {
  const { connection, repository, number } = target;
  const work = { repository: repository.name, pullRequest: number, branch: request.branch };
  const found = taskOf(context, target, request);
  const assigneeId = linkedMember(context, connection, request.author, 'contributor')?.id ?? null;
  const task = found
    ? updateTask(context, found, {
        ...newlyKnown(found, isTaken(context, work, found) ? { ...work, branch: null } : work),
        // CI makes a task in the name of whoever's token it holds.
        ...(found.origin === 'ci' && !isFinished(found.status) && { assigneeId }),
      })
    : addTask(context, { ...work, text: request.title, origin: 'ci', assigneeId });
  record(context, 'task.pull_request_linked', {
    subjectId: task.id,
    summary: `saw ${request.author.login} open the pull request ${repository.name}#${number}`,
    data: { url: request.url },
  });
  if (startHolds(context, task).length === 0) ensureStarted(context, task);
  return addItem(context, repository, { number, url: request.url, taskId: task.id });
}

function taskOf(
  context: Context,
  { repository }: Target,
  { number, branch, title, body }: PullRequest,
): Task | undefined {
  const seen = { repository: repository.name, pullRequest: number, isResult: true };
  // Anyone can open one from a fork, and must not be able to claim a task by naming it.
  if (!branch) return findTaskOf(context, seen);
  const ofIssue = closedIssuesIn(body)
    .map((issue) => findItem(context, repository, issue))
    .find((item) => item?.taskId && !item.pullRequest);
  const taskId = taskIdIn(branch.toUpperCase()) ?? taskIdIn(title) ?? ofIssue?.taskId;
  return findTaskOf(context, { ...seen, branch, taskId, ticketKey: ticketKeyOf({ branch, text: title }) });
}

/** Whether another task under way has this branch. */
function isTaken(
  context: Context,
  { repository, branch }: Pick<Task, 'repository' | 'branch'>,
  task: Task,
): boolean {
  const holder = findTaskOf(context, { repository, branch });
  return holder !== undefined && holder.id !== task.id;
}

/** Only a task that was made for the pull request ends with it. Other work may go on in another. */
function giveUp(context: Context, task: Task): void {
  if (task.origin === 'ci' && !isFinished(task.status))
    abandon(context, task.id, 'its pull request was closed');
}

function takeUpAgain(context: Context, task: Task): void {
  if (task.status === 'abandoned' && !task.escalated && !isTaken(context, task, task)) {
    reopen(context, task.id, 'its pull request was reopened');
  }
}
