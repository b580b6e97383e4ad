import type { Task } from '@/db/schema';
import type { Wait } from '@/lib/contracts/tasks/fields';
import { Problem } from '@/lib/core/problem';
import type { Obstacle } from '@/lib/core/verification/completion';
import type { Context } from '@/lib/platform/context';
import { extensionPoint, providersOf } from '@/lib/platform/extensions';

/** Says what a task must wait for before work on it starts, if anything. */
export const startGuard = extensionPoint<(context: Context, task: Task) => Wait | null>('start guard');

/** Says what keeps a task from being called done, besides its checklist. */
export const completionGuard =
  extensionPoint<(context: Context, task: Task) => Obstacle[]>('completion guard');

export function startHolds(context: Context, task: Task): Wait[] {
  return providersOf(context, startGuard).flatMap((guard) => guard(context, task) ?? []);
}

export function requireNoHold(context: Context, task: Task): void {
  const [hold] = startHolds(context, task);
  if (hold) throw new Problem('conflict', `${task.id} waits for ${hold.what}. That is up to ${hold.who}.`);
}

export function obstaclesOf(context: Context, task: Task): Obstacle[] {
  return providersOf(context, completionGuard).flatMap((guard) => guard(context, task));
}
