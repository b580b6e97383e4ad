import { rowsBy } from '@/db/prepared';
import { lessons, signals } from '@/db/schema';
import { inferVerdict, SIGNALS, type SignalKind } from '@/lib/core/learning/signals';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';

type Lesson = Pick<typeof lessons.$inferInsert, 'rightTier' | 'inferred'>;

/** These show on the timeline only as signals. The others each have an event of their own there. */
const OTHERWISE_UNSEEN: SignalKind[] = ['far_faster', 'far_longer', 'retried'];

export function updateLesson(context: Context, taskId: string, lesson: Lesson): void {
  const set = { ...lesson, updatedAt: context.now };
  context.db
    .insert(lessons)
    .values({ teamId: context.team.id, taskId, ...set })
    .onConflictDoUpdate({ target: lessons.taskId, set })
    .run();
}

const signalsByTask = rowsBy(signals, signals.taskId);

export function signalsOf(context: Context, taskId: string) {
  return signalsByTask(context.db, taskId);
}

/** Records an implicit signal on a task, and says whether it was the first of its kind. */
export function recordSignal(context: Context, taskId: string, kind: SignalKind): boolean {
  const { changes } = context.db
    .insert(signals)
    .values({ ...newRow(context), taskId, kind })
    .onConflictDoNothing()
    .run();
  const { weight, label } = SIGNALS[kind];
  if (changes === 0 || weight === 0) return changes > 0;

  const kinds = signalsOf(context, taskId).map((signal) => signal.kind);
  updateLesson(context, taskId, { inferred: inferVerdict(kinds).verdict });
  if (OTHERWISE_UNSEEN.includes(kind)) {
    const summary = `noted a signal: ${label.toLowerCase()}`;
    record({ ...context, actor: SYSTEM }, 'feedback.signal', {
      subjectId: taskId,
      summary,
      data: { kind, weight },
    });
  }
  return true;
}
