import type { TaskView } from '@/lib/contracts/tasks/fields';
import { STATUS_LABELS } from '@/lib/core/tasks/status';
import { briefText, checklistLine, type BriefedTask } from '@/lib/core/tiers/brief/text';
import { helpersDown } from '@/lib/workspace/breakers';
import { withConfiguredHelpers } from '@/lib/workspace/helper-servers';
import type { Repository } from '@/lib/workspace/repository';
import { printResult } from '../output';

type Output = { json?: boolean };

function standing(task: TaskView): string[] {
  return [
    `${task.id} is ${STATUS_LABELS[task.status]}, as ${task.brief.tier}: ${task.url}`,
    ...task.waitingFor.map(({ what, who }) => `It waits for ${what}. That is up to ${who}.`),
  ];
}

/** A brief that nothing was recorded for. */
export function showBrief(briefed: BriefedTask, output: Output, repository: Repository | null): void {
  const task = withConfiguredHelpers(briefed, repository);
  const result = { id: null, recorded: false, confidence: task.verdict.confidence, ...task };
  printResult(output, result, () => briefText(task, helpersDown(repository)));
}

export function showTask(stored: TaskView, output: Output, repository: Repository | null): void {
  const task = withConfiguredHelpers(stored, repository);
  printResult(output, { ...task, recorded: true }, () =>
    [briefText(task, helpersDown(repository)), '', ...standing(task)].join('\n'),
  );
}

/** Where a task stands after a change, without the whole brief. */
export function showProgress(task: TaskView, output: Output): void {
  const detail = task.summary ? [task.summary, ''] : task.brief.checklist.map(checklistLine);
  printResult(output, { ...task, recorded: true }, () => [...detail, ...standing(task)].join('\n'));
}
