import { withDiff } from '@/lib/core/tiers/diff/read';
import * as overrides from '@/lib/contracts/tasks/overrides';
import * as progress from '@/lib/contracts/tasks/progress';
import { findNewCommits, recordCommits } from '@/lib/contracts/tasks/scan';
import { taskSettings } from '@/lib/contracts/tasks/settings';
import * as tasks from '@/lib/contracts/tasks/tasks';
import { plural } from '@/lib/core/text';
import { memberOf } from '@/lib/platform/actor';
import { on, record } from '@/lib/platform/audit';
import { provide } from '@/lib/platform/extensions';
import { readSettings } from '@/lib/platform/settings';
import { onPeopleChanged } from '@/lib/platform/waiting';
import { operation, preparedOperation, type Area } from '../operation';
import { settingsOperations } from '../settings';
import { assign, reassignTasks, startAsAssignee } from './assign';
import { attachOrCreate, createFromRequest } from './attach';
import { noteCommit } from './commits';
import { changeTier, confirm, dismiss } from './confirm';
import { classifyAhead, classifyForTeam } from './create';
import { findTaskOf } from './find';
import { startGuard } from './guards';
import {
  abandon,
  block,
  complete,
  recordMerge,
  recordRegression,
  reopen,
  submitForReview,
} from './lifecycle';
import { linkStory } from './link-story';
import { pageTasks, repositoryNames } from './list';
import { decideOverride, requestOverride, withdraw } from './overrides';
import { currentRules, privilegesOf } from '../policy';
import { recentRegressions } from './regressions';
import { findUnrecorded } from './scan/commit';
import { recordHistory } from './scan/record';
import { loadTask, loadUnfinishedTask as unfinished } from './store';
import { storyRequired } from './story-required';
import { taskOperation, viewTask } from './view';
import { syncTeamInboxes } from './waits';

export { assign } from './assign';
export { recordTestResult, requireOnChecklist, tickByHand, tickSeen } from './checklist';
export { noteCommit } from './commits';
export { addTask, classifyForTeam, ticketKeyOf } from './create';
export { findTaskOf } from './find';
export { completionGuard, startGuard, startHolds } from './guards';
export {
  abandon,
  block,
  ensureStarted,
  recordMerge,
  reopen,
  returnFromReview,
  submitForReview,
} from './lifecycle';
export { isOwnWork, workerIds } from './own-work';
export { applyReclassification, reclassifyWithDiff } from './reclassify';
export { unsettledShas } from './scan/commit';
export { recordHistory } from './scan/record';
export { addProcessTime, loadTask, loadUnfinishedTask, updateTask } from './store';
export { reviewerNames, taskOperation } from './view';

export const tasksArea: Area = {
  operations: [
    operation(
      tasks.classifyText,
      (context, { diff, ...input }) => classifyForTeam(context, withDiff(input, diff)).verdict,
    ),
    operation(tasks.getTaskPolicy, (context) => ({
      rules: currentRules(context),
      settings: readSettings(context, taskSettings),
      privileges: privilegesOf(context, memberOf(context.actor).id),
      regressions: recentRegressions(context),
    })),
    ...settingsOperations(taskSettings),

    preparedOperation(tasks.createTask, classifyAhead, (context, request, classified) =>
      viewTask(context, createFromRequest(context, { ...request, classified })),
    ),
    preparedOperation(tasks.attachTask, classifyAhead, (context, request, classified) => {
      const { task, created } = attachOrCreate(context, { ...request, classified });
      return { ...viewTask(context, task), created };
    }),
    operation(tasks.findTask, (context, work) => {
      const task = findTaskOf(context, work);
      return { task: task ? viewTask(context, task) : null };
    }),
    operation(tasks.getTask, viewTask),
    operation(tasks.listTasks, pageTasks),
    operation(tasks.listRepositories, (context) => ({ items: repositoryNames(context), nextCursor: null })),

    taskOperation(overrides.confirmTier, (context, { id }) => confirm(context, unfinished(context, id))),
    taskOperation(overrides.dismissConfirmation, (context, { id }) =>
      dismiss(context, unfinished(context, id)),
    ),
    taskOperation(overrides.overrideTier, (context, input) =>
      changeTier(context, unfinished(context, input.id), input),
    ),
    taskOperation(overrides.skipCompliance, (context, { id, reason }) =>
      requestOverride(context, unfinished(context, id), { kind: 'skip', reason }),
    ),
    taskOperation(overrides.decideOverride, (context, { id, approve, note }) =>
      decideOverride(context, id, approve, note),
    ),
    taskOperation(overrides.withdrawOverride, (context, { id }) => withdraw(context, id)),

    taskOperation(progress.startTask, (context, { id, ...work }) =>
      startAsAssignee(context, unfinished(context, id), work),
    ),
    taskOperation(progress.assignTask, (context, { id, assigneeId }) =>
      assign(context, unfinished(context, id), assigneeId),
    ),
    taskOperation(progress.linkTaskStory, (context, { id, storyId }) =>
      linkStory(context, unfinished(context, id), storyId),
    ),
    taskOperation(progress.requestReview, (context, { id }) => submitForReview(context, id)),
    taskOperation(progress.completeTask, (context, { id, note }) => complete(context, id, note)),
    taskOperation(progress.abandonTask, (context, { id, reason }) => abandon(context, id, reason)),
    taskOperation(progress.blockTask, (context, { id, reason }) => block(context, id, reason)),
    taskOperation(progress.reopenTask, (context, { id, reason }) => reopen(context, id, reason)),
    taskOperation(progress.reportRegression, (context, { id, reason }) =>
      recordRegression(context, id, 'report', reason),
    ),
    taskOperation(progress.reportCommits, (context, { id, commits }) => {
      const task = loadTask(context, id);
      for (const commit of commits) noteCommit(context, task, commit);
      const summary = `reported ${plural(commits.length, 'commit')}`;
      record(context, 'task.commits_reported', { subjectId: task.id, summary, data: { commits } });
      return task;
    }),
    taskOperation(progress.reportMerge, (context, { id, commit }) => {
      if (commit) noteCommit(context, loadTask(context, id), commit, 'merge');
      return recordMerge(context, id);
    }),

    operation(findNewCommits, (context, { shas }) => findUnrecorded(context, shas)),
    operation(recordCommits, (context, { repository, commits }) =>
      recordHistory(context, repository, commits),
    ),
  ],
  reactions: [
    provide(startGuard, storyRequired),
    ...onPeopleChanged(syncTeamInboxes),
    on('member.deactivated', (context, { subjectId, data }) =>
      reassignTasks(context, subjectId, data.successorId),
    ),
  ],
};
