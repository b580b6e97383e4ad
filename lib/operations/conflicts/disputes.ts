import { and, eq, isNull, ne } from 'drizzle-orm';
import { conflicts, decisions, storyAnswers } from '@/db/schema';
import { describeMethod } from '@/lib/core/conflicts/outcome';
import { mostSpecific } from '@/lib/core/conflicts/positions';
import { settles } from '@/lib/core/stories/assess-story';
import type { Disputes } from '@/lib/core/stories/story';
import type { Context } from '@/lib/platform/context';
import { answersWhere, latestAnswers, stakeholdersOf, toPosition } from './participants';
import { awaitedQuestions } from './awaited-questions';

export function loadDisputes(context: Context, storyId: string): Disputes {
  const { db } = context;
  const conflictedIds = db
    .select({ id: conflicts.questionId })
    .from(conflicts)
    .where(and(eq(conflicts.storyId, storyId), ne(conflicts.status, 'decided')))
    .all()
    .map(({ id }) => id);
  const decided = db
    .select()
    .from(decisions)
    .where(and(eq(decisions.storyId, storyId), isNull(decisions.reopened)))
    .orderBy(decisions.number)
    .all();
  return {
    conflictedIds,
    // Once a question is in conflict, the vote is what it waits for.
    awaitedIds: awaitedQuestions(context, storyId)
      .map(({ question }) => question.id)
      .filter((id) => !conflictedIds.includes(id)),
    standingAnswerIds: standingAnswerIds(context, storyId),
    combined: {},
    waits: [],
    decisions: decided.map((row) => ({
      question: row.question,
      decision: row.decision,
      reason: row.why,
      method: describeMethod(row),
      at: row.createdAt,
    })),
  };
}

function standingAnswerIds(context: Context, storyId: string): string[] {
  const answers = answersWhere(context, eq(storyAnswers.storyId, storyId));
  return [...new Set(answers.map(({ questionId }) => questionId))].flatMap((questionId) => {
    const current = latestAnswers(answers.filter((answer) => answer.questionId === questionId)).filter(
      settles,
    );
    return current.length > 1 ? (mostSpecific(current.map(toPosition))?.answerId ?? []) : [];
  });
}

export function isStakeholder(context: Context, storyId: string, memberId: string): boolean {
  return stakeholdersOf(context, storyId).some(({ id }) => id === memberId);
}
