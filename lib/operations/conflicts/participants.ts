import { and, eq, type SQL } from 'drizzle-orm';
import { guests, stakeholders, storyAnswers, type storyQuestions } from '@/db/schema';
import { TABLE_COLUMNS } from '@/lib/core/clarity/types';
import type { Position, Voter } from '@/lib/core/conflicts/conflict';
import { takesSide } from '@/lib/core/conflicts/positions';
import type { Context } from '@/lib/platform/context';
import { isGuestId } from '@/lib/platform/guests';
import { findMember } from '@/lib/platform/members';
import { findRecord } from '@/lib/platform/records';

export type QuestionRow = typeof storyQuestions.$inferSelect;
export type AnswerRow = typeof storyAnswers.$inferSelect;

/** Someone's name, or null once they can no longer answer or vote. */
function activeName(context: Context, id: string): string | null {
  if (isGuestId(id)) {
    const { name, revokedAt } = findRecord(context, guests, id, 'guest');
    return revokedAt ? null : name;
  }
  const { name, deactivatedAt, role } = findMember(context, id);
  return deactivatedAt || role === 'observer' ? null : name;
}

export function stakeholdersOf(context: Context, storyId: string) {
  return context.db
    .select()
    .from(stakeholders)
    .where(eq(stakeholders.storyId, storyId))
    .orderBy(stakeholders.number)
    .all()
    .flatMap(({ personId, function: role, veto }) => {
      const name = activeName(context, personId);
      return name ? [{ id: personId, name, function: role, veto }] : [];
    });
}

/** The story's stakeholders, and these others. */
export function votersOf(context: Context, storyId: string, otherIds: string[]): Voter[] {
  const named = stakeholdersOf(context, storyId);
  const others = [...new Set(otherIds)]
    .filter((id) => !named.some((stakeholder) => stakeholder.id === id))
    .flatMap((id) => {
      const name = activeName(context, id);
      return name ? [{ id, name, function: null, veto: false }] : [];
    });
  return [...named, ...others];
}

/** Oldest first, without those in the archive. */
export function answersWhere({ db }: Context, condition: SQL): AnswerRow[] {
  return db
    .select()
    .from(storyAnswers)
    .where(and(condition, eq(storyAnswers.archived, false)))
    .orderBy(storyAnswers.number)
    .all();
}

export function answersTo(context: Context, questionId: string): AnswerRow[] {
  return answersWhere(context, eq(storyAnswers.questionId, questionId));
}

/** Each person's latest answer to one question. An agent's is only a proposal. */
export function latestAnswers(answers: AnswerRow[]): AnswerRow[] {
  const own = answers.filter(
    ({ author, decision }) => !decision && (author.kind === 'person' || author.kind === 'guest'),
  );
  return [...new Map(own.map((answer) => [answer.author.id, answer])).values()];
}

export function positionsAmong(answers: AnswerRow[]): Position[] {
  return latestAnswers(answers)
    .filter(({ statement, kind }) => takesSide(statement, kind))
    .map(toPosition);
}

export function toPosition({
  id,
  author,
  statement,
  rows,
  optionId,
  reason,
  createdAt,
}: AnswerRow): Position {
  // Each kind of table has its own number of columns.
  const columns = Object.values(TABLE_COLUMNS).find(({ length }) => length === rows?.[0]?.length);
  const table = rows && columns ? { columns: [...columns], rows } : null;
  return { answerId: id, author, statement, table, choiceId: table ? null : optionId, reason, at: createdAt };
}
