import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TaskPacket } from '@/lib/contracts/verification/packets';
import { decodeText } from '@/lib/core/decode';
import { describeAmendment } from '@/lib/core/verification/amendment';
import type { LineRange } from '@/lib/core/verification/change';
import {
  draftPacket,
  renderEvidenceDraft,
  renderSpec,
  withCitations,
  withScope,
} from '@/lib/core/verification/drafts';
import { parsePacket, type Packet } from '@/lib/core/verification/packet';
import { readTaskNote, saveTaskNote, type TaskNote } from './active-task';
import type { Repository } from './repository';
import { folderOfTask } from './task-scope';
import { taskFiles } from '@/lib/core/verification/task-paths';

/** Writes whichever of spec.md and evidence.md is missing, and returns the paths that it wrote. */
export function draftTaskFiles(
  root: string,
  task: Pick<TaskNote, 'id' | 'text' | 'paths' | 'packet'>,
): string[] {
  const packet = task.packet ?? draftPacket(task.text, task.paths);
  const { spec, evidence } = taskFiles(task.id);
  const drafts = [
    { path: spec, text: renderSpec(task.id, packet) },
    { path: evidence, text: renderEvidenceDraft(task.id, packet) },
  ].filter(({ path }) => !existsSync(join(root, path)));

  mkdirSync(dirname(join(root, spec)), { recursive: true });
  for (const { path, text } of drafts) writeFileSync(join(root, path), text);
  return drafts.map(({ path }) => path);
}

function readTaskFile(repository: Repository, task: TaskNote, name: 'spec' | 'evidence') {
  const file = join(folderOfTask(repository, task), taskFiles(task.id)[name]);
  return { file, text: existsSync(file) ? decodeText(readFileSync(file)) : '' };
}

/** Fills what is still blank in a task's scope and evidence from its diff. Returns the files that it changed. */
export function fillInFromDiff(
  repository: Repository,
  task: TaskNote,
  changed: Map<string, LineRange[]>,
): string[] {
  const [spec, evidence] = [
    readTaskFile(repository, task, 'spec'),
    readTaskFile(repository, task, 'evidence'),
  ];
  const packet = parsePacket(spec.text);
  if (!packet || changed.size === 0) return [];
  const drafts = [
    { ...spec, name: 'spec', draft: withScope(spec.text, [...changed.keys()]) },
    { ...evidence, name: 'evidence', draft: withCitations(evidence.text, packet, changed) },
  ] as const;
  return drafts
    .filter(({ text, draft }) => text !== draft)
    .map(({ file, name, draft }) => {
      writeFileSync(file, draft);
      return taskFiles(task.id)[name];
    });
}

/** Notes a task as the server has it. A spec.md that nobody has edited here follows an amendment made there. */
export function noteRecordedTask(repository: Repository, { task, packet, frozen }: TaskPacket): TaskNote {
  const before = readTaskNote(repository, task.id)?.packet;
  const file = join(repository.root, taskFiles(task.id).spec);
  const written = existsSync(file) ? parsePacket(decodeText(readFileSync(file))) : null;
  if (before && packet && written && isSame(written, before) && !isSame(written, packet)) {
    writeFileSync(file, renderSpec(task.id, packet));
  }
  return saveTaskNote(repository, { ...task, recorded: true, packet: frozen || !written ? packet : null });
}

const isSame = (one: Packet, other: Packet) => describeAmendment(one, other).length === 0;
