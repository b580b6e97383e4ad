import type { z } from 'zod';
import type { Task } from '@/db/schema';
import { taskOptions, type newTask } from '@/lib/contracts/tasks/fields';
import { Problem } from '@/lib/core/problem';
import { reclassifyByPrompt } from '@/lib/core/tasks/reclassify';
import { taskIdIn } from '@/lib/core/tasks/references';
import { isFinished } from '@/lib/core/tasks/status';
import { newlyKnown } from '@/lib/core/tasks/work';
import { excerpt } from '@/lib/core/text';
import { checkVerifyOption, requestedTier, withOptions } from '@/lib/core/tiers/options';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { noteCommit } from './commits';
import { applyCompliance } from './confirm';
import { addTask, classifyForTeam, originOf, ticketKeyOf, type Classified } from './create';
import { findTaskOf, requireFreeBranch } from './find';
import { start } from './lifecycle';
import { linkStory } from './link-story';
import { applyReclassification } from './reclassify';
import { startHolds } from './guards';
import { loadTask, updateTask } from './store';

type Request = z.output<typeof newTask> & { classified?: Classified };

export function createFromRequest(context: Context, request: Request, isPrompt = false): Task {
  if (!request.separate) requireFreeBranch(context, request);
  return followRequest(
    context,
    addTask(context, { ...request, storyId: null, isPrompt, options: taskOptions.parse(request) }),
    request,
  );
}

/** One piece of work is one task: a request joins the task that its work has, and makes one only if none does. */
export function attachOrCreate(context: Context, request: Request): { task: Task; created: boolean } {
  const origin = originOf(context, request.origin);
  const work = { ...request, ticketKey: ticketKeyOf(request) };
  const taskId = taskIdIn(request.branch?.toUpperCase() ?? '');
  const isPrompt = origin === 'agent';
  const found = !request.separate && findTaskOf(context, { ...work, taskId, isResult: origin === 'ci' });
  if (!found) return { task: createFromRequest(context, request, isPrompt), created: true };

  const { text, verdict } = request.classified ?? classifyForTeam(context, request);
  const known = newlyKnown(found, work);
  if (known.branch && findTaskOf(context, { repository: work.repository, branch: known.branch }))
    delete known.branch;
  let task = updateTask(context, found, {
    ...known,
    ...(found.provisionalFloor === 'EXEMPT' && { paths: [...new Set([...found.paths, ...request.paths])] }),
    options: withOptions(found.options, request),
  });
  record(context, 'task.attached', {
    subjectId: task.id,
    summary: `${origin === 'ci' ? 'ran CI on' : 'went on with'} “${excerpt(text, 300)}”`,
    data: { origin, text: text.slice(0, 200) },
  });
  if (!isFinished(task.status))
    task = applyReclassification(context, task, reclassifyByPrompt(task, text, verdict, isPrompt));
  return { task: followRequest(context, task, request), created: false };
}

function followRequest(context: Context, { id }: Task, request: Request): Task {
  let task = loadTask(context, id);
  if (request.commit) noteCommit(context, task, request.commit);
  if (isFinished(task.status)) return task;

  if (request.storyId) task = linkStory(context, task, request.storyId);
  const tier = requestedTier(request, task.tier);
  if (context.actor.kind === 'reporter' && (tier !== task.tier || request.skipCompliance)) {
    throw new Problem('forbidden', 'A report token cannot choose a tier or skip compliance.');
  }
  checkVerifyOption(request.verify, tier);
  task = applyCompliance(context, task, request);
  const canStart = request.start && task.status === 'open' && startHolds(context, task).length === 0;
  return canStart ? start(context, task.id) : task;
}
