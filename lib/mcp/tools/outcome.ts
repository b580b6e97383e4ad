import { z } from 'zod';
import type { Call } from '@/lib/contracts/contract';
import { id, words } from '@/lib/contracts/fields';
import { relayRating } from '@/lib/contracts/learning/ratings';
import { sha, type TaskView } from '@/lib/contracts/tasks/fields';
import { confirmTier } from '@/lib/contracts/tasks/overrides';
import * as progress from '@/lib/contracts/tasks/progress';
import { getTask } from '@/lib/contracts/tasks/tasks';
import { RATINGS } from '@/lib/core/learning/rating';
import { Problem } from '@/lib/core/problem';
import { isFinished } from '@/lib/core/tasks/status';
import { checklistLine } from '@/lib/core/tiers/brief/text';
import { CHECKLIST_IDS } from '@/lib/core/tiers/checklist';
import { tool, waitsText } from '../tool';

const input = z.object({
  taskId: id.optional().describe("Inside a checkout, the active task's if left out."),
  outcome: z
    .enum(['progress', 'done', 'blocked', 'abandoned', 'merged', 'regression'])
    .describe(
      '`progress` only ticks items and shows where the task stands. `regression`: it broke something.',
    ),
  note: words(2000)
    .optional()
    .describe('What changed and why. `blocked` and `regression` need it as their reason.'),
  ticks: z
    .array(z.enum(CHECKLIST_IDS))
    .default([])
    .describe('The checklist items that you have really done.'),
  confirmTier: z.boolean().default(false).describe('Confirm an uncertain STANDARD or STRICT verdict.'),
  rating: z.enum(RATINGS).optional().describe('Whether the tier was right, if the person has said so.'),
  commit: sha.optional().describe('With `merged`: the merge commit.'),
});

type Input = z.output<typeof input>;

export const reportOutcome = tool({
  name: 'report_outcome',
  title: 'Report an outcome',
  description:
    'Tick checklist items and say how a task ended. `done` runs the checks that are still lacking. It is refused while requirements are open, and names them; your ticks are kept.',
  input,
  async run(report, { call, checkout }, { onProgress, signal }) {
    const id = report.taskId ?? (await checkout?.activeTaskId());
    if (!id) throw new Problem('invalid', 'No recorded task is active here. Name one with `taskId`.');

    if (report.confirmTier) await call(confirmTier, { id });
    const isDone = report.outcome === 'done';
    const reported =
      (isDone || report.ticks.length > 0) && (await checkout?.reportWork(await call(getTask, { id })));
    for (const item of report.ticks) await call(progress.tickItem, { id, item, note: report.note });

    const finishing = isDone && reported && checkout?.finish(reported, report.note, { onProgress, signal });
    const task = await (finishing || conclude(call, id, report));
    if (report.rating) await call(relayRating, { id, rating: report.rating });
    if (isFinished(task.status)) checkout?.end(id);
    return {
      id,
      status: task.status,
      tier: task.brief.tier,
      checklist: task.brief.checklist.map(checklistLine),
      waitingFor: waitsText(task.waitingFor),
      summary: task.summary,
      url: task.url,
      ...(isDone &&
        !report.rating && {
          next: `In your closing message, ask in passing whether ${task.brief.tier} was right. If the person says, pass it on as \`rating\` with the outcome "progress" and the taskId ${id}.`,
        }),
    };
  },
});

function conclude(call: Call, id: string, { outcome, note, commit }: Input): Promise<TaskView> {
  const reason = () => {
    if (!note) throw new Problem('invalid', `The outcome "${outcome}" needs a \`note\` that says why.`);
    return note;
  };
  const conclusions = {
    progress: () => call(getTask, { id }),
    done: () => call(progress.completeTask, { id, note }),
    blocked: () => call(progress.blockTask, { id, reason: reason() }),
    abandoned: () => call(progress.abandonTask, { id, reason: note }),
    merged: () => call(progress.reportMerge, { id, commit }),
    regression: () => call(progress.reportRegression, { id, reason: reason() }),
  };
  return conclusions[outcome]();
}
