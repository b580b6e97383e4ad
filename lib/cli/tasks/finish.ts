import type { Call } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { completeTask, reportDiff } from '@/lib/contracts/tasks/progress';
import { getPacket } from '@/lib/contracts/verification/packets';
import { decodeText } from '@/lib/core/decode';
import { Problem } from '@/lib/core/problem';
import { toReportedFiles } from '@/lib/core/verification/change';
import { readTaskNote } from '@/lib/workspace/active-task';
import { readConfigAt } from '@/lib/workspace/config';
import { taskAt } from '@/lib/workspace/conversation';
import { workBranch } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import { scopeOf } from '@/lib/workspace/task-scope';
import { readChangedLines } from '@/lib/workspace/verify/patch';
import { readWork } from '@/lib/workspace/work';
import type { RecordedReport } from '../verification/ledger';
import { verifyOnRecord, type RecordOptions } from '../verification/on-record';
import { onlyWorktree } from '../verification/worktrees';

export interface Setting extends Pick<RecordOptions, 'conversation' | 'onProgress' | 'signal'> {
  call: Call;
  repository: Repository | null;
}

/** The task's changes, or null if this checkout has none of them. */
async function findWork({ repository, conversation }: Setting, { id, branch }: TaskView) {
  if (!repository || (taskAt(repository, conversation)?.id !== id && branch !== workBranch(repository)))
    return null;
  const note = readTaskNote(repository, id);
  const worktree = await onlyWorktree(repository, note, conversation);
  const work = await readWork(worktree, note, true);
  return work.files.length > 0 ? { ...work, worktree } : null;
}

/** Tells the server what the work is now, so that what is said next is about this content. */
export async function reportWork(setting: Setting, task: TaskView): Promise<TaskView> {
  const work = await findWork(setting, task);
  if (!work) return task;
  const { change, base, content, commit, authors } = work;
  const { files } = await readChangedLines(change, work.files);
  const config = base.tip ? await readConfigAt(change.root, base.tip) : null;
  const reported = toReportedFiles(files, config?.rules?.criticalPaths ?? []);
  return setting.call(reportDiff, { id: task.id, ...reported, content, commit, authors });
}

/** Finishes a task whose work has been reported. Whatever checks it still lacks are run first, and given to `onChecked`. */
export async function finishTask(
  setting: Setting,
  task: TaskView,
  note: string | undefined,
  onChecked: (report: RecordedReport) => void,
): Promise<TaskView> {
  const { call } = setting;
  const { id } = task;
  const complete = () => call(completeTask, { id, note });
  const work = await findWork(setting, task);
  if (!work) return complete();

  // The gates also read the evidence, which is no part of the content, so a packet is always checked again.
  const noted = noteRecordedTask(work.worktree, await call(getPacket, { id }));
  const done = scopeOf(work.worktree, noted, decodeText) ? null : await complete().catch(unlessRefused);
  if (done) return done;
  (await verifyOnRecord({ ...setting, cwd: work.worktree.root, taskIds: [id] })).forEach(onChecked);
  return complete();
}

export function unlessRefused(error: unknown): null {
  if (Problem.is(error) && error.kind === 'conflict') return null;
  throw error;
}
