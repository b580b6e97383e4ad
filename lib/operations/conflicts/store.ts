import { and, eq, ne } from 'drizzle-orm';
import { answerChecks, conflicts, type StoredConflict } from '@/db/schema';
import { conflictSettings } from '@/lib/contracts/conflicts/conflicts';
import type { Conflict } from '@/lib/core/conflicts/conflict';
import type { Timing } from '@/lib/core/conflicts/deadlines';
import type { Context } from '@/lib/platform/context';
import { requireStoryInReach } from '@/lib/platform/guests';
import { architectIds, productOwnerIds } from '@/lib/platform/members';
import { findRecord, inTeam } from '@/lib/platform/records';
import { readSettings } from '@/lib/platform/settings';

export function findConflict(context: Context, id: string): StoredConflict {
  const conflict = findRecord(context, conflicts, id, 'conflict');
  requireStoryInReach(context, conflict.storyId);
  return conflict;
}

export function conflictOn({ db }: Context, questionId: string): StoredConflict | undefined {
  return db.select().from(conflicts).where(eq(conflicts.questionId, questionId)).get();
}

export function conflictsOf({ db }: Context, storyId: string): StoredConflict[] {
  return db.select().from(conflicts).where(eq(conflicts.storyId, storyId)).all();
}

export function answerChecksOf({ db }: Context, storyId: string) {
  return db
    .select()
    .from(answerChecks)
    .where(eq(answerChecks.storyId, storyId))
    .orderBy(answerChecks.number)
    .all();
}

export function undecidedConflicts(context: Context, storyId?: string): StoredConflict[] {
  const ofStory = storyId ? eq(conflicts.storyId, storyId) : undefined;
  return context.db
    .select()
    .from(conflicts)
    .where(inTeam(context, conflicts, and(ofStory, ne(conflicts.status, 'decided'))))
    .all();
}

export function saveConflict({ db }: Context, { id, number, ...columns }: StoredConflict): void {
  db.update(conflicts).set(columns).where(eq(conflicts.id, id)).run();
}

export function timingOf(context: Context): Timing {
  return { ...readSettings(context, conflictSettings), timeZone: context.team.timeZone };
}

/** Who receives the conflict's escalation. */
export function deciderIds(context: Context, { status, escalation }: Conflict): string[] {
  if (status !== 'escalated') return [];
  return escalation?.to === 'architect' ? architectIds(context) : productOwnerIds(context);
}
