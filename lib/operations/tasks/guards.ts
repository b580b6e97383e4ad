import type { Task } from '@/db/schema';
import type { Wait } from '@/lib/contracts/tasks/fields';
import { Problem } from '@/lib/core/problem';
import type { Context } from '@/lib/platform/context';
import { extensionPoint, providersOf } from '@/lib/platform/extensions';

/** Says what a task must wait for before work on it starts, if anything. */
export const startGuard = extensionPoint<(context: Context, task: Task) => Wait | null>('start guard');

/** Says in a sentence why a task cannot be called done yet, if it cannot. */
export const completionGuard =
  extensionPoint<(context: Context, task: Task) => string | null>('completion guard');

export function startHolds(context: Context, task: Task): Wait[] {
  return providersOf(context, startGuard).flatMap((guard) => guard(context, task) ?? []);
}

export function requireNoHold(context: Context, task: Task): void {
  const [hold] = startHolds(context, task);
  if (hold) throw new Problem('conflict', `${task.id} waits for ${hold.what}. That is up to ${hold.who}.`);
}

export function requireNoObstacle(context: Context, task: Task): void {
  const [obstacle] = providersOf(context, completionGuard).flatMap((guard) => guard(context, task) ?? []);
  if (obstacle) throw new Problem('conflict', `${task.id} cannot be done yet. ${obstacle}`);
}
