import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { maySkipVerification } from '@/lib/core/tiers/options';
import { isDraft } from '@/lib/core/verification/drafts';
import { parsePacket, type Packet } from '@/lib/core/verification/packet';
import { findPlaceholder } from '@/lib/core/verification/statements';
import { taskFiles } from '@/lib/core/verification/task-paths';
import type { TaskNote } from './active-task';
import type { Repository } from './repository';

/** The folder that holds a task's files: this worktree or, for a helper's, the one where the task began. */
export function folderOfTask({ root }: Repository, task: Pick<TaskNote, 'id' | 'root'>): string {
  const holdsSpec = (folder: string) => existsSync(join(folder, taskFiles(task.id).spec));
  return !holdsSpec(root) && task.root && holdsSpec(task.root) ? task.root : root;
}

export function frozenPacket(task: TaskNote | null): Packet | null {
  return task?.packet && !isDraft(task.packet) ? task.packet : null;
}

/** A draft that nobody filled in promises nothing, so it holds back no work that turns out to need no packet. */
export function isUnneededDraft(
  packet: Packet | null,
  { tier, skipping, provisionalFloor }: Pick<TaskNote, 'tier' | 'skipping' | 'provisionalFloor'>,
): boolean {
  const needsNone = maySkipVerification(tier) || skipping || (tier !== 'STRICT' && provisionalFloor);
  return Boolean(packet && isDraft(packet) && needsNone);
}

/**
 * Null while the task has no packet, or nobody has filled in its scope. The edit hook reads the packet as UTF-8, in
 * which it was drafted, because loading the encoding detector would slow every edit. The checks pass `decodeText`.
 */
export function scopeOf(
  repository: Repository,
  task: TaskNote,
  decode: (bytes: Buffer) => string = String,
): string[] | null {
  const file = join(folderOfTask(repository, task), taskFiles(task.id).spec);
  const packet = frozenPacket(task) ?? (existsSync(file) ? parsePacket(decode(readFileSync(file))) : null);
  const scope = packet && !isUnneededDraft(packet, task) ? packet.fileScope : [];
  return scope.length > 0 && !scope.some((entry) => findPlaceholder(entry) === entry) ? scope : null;
}
