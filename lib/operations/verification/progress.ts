import type { Task } from '@/db/schema';
import { reportDiff, reportTests, tickItem } from '@/lib/contracts/tasks/progress';
import { Problem } from '@/lib/core/problem';
import { isSameDiff } from '@/lib/core/tasks/reclassify';
import { CHECKLIST } from '@/lib/core/tiers/checklist';
import { SYSTEM } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import {
  addProcessTime,
  loadTask,
  loadUnfinishedTask,
  reclassifyWithDiff,
  recordTestResult,
  requireOnChecklist,
  returnFromReview,
  taskOperation,
  tickByHand,
} from '../tasks';
import { applyStanding, noteContent } from './content';
import { giveVerdict } from './review';
import { loadStanding } from './standing';

/** What people say of a task's progress, held against what its checks and reviews say. */
export const progressOperations = [
  taskOperation(tickItem, (context, input) => {
    const { id, item, done, note, durationMs } = input;
    const task = loadUnfinishedTask(context, id);
    requireOnChecklist(task, item);
    if (item === 'tests' && done) requireNoFailure(context, task);
    if (CHECKLIST[item].ticker !== 'colleague') return tickByHand(context, task, input);

    // There is one way to review, and the tick is another name for it.
    if (done === Boolean(task.ticks[item])) return task;
    const notes = note ?? (done ? undefined : 'The approval was taken back.');
    giveVerdict(context, { id, verdict: done ? 'APPROVE' : 'BLOCK', notes });
    return addProcessTime(context, id, durationMs);
  }),

  taskOperation(reportTests, (context, { id, passed, note, durationMs }) => {
    const task = addProcessTime(context, id, durationMs);
    recordTestResult(context, task.id, passed, note);
    return applyStanding(context, task.id);
  }),

  taskOperation(reportDiff, (context, { id, ...diff }) => {
    const task = loadTask(context, id);
    if (diff.files.length === 0) return task;
    const isNews = diff.content || !isSameDiff(task.diff, diff);
    if (isNews && noteContent(context, task.id, diff).changed)
      returnFromReview({ ...context, actor: SYSTEM }, task.id);
    return reclassifyWithDiff(context, task.id, diff);
  }),
];

function requireNoFailure(context: Context, task: Task): void {
  if (loadStanding(context, task).testsFailed) {
    throw new Problem(
      'conflict',
      `The tests of ${task.id} failed. A tick does not undo that: mend them, and run \`plumbline verify\`.`,
    );
  }
  if (task.testsFailing && context.actor.kind !== 'person')
    throw new Problem('conflict', `The tests of ${task.id} failed. Run them again: \`plumbline verify\`.`);
}
