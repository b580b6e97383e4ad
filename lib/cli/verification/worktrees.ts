import { Problem } from '@/lib/core/problem';
import { listOf } from '@/lib/core/text';
import { readTaskNote, type TaskNote } from '@/lib/workspace/active-task';
import { taskAt } from '@/lib/workspace/conversation';
import { requireRepository, type Repository } from '@/lib/workspace/repository';
import { worktreesWithWork } from '@/lib/workspace/worktrees';
import type { RecordedReport } from './ledger';
import { verifyOnRecord, type RecordOptions } from './on-record';

/** The one worktree that holds a task's work. A verdict is about one content, so several are refused. */
export async function onlyWorktree(repository: Repository, task: TaskNote | null, conversation?: string) {
  const [first = repository, ...others] = await worktreesWithWork(repository, task, conversation);
  if (others.length === 0) return first;
  const roots = listOf([first, ...others].map(({ root }) => root));
  throw new Problem(
    'invalid',
    `The work is spread over the worktrees ${roots}. Commit it and merge it into one, so that it is checked as a whole.`,
  );
}

/** `verifyOnRecord` wherever the task's work is, which for an agent need not be the folder that it calls from. */
export async function verifyInWorktrees(options: RecordOptions): Promise<RecordedReport[]> {
  const { taskIds = [], conversation, cwd } = options;
  if (taskIds.length > 1 || options.spec || options.base) return verifyOnRecord(options);
  const repository = requireRepository(cwd);
  const task = taskIds[0] ? readTaskNote(repository, taskIds[0]) : taskAt(repository, conversation);
  const worktrees = options.submit
    ? [await onlyWorktree(repository, task, conversation)]
    : await worktreesWithWork(repository, task, conversation);

  const reports: RecordedReport[] = [];
  for (const { root } of worktrees) {
    const elsewhere = root !== repository.root && { cwd: root, taskIds: task ? [task.id] : taskIds };
    const checked = await verifyOnRecord({
      ...options,
      ...elsewhere,
      ...(worktrees.length > 1 && { call: undefined }),
    });
    const steps = elsewhere ? [`This is the work in ${root}.`] : [];
    if (worktrees.length > 1) steps.push('It is not on the record, since other worktrees hold more of it.');
    reports.push(...checked.map((report) => ({ ...report, nextSteps: [...steps, ...report.nextSteps] })));
  }
  return reports;
}
