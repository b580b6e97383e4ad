import { eq } from 'drizzle-orm';
import { rowsBy } from '@/db/prepared';
import { lessons, signals, type Task } from '@/db/schema';
import { impliedTier } from '@/lib/core/learning/rating';
import { stricterOf } from '@/lib/core/tiers/tier';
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

/** A regressed task was too loose: the tier above its own is right, unless someone has named a higher one. */
export function learnFromRegression(context: Context, task: Task): void {
  const named = context.db.select().from(lessons).where(eq(lessons.taskId, task.id)).get()?.rightTier;
  updateLesson(context, task.id, {
    rightTier: stricterOf(impliedTier(task.tier, 'too_loose'), named ?? task.tier),
  });
}
