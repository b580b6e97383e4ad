import { taskPackets, type Task } from '@/db/schema';
import { getPacket, lintPacket, savePacket, type TaskPacket } from '@/lib/contracts/verification/packets';
import { enforceLimit } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { isFinished } from '@/lib/core/tasks/status';
import { enforcedTier, isSkipping } from '@/lib/core/tasks/task';
import { plural } from '@/lib/core/text';
import { describeAmendment } from '@/lib/core/verification/amendment';
import { isDraft } from '@/lib/core/verification/drafts';
import { runGates } from '@/lib/core/verification/gates';
import { maskPacket, type Packet } from '@/lib/core/verification/packet';
import { requirePacket } from '@/lib/core/verification/spec-lint';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow, requireVersion } from '@/lib/platform/records';
import { operation } from '../operation';
import { loadTask, loadUnfinishedTask, tickSeen } from '../tasks';
import { packetVersions } from './store';

export function frozenPacketOf(context: Context, task: Task): Packet | null {
  const packet = packetVersions(context, task.id).at(-1)?.packet;
  return packet && task.startedAt && !isDraft(packet) ? packet : null;
}

/** Gives a task its packet. Changing a frozen one is an amendment, and needs a reason. */
export function attachPacket(context: Context, taskId: string, written: Packet, reason?: string): void {
  const task = loadUnfinishedTask(context, taskId);
  const packet = maskPacket(written);
  const last = packetVersions(context, task.id).at(-1);
  const changes = last ? describeAmendment(last.packet, packet) : [];
  if (last && changes.length === 0) return;

  const amends = frozenPacketOf(context, task) !== null;
  if (amends && !reason) {
    const message = `Work on ${task.id} has started, so its packet is frozen. Give a reason to amend it.`;
    throw new Problem('invalid', message, { reason: message });
  }
  const version = (last?.version ?? 0) + 1;
  const why = amends ? reason : null;
  context.db
    .insert(taskPackets)
    .values({
      ...newRow(context),
      taskId: task.id,
      version,
      author: authorOf(context.actor),
      reason: why,
      changes,
      packet,
    })
    .run();

  const how = last ? changes.join('; ') : plural(packet.assertions.length, 'assertion');
  const summary = amends
    ? `amended the packet (${how}): ${why}`
    : `${last ? 'revised' : 'wrote'} the packet (${how})`;
  record(context, amends ? 'packet.amended' : 'packet.saved', {
    subjectId: task.id,
    summary,
    data: { version },
  });
  if (!isDraft(packet)) tickSeen(context, task.id, 'written', 'The packet is on the record.');
}

function viewPacket(context: Context, task: Task): TaskPacket {
  const versions = packetVersions(context, task.id);
  return {
    packet: versions.at(-1)?.packet ?? null,
    version: versions.length,
    frozen: frozenPacketOf(context, task) !== null,
    amendments: versions.flatMap(({ reason, ...version }) =>
      reason === null ? [] : [{ ...version, reason }],
    ),
    task: {
      ...task,
      tier: enforcedTier(task),
      verify: task.options.verify,
      skipping: isSkipping(task),
      approvedContent: task.ticks.review?.content ?? null,
      finished: isFinished(task.status),
    },
  };
}

function limitSize(context: Context, text = ''): void {
  enforceLimit(context.app.config.limits, 'packetBytes', Buffer.byteLength(text));
}

export const packetOperations = [
  operation(getPacket, (context, { id }) => viewPacket(context, loadTask(context, id))),

  operation(savePacket, (context, { id, spec, reason, version }) => {
    const task = loadUnfinishedTask(context, id);
    limitSize(context, spec);
    requireVersion('the packet', packetVersions(context, task.id).length, version);
    attachPacket(context, task.id, requirePacket(spec), reason);
    return viewPacket(context, task);
  }),

  operation(lintPacket, (context, { spec, evidence }) => {
    limitSize(context, spec);
    limitSize(context, evidence);
    const gates = runGates({
      spec: { text: spec },
      evidence: evidence?.trim() ? { text: evidence } : undefined,
    });
    return { passed: gates.every(({ passed, skipped }) => passed || skipped), gates };
  }),
];
