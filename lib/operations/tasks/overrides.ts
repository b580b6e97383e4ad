import { and, eq } from 'drizzle-orm';
import { taskOverrides, type Task, type TaskOverride } from '@/db/schema';
import { taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { whyApprovalIsNeeded, type OverrideRequest } from '@/lib/core/tasks/override';
import { enforcedTier, isSkipping } from '@/lib/core/tasks/task';
import { because, excerpt } from '@/lib/core/text';
import { isStricter } from '@/lib/core/tiers/tier';
import { authorOf, isPersonWithRole, memberOf, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { memberIdsWithRole } from '@/lib/platform/members';
import { findRecord, newRow } from '@/lib/platform/records';
import { privilegesOf } from '../policy';
import { loadTask, updateTask } from './store';

const wish = ({ kind, toTier }: TaskOverride) => (kind === 'skip' ? 'skip compliance' : `run as ${toTier}`);

/** Applies an override or a skip, or puts it before the maintainers. A maintainer's own needs no second one. */
export function requestOverride(
  context: Context,
  task: Task,
  request: OverrideRequest & { reason?: string; forced?: boolean },
): Task {
  if (request.kind === 'skip' && isSkipping(task)) return task;
  const { actor } = context;
  const memberId = memberOf(actor).id;
  const { maySkip } = privilegesOf(context, memberId);
  const approvalReason = whyApprovalIsNeeded(task, request, { isAgent: actor.kind !== 'person', maySkip });
  const tier = request.kind === 'tier' ? request.tier : task.tier;
  const reason = request.reason ?? null;

  const earlier = pendingOverrides(context, task).find(({ kind }) => kind === request.kind);
  if (earlier?.toTier === tier && earlier.reason === reason && !isPersonWithRole(actor, 'maintainer'))
    return task;
  if (earlier) drop(context, earlier, 'a newer one took its place');

  const { kind, forced } = request;
  const values = { kind, forced, reason, memberId, approvalReason, fromTier: task.tier, toTier: tier };
  const override = context.db
    .insert(taskOverrides)
    .values({
      ...newRow(context),
      ...values,
      taskId: task.id,
      status: 'pending',
      requestedBy: authorOf(actor),
    })
    .returning()
    .get();
  if (!approvalReason || isPersonWithRole(actor, 'maintainer')) return apply(context, task, override);
  askMaintainers(context, task, override);
  return task;
}

export function decideOverride(context: Context, overrideId: string, approve: boolean, note?: string): Task {
  const override = loadPending(context, overrideId);
  const task = loadTask(context, override.taskId);
  const decisionNote = note ?? null;
  const author = authorOf(context.actor);
  if (author.id !== override.requestedBy.id) {
    notify(context, {
      to: [override.requestedBy.id],
      kind: 'notice',
      subjectId: task.id,
      topic: `${override.id}:decided`,
      title: `${author.name} ${approve ? 'approved' : 'rejected'} the request for ${task.id} to ${wish(override)}`,
      detail: decisionNote ?? undefined,
      path: taskPath(task.id),
    });
  }
  if (approve) return apply(context, task, override, decisionNote);

  close(context, override, { status: 'rejected', decidedBy: author, decisionNote });
  record(context, 'task.override_dropped', {
    subjectId: task.id,
    summary: `rejected the request to ${wish(override)}${because(decisionNote)}`,
    data: { overrideId },
  });
  return task;
}

export function withdraw(context: Context, overrideId: string): Task {
  const override = loadPending(context, overrideId);
  if (override.requestedBy.id !== memberOf(context.actor).id) {
    throw new Problem(
      'forbidden',
      `Only ${override.requestedBy.name} can withdraw this. A maintainer can reject it.`,
    );
  }
  drop(context, override);
  return loadTask(context, override.taskId);
}

/** An approval must never land on a task that is no longer the one that was asked about. */
export function dropPendingOverrides(context: Context, task: Task, why: string): void {
  for (const override of pendingOverrides(context, task)) drop({ ...context, actor: SYSTEM }, override, why);
}

function pendingOverrides(context: Context, task: Task): TaskOverride[] {
  const waiting = and(eq(taskOverrides.taskId, task.id), eq(taskOverrides.status, 'pending'));
  return context.db.select().from(taskOverrides).where(waiting).all();
}

function loadPending(context: Context, id: string): TaskOverride {
  const override = findRecord(context, taskOverrides, id, 'override');
  if (override.status === 'pending') return override;
  throw new Problem('conflict', `This request no longer waits: it was ${override.status}.`);
}

function close(context: Context, override: TaskOverride, outcome: Partial<TaskOverride>): void {
  context.db
    .update(taskOverrides)
    .set({ ...outcome, decidedAt: context.now })
    .where(eq(taskOverrides.id, override.id))
    .run();
  closeInbox(context, override.taskId, override.id);
}

function drop(context: Context, override: TaskOverride, why?: string): void {
  close(context, override, { status: 'withdrawn' });
  record(context, 'task.override_dropped', {
    subjectId: override.taskId,
    summary: `withdrew the request to ${wish(override)}${why ? `, as ${why}` : ''}`,
    data: { overrideId: override.id },
  });
}

function askMaintainers(context: Context, task: Task, override: TaskOverride): void {
  record(context, 'task.override_requested', {
    subjectId: task.id,
    summary: `asked to ${wish(override)}: ${override.reason}`,
    data: { overrideId: override.id },
  });
  notify(context, {
    to: memberIdsWithRole(context, 'maintainer'),
    kind: 'approval',
    subjectId: task.id,
    topic: override.id,
    title: `${override.requestedBy.name} asks for ${task.id} (${task.tier}) to ${wish(override)}`,
    detail: `“${excerpt(task.text, 100)}” Reason: ${excerpt(override.reason ?? '', 200)}`,
    path: taskPath(task.id),
  });
}

function apply(
  context: Context,
  task: Task,
  override: TaskOverride,
  decisionNote: string | null = null,
): Task {
  const { id: overrideId, fromTier, toTier, forced } = override;
  const decidedBy = override.approvalReason ? authorOf(context.actor) : null;
  close(context, override, { status: 'applied', decidedBy, decisionNote });
  const event = { subjectId: task.id, summary: describe(context, override) };

  if (override.kind === 'skip') {
    const skipped = updateTask(context, task, { skipped: true, skippedTier: task.tier });
    record(context, 'task.skipped', { ...event, data: { overrideId, tier: enforcedTier(task) } });
    return skipped;
  }
  if (isStricter(toTier, fromTier)) dropPendingOverrides(context, task, 'the tier was raised');
  const confirmation = task.confirmation === 'pending' ? 'confirmed' : task.confirmation;
  const overridden = updateTask(context, task, { tier: toTier, overridden: true, confirmation });
  record(context, 'task.overridden', { ...event, data: { overrideId, fromTier, toTier, forced } });
  return overridden;
}

function describe({ actor }: Context, override: TaskOverride): string {
  const { kind, fromTier, toTier, reason, approvalReason, requestedBy } = override;
  const verb = isStricter(toTier, fromTier) ? 'raised' : 'lowered';
  let deed = kind === 'skip' ? 'skipped compliance' : `${verb} the tier from ${fromTier} to ${toTier}`;
  if (approvalReason) {
    const own = requestedBy.kind === 'person' && requestedBy.id === memberOf(actor).id;
    deed += own ? ', approving their own request' : `, approving the request of ${requestedBy.name}`;
  }
  return reason ? `${deed}: ${reason}` : deed;
}
