import { createHash } from 'node:crypto';
import type { Call } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { getPacket } from '@/lib/contracts/verification/packets';
import { listOf } from '@/lib/core/text';
import type { BriefedTask } from '@/lib/core/tiers/brief/text';
import { stricterOf } from '@/lib/core/tiers/tier';
import { readTaskNote, setActiveTask, type TaskNote } from '@/lib/workspace/active-task';
import { noteConversation, slotOf } from '@/lib/workspace/conversation';
import { headCommit } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { draftTaskFiles, noteRecordedTask } from '@/lib/workspace/task-files';
import { readTreeState } from '@/lib/workspace/tree-state';
import { notice } from '../output';

interface Options {
  draft?: boolean;
  conversation?: string;
  /** Work on it began elsewhere, so what this checkout has changed may well be its own. */
  underWay?: boolean;
}

/** Makes it this checkout's active task, so that `verify` and the hooks find it. */
export function rememberTask(repository: Repository, note: TaskNote, options: Options): void {
  const { draft, conversation, underWay } = options;
  const noted = readTaskNote(repository, note.id);
  const hasBegun = noted?.startCommit !== undefined && (!noted.finished || note.recorded);
  const start =
    !hasBegun &&
    (underWay ? { root: repository.root, startCommit: headCommit(repository) } : readTreeState(repository));
  const saved = setActiveTask(
    repository,
    { ...note, ...start, finished: false, endsOnStop: false, movedTo: undefined },
    slotOf(repository, conversation).conversation,
  );
  if (conversation) noteConversation(repository, conversation, { taskId: note.id, toldTiers: [note.tier] });
  const drafted =
    draft || note.tier === 'STRICT' || saved.packet ? draftTaskFiles(repository.root, saved) : [];
  if (drafted.length > 0) notice(`Drafted ${listOf(drafted)}.`);
}

/** The same for a task that a server knows, which may have a packet there. */
export async function rememberRecordedTask(
  call: Call,
  repository: Repository,
  { id, diff }: TaskView,
  options: Options & Pick<TaskNote, 'resumes'>,
): Promise<void> {
  const note = noteRecordedTask(repository, await call(getPacket, { id }));
  rememberTask(
    repository,
    { ...note, resumes: note.resumes ?? options.resumes },
    { ...options, underWay: diff !== null },
  );
}

/** The note of a task that no server knows. It joins the one that a prompt began, unless it is set apart. */
export function localNote(
  { text, brief, verdict, skipping }: BriefedTask & { skipping: boolean },
  { paths, verify, isChosen }: Pick<TaskNote, 'paths' | 'verify'> & { isChosen: boolean },
  active: TaskNote | null,
  separate = false,
): TaskNote {
  const stated = { recorded: false, tier: brief.tier, paths, verify, skipping, risks: verdict.risks };
  if (!active?.provisionalFloor || separate) {
    const id = `local-${createHash('sha256').update(text).digest('hex').slice(0, 6)}`;
    return { ...stated, id, text, resumes: separate ? active?.id : undefined };
  }
  return {
    ...active,
    ...stated,
    tier: isChosen ? brief.tier : stricterOf(active.tier, brief.tier),
    paths: [...new Set([...active.paths, ...paths])],
    risks: [...new Set([...active.risks, ...verdict.risks])],
    provisionalFloor: isChosen ? null : active.provisionalFloor,
  };
}
