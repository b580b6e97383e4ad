import { and, eq, inArray, type SQL } from 'drizzle-orm';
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

/** Null once they can no longer answer or vote. */
export function activePerson(context: Context, id: string): { name: string; email: string | null } | null {
  if (isGuestId(id)) {
    const guest = findRecord(context, guests, id, 'guest');
    return guest.revokedAt ? null : guest;
  }
  const member = findMember(context, id);
  return member.deactivatedAt || member.role === 'observer' ? null : member;
}

function stakeholderRows({ db }: Context, storyId: string) {
  return db
    .select()
    .from(stakeholders)
    .where(eq(stakeholders.storyId, storyId))
    .orderBy(stakeholders.number)
    .all();
}

export function stakeholdersOf(context: Context, storyId: string) {
  return stakeholderRows(context, storyId).flatMap(({ personId, function: role, veto, removed }) => {
    const person = !removed && activePerson(context, personId);
    return person ? [{ id: personId, name: person.name, function: role, veto }] : [];
  });
}

/** The story's stakeholders, and those of these others who were not taken off it. Each person counts once. */
export function votersOf(context: Context, storyId: string, otherIds: string[]): Voter[] {
  const namedIds = stakeholderRows(context, storyId).map(({ personId }) => personId);
  const others = [...new Set(otherIds)].flatMap((id) => {
    // A guest who is not named here answered in the story that this one was split from, and cannot reach it.
    const person = !namedIds.includes(id) && !isGuestId(id) && activePerson(context, id);
    return person ? [{ id, name: person.name, function: null, veto: false }] : [];
  });
  const all = [...stakeholdersOf(context, storyId), ...others];
  // A guest can come to share a member's address. They vote as the one that holds a veto, or else as the first.
  const addresses = new Map(all.map(({ id }) => [id, activePerson(context, id)?.email?.toLowerCase() ?? id]));
  const byRank = all.toSorted((a, b) => Number(b.veto) - Number(a.veto));
  return all.filter(
    (voter) => byRank.find(({ id }) => addresses.get(id) === addresses.get(voter.id)) === voter,
  );
}

/** Whoever answers after being taken off a story takes part again, as anyone does who answers. */
export function forgetRemoval({ db }: Context, storyId: string, personId: string): void {
  db.delete(stakeholders)
    .where(
      and(
        eq(stakeholders.storyId, storyId),
        eq(stakeholders.personId, personId),
        eq(stakeholders.removed, true),
      ),
    )
    .run();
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

/** Those who have made their answer a constraint. It stays one when they change it. */
export function insistingAmong(answers: AnswerRow[]): string[] {
  return [...new Set(answers.flatMap(({ author, isConstraint }) => (isConstraint ? [author.id] : [])))];
}

export function markConstraint(
  context: Context,
  questionId: string,
  holderId: string,
  isConstraint: boolean,
): void {
  const ownIds = answersTo(context, questionId).flatMap(({ id, author, decision }) =>
    author.id === holderId && !decision ? [id] : [],
  );
  context.db.update(storyAnswers).set({ isConstraint }).where(inArray(storyAnswers.id, ownIds)).run();
}

export function questionsWithSeveralAnswers(context: Context, storyId: string): Set<string> {
  const ids = answersWhere(context, eq(storyAnswers.storyId, storyId)).map(({ questionId }) => questionId);
  return new Set(ids.filter((id, index) => ids.indexOf(id) < index));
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
  text,
  reason,
  createdAt,
}: AnswerRow): Position {
  // Each kind of table has its own number of columns.
  const columns = Object.values(TABLE_COLUMNS).find(({ length }) => length === rows?.[0]?.length);
  const table = rows && columns ? { columns: [...columns], rows } : null;
  const note = table || optionId ? text?.trim() || null : null;
  return {
    answerId: id,
    author,
    statement,
    table,
    choiceId: table ? null : optionId,
    note,
    reason,
    at: createdAt,
  };
}
