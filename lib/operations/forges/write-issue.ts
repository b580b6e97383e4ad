import { eq } from 'drizzle-orm';
import { forgeItems, type ForgeItem, type Task } from '@/db/schema';
import { issueComment, taskIssue, taskMark } from '@/lib/core/forge/comments';
import { storyPath, taskPath } from '@/lib/core/pages';
import { isFinished } from '@/lib/core/tasks/status';
import { after, HOUR } from '@/lib/core/time';
import type { Repository } from '@/lib/forge';
import { on } from '@/lib/platform/audit';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { findStoryRow, handedOffMarkdown, tasksOfStory } from '../stories';
import { loadTask } from '../tasks';
import { forgeJob, startJob, type Target } from './jobs';
import { publish, publishComment } from './publish';
import { addItem, connectedBy, findItem, itemsWhere } from './store';

function issueOf(context: Context, task: Task): ForgeItem | undefined {
  return itemsWhere(context, eq(forgeItems.taskId, task.id)).find(({ pullRequest }) => !pullRequest);
}

/** Opens an issue for each task that has none. One that was opened just before a crash is found by its mark. */
async function openIssues(
  context: Context,
  { connection, repository, number }: Target,
  api: Repository,
  tasks: Task[],
) {
  const missing = tasks.filter((task) => !isFinished(task.status) && !issueOf(context, task));
  if (!missing[0]) return;
  const recent = await api.issuesChangedSince(after(missing[0].createdAt, -HOUR));
  for (const task of missing) {
    const { title, body } = taskIssue(
      { ...task, url: teamUrl(context.app.config, context.team, taskPath(task.id)) },
      number,
    );
    const issue =
      recent.find(
        (each) => each.author.login === connection.login && each.body.startsWith(taskMark(task.id)),
      ) ?? (await api.createIssue(title, body));
    if (!findItem(context, repository, issue.number))
      addItem(context, repository, { number: issue.number, url: issue.url, taskId: task.id });
  }
}

/** A task's issue is closed when the task ends, and opened again only if Plumbline closed it. */
async function followTask(context: Context, api: Repository, item: ForgeItem, task: Task) {
  const isClosed = isFinished(task.status);
  if (!isClosed && !item.published.isClosed) return null;
  await publish(context, item, 'isClosed', isClosed, () => api.setOpen(item.number, !isClosed));
  return true;
}

export const writeIssueJob = forgeJob({
  kind: 'forge.write_issue',

  async work(context, target, api) {
    const item = findItem(context, target.repository, target.number);
    if (item?.taskId) return followTask(context, api, item, loadTask(context, item.taskId));
    if (!item?.storyId) return null;
    const { id } = findStoryRow(context, item.storyId);
    const markdown = handedOffMarkdown(context, id);
    const tasks = markdown ? tasksOfStory(context, id).map((task) => loadTask(context, task.id)) : [];
    if (target.connection.createsIssues) await openIssues(context, target, api, tasks);

    const urlOf = (path: string) => teamUrl(context.app.config, context.team, path);
    const links = tasks
      .filter(({ status }) => status !== 'abandoned')
      .map((task) => issueOf(context, task)?.url ?? `[${task.id}](${urlOf(taskPath(task.id))})`);
    const comment = issueComment(
      { id, url: urlOf(storyPath(id)) },
      markdown ? { markdown, tasks: links } : null,
    );
    await publishComment(context, api, target.connection, item, comment);
    return true;
  },

  apply() {},
});

const rewriteIssues =
  (subject: 'storyId' | 'taskId') =>
  (context: Context, { subjectId }: { subjectId: string }) => {
    for (const { repositoryUrl, number, pullRequest } of itemsWhere(
      context,
      eq(forgeItems[subject], subjectId),
    )) {
      const connected = !pullRequest && connectedBy(context, { url: repositoryUrl });
      if (connected) startJob(context, 'forge.write_issue', connected.repository, { number });
    }
  };

export const issueReactions = [
  on('story.handed_off', rewriteIssues('storyId')),
  ...(['task.completed', 'task.abandoned', 'task.reopened'] as const).map((type) =>
    on(type, rewriteIssues('taskId')),
  ),
];
