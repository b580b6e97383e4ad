import type { Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { hasRole } from '@/lib/core/people';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished } from '@/lib/core/tasks/status';
import { checklistOf } from '@/lib/core/tasks/task';
import { because, listOf } from '@/lib/core/text';
import { CHECKLIST, type ChecklistId, type Tick } from '@/lib/core/tiers/checklist';
import { authorOf, memberOf, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { ensureStarted } from './lifecycle';
import { loadTask, updateTask } from './store';

function setTick(
  context: Context,
  task: Task,
  itemId: ChecklistId,
  tick: Tick | null,
  summary: string,
): Task {
  const { [itemId]: _earlier, ...others } = task.ticks;
  const updated = updateTask(context, task, {
    ticks: tick ? { ...others, [itemId]: { ...tick, content: task.content } } : others,
    ...(tick && itemId === 'tests' && { testsFailing: false }),
  });
  if (checklistOf(task).some(({ id }) => id === itemId)) {
    record(context, 'task.ticked', { subjectId: task.id, summary, data: { itemId, done: tick !== null } });
  }
  return updated;
}

/** Ticks an item that Plumbline saw happen. It is kept even where only a higher tier would ask for it. */
export function tickSeen(context: Context, taskId: string, itemId: ChecklistId, what: string): Task {
  const task = loadTask(context, taskId);
  if (isFinished(task.status) || task.ticks[itemId]) return task;
  const note = maskSecrets(what);
  const tick = { at: context.now, by: null, note };
  return setTick(
    { ...context, actor: SYSTEM },
    task,
    itemId,
    tick,
    `ticked “${CHECKLIST[itemId].label}”: ${note}`,
  );
}

export function recordTestResult(context: Context, taskId: string, passed: boolean, note?: string): Task {
  if (passed) return tickSeen(context, taskId, 'tests', note ?? 'The tests passed.');
  const task = loadTask(context, taskId);
  const { tests: _voided, ...ticks } = task.ticks;
  const updated = isFinished(task.status) ? task : updateTask(context, task, { ticks, testsFailing: true });
  record(context, 'task.tests_failed', {
    subjectId: task.id,
    summary: `reported failing tests${because(note)}`,
    data: { afterDone: task.status === 'done' },
  });
  return updated;
}

export function tickByHand(
  context: Context,
  task: Task,
  input: { item: ChecklistId; done: boolean; note?: string; durationMs: number },
): Task {
  const { item, done } = input;
  const { label, notePrompt } = CHECKLIST[item];
  requireTicker(context, item);
  if (done === Boolean(task.ticks[item])) return task;
  if (!done) return setTick(context, task, item, null, `unticked “${label}”`);
  if (notePrompt && !input.note) {
    throw new Problem('invalid', `“${label}” needs a note. ${notePrompt}`, { note: notePrompt });
  }

  const note = input.note ?? null;
  const summary = `ticked “${label}”${because(note)}`;
  const tick = { at: context.now, by: authorOf(context.actor).name, note };
  const worked = updateTask(context, ensureStarted(context, task), {}, input.durationMs);
  return setTick(context, worked, item, tick, summary);
}

export function requireOnChecklist(task: Task, item: ChecklistId): void {
  const ids = checklistOf(task).map(({ id }) => id);
  if (ids.includes(item)) return;
  const has = ids.length > 0 ? `It has ${listOf(ids)}.` : 'It has nothing to fill in.';
  throw new Problem('invalid', `The checklist of ${task.id} has no item ${item}. ${has}`);
}

function requireTicker(context: Context, item: ChecklistId): void {
  const { actor } = context;
  const { ticker, label } = CHECKLIST[item];
  const member = memberOf(actor);
  if (!hasRole(member.role, 'contributor')) {
    throw new Problem('forbidden', 'A reviewer can only tick the review items.');
  }
  if (ticker === 'person' && actor.kind !== 'person') {
    throw new Problem(
      'forbidden',
      `“${label}” is for a person to tick, in the browser or with a personal token.`,
    );
  }
}
