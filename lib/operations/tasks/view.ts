import type { z } from 'zod';
import { rowsBy } from '@/db/prepared';
import { taskOverrides, type Task, type TaskOverride } from '@/db/schema';
import type { Contract, TeamAccess } from '@/lib/contracts/contract';
import type { task as taskSchema, TaskView, Wait } from '@/lib/contracts/tasks/fields';
import { taskSettings } from '@/lib/contracts/tasks/settings';
import { taskPath } from '@/lib/core/pages';
import type { Regression } from '@/lib/core/tasks/regressions';
import { isFinished } from '@/lib/core/tasks/status';
import { briefInput, knownPaths } from '@/lib/core/tasks/task';
import type { PersonWait } from '@/lib/core/tasks/waits';
import { listOf } from '@/lib/core/text';
import { buildBrief } from '@/lib/core/tiers/brief/brief';
import { namedFiles } from '@/lib/core/tiers/brief/named-files';
import { teamUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { readSettings } from '@/lib/platform/settings';
import { riskOfWork } from '../history';
import { operation, type Operation } from '../operation';
import { commitsOf } from './commits';
import { startHolds } from './guards';
import { recentRegressions } from './regressions';
import { loadTask } from './store';
import { waitsForPeople, whoCanEnd } from './waits';

const overridesByTask = rowsBy(taskOverrides, taskOverrides.taskId);

export function overridesOf(context: Context, task: Task): TaskOverride[] {
  return overridesByTask(context.db, task.id);
}

/** A task as callers see it. It is read again, since other areas may have reacted to the change. */
export function viewTask(context: Context, { id }: Pick<Task, 'id'>): TaskView {
  const task = loadTask(context, id);
  const overrides = overridesOf(context, task);
  return {
    ...task,
    assigneeName: task.assigneeId && findMember(context, task.assigneeId).name,
    requiresConfirmation: task.confirmation === 'pending',
    provisional: task.provisionalFloor !== null,
    brief: buildBrief(
      { ...briefInput(task), regressions: regressionsNear(context, task) },
      readSettings(context, taskSettings).helperNames,
    ),
    risk: isFinished(task.status) ? null : riskOfTask(context, task),
    waitingFor: waitsOf(context, task, overrides),
    overrides,
    commits: commitsOf(context, task),
    url: teamUrl(context.app.config, context.team, taskPath(task.id)),
  };
}

/** An operation that answers with the task as it then stands. */
export function taskOperation<Input extends z.ZodObject>(
  contract: Contract<Input, typeof taskSchema, TeamAccess>,
  act: (context: Context, input: z.output<Input>) => Task,
): Operation {
  return operation(contract, (context, input) => viewTask(context, act(context, input)));
}

function riskOfTask(context: Context, { repository, diff, paths, lines }: Task) {
  return riskOfWork(context, { repository, ...(diff ?? { paths, lines }) });
}

function regressionsNear(context: Context, task: Task): Regression[] {
  if (isFinished(task.status) || knownPaths(task).length + namedFiles(task.text).length === 0) return [];
  return recentRegressions(context).filter(
    ({ repository }) => !task.repository || repository === task.repository,
  );
}

export function reviewerNames(context: Context, task: Task): string[] {
  return whoCanEnd(context, task, { upTo: 'reviewers' }).map((id) => findMember(context, id).name);
}

function waitsOf(context: Context, task: Task, overrides: TaskOverride[]): Wait[] {
  const names = (wait: Pick<PersonWait, 'upTo'>) =>
    listOf(
      whoCanEnd(context, task, wait).map((id) => findMember(context, id).name),
      'or',
    );
  const approvals = overrides
    .filter(({ status }) => status === 'pending')
    .map(({ id, kind, toTier }) => ({
      topic: id,
      what: `approval to ${kind === 'skip' ? 'skip compliance' : `run as ${toTier}`}`,
      who: names({ upTo: 'maintainers' }),
    }));
  const people = waitsForPeople(context, task).map((wait) => ({
    topic: wait.topic,
    what: wait.what,
    who: names(wait),
  }));
  if (isFinished(task.status)) return people;
  const holds = startHolds(context, task).filter((hold) => !people.some(({ topic }) => topic === hold.topic));
  return [...holds, ...approvals, ...people];
}
