import type { Call } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { getPacket } from '@/lib/contracts/verification/packets';
import { listOf } from '@/lib/core/text';
import type { ChangedFile } from '@/lib/core/tiers/diff';
import { readTaskNote, setActiveTask, type TaskNote } from '@/lib/workspace/active-task';
import { findBase, resolveCommit } from '@/lib/workspace/base';
import { readChange } from '@/lib/workspace/change';
import type { Repository } from '@/lib/workspace/repository';
import { draftTaskFiles, noteRecordedTask } from '@/lib/workspace/task-files';
import { isPaperwork } from '@/lib/core/verification/task-paths';
import { withEditDepths } from '@/lib/workspace/verify/context';
import { notice } from '../output';

export function noteOf({ id, text, brief, paths, risks, options }: TaskView): TaskNote {
  return { id, recorded: true, text, tier: brief.tier, paths, risks, verify: options.verify };
}

/** Makes it this checkout's active task, so that `verify` and the hooks find it. */
export async function rememberTask(
  repository: Repository,
  note: TaskNote,
  draft = false,
  conversation?: string,
): Promise<void> {
  const startCommit =
    readTaskNote(repository, note.id)?.startCommit ?? (await resolveCommit(repository.root, 'HEAD'));
  const saved = setActiveTask(repository, { ...note, startCommit }, conversation);
  const drafted =
    draft || note.tier === 'STRICT' || saved.packet ? draftTaskFiles(repository.root, saved) : [];
  if (drafted.length > 0) notice(`Drafted ${listOf(drafted)}.`);
}

/** The same for a task that a server knows, which may have a packet there. */
export async function rememberRecordedTask(
  call: Call,
  repository: Repository,
  { id }: TaskView,
  draft = false,
  conversation?: string,
): Promise<void> {
  await rememberTask(
    repository,
    noteRecordedTask(repository, await call(getPacket, { id })),
    draft,
    conversation,
  );
}

/** All that has changed since the task began. */
export async function readTaskDiff(
  repository: Repository,
  { startCommit }: TaskNote,
): Promise<ChangedFile[]> {
  const { mergeBase } = await findBase(repository, { startCommit });
  const change = await readChange(repository.root, mergeBase);
  return withEditDepths(
    change,
    change.files.filter(({ path }) => !isPaperwork(path)),
  );
}
