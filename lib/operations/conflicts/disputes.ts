import { and, eq, isNull } from 'drizzle-orm';
import { decisions, storyAnswers, type StoredConflict } from '@/db/schema';
import { sameAsFrom } from '@/lib/core/conflicts/answer-checks';
import { describeMethod } from '@/lib/core/conflicts/outcome';
import { combine, effectivePositions } from '@/lib/core/conflicts/positions';
import { settles } from '@/lib/core/stories/assess-story';
import type { Disputes } from '@/lib/core/stories/story';
import { excerpt } from '@/lib/core/text';
import type { Context } from '@/lib/platform/context';
import { openAnswerChecks } from './answer-checks';
import { awaitedQuestions } from './awaited-questions';
import { answersWhere, latestAnswers, stakeholdersOf, toPosition } from './participants';
import { answerChecksOf, conflictsOf } from './store';

export function loadDisputes(context: Context, storyId: string): Disputes {
  const conflicts = conflictsOf(context, storyId);
  const checks = openAnswerChecks(context, storyId);
  const undecided = conflicts.filter(({ decision }) => !decision || decision.untilResumed);
  const conflictedIds = [...new Set([...undecided, ...checks].map(({ questionId }) => questionId))];
  const decided = context.db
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
    ...standingAnswers(context, storyId, conflicts),
    decisions: decided.map((row) => ({
      question: row.question,
      decision: row.decision,
      reason: row.why,
      method: describeMethod(row),
      at: row.createdAt,
    })),
    waits: checks.map(({ id, personId, question, closesAt }) => ({
      topic: `check ${id}`,
      kind: 'question',
      on: personId,
      title: 'Say whether two answers mean the same',
      detail: excerpt(question, 200),
      dueAt: closesAt,
    })),
  };
}

/** Which answer stands where several people gave one, and what the others add to it. */
function standingAnswers(context: Context, storyId: string, conflicts: StoredConflict[]) {
  const answers = answersWhere(context, eq(storyAnswers.storyId, storyId));
  const standingAnswerIds: string[] = [];
  const combined: Disputes['combined'] = {};
  for (const id of new Set(answers.map(({ questionId }) => questionId))) {
    const current = latestAnswers(answers.filter(({ questionId }) => questionId === id)).filter(settles);
    if (current.length < 2) continue;
    const positions = current.map(toPosition);
    const checks = answerChecksOf(context, storyId).filter(({ questionId }) => questionId === id);
    const sameAs = sameAsFrom(checks, positions);
    // Format 2 did not store an agreement as the answer, so its wording is looked up.
    const agreed = conflicts.find(({ questionId }) => questionId === id)?.decision?.statement;
    const standing =
      positions.find(({ statement }) => statement === agreed) ??
      combine(
        effectivePositions({ positions, sameAs }).filter(({ answerId, table }) => table || !sameAs[answerId]),
      );
    if (!standing) continue;
    const { answerId, statement, table, note = null } = standing;
    standingAnswerIds.push(answerId);
    if (current.some((answer) => answer.id === answerId && answer.statement !== statement))
      combined[answerId] = { statement, text: table ? note : statement, rows: table?.rows ?? null };
  }
  return { standingAnswerIds, combined };
}

export function isStakeholder(context: Context, storyId: string, memberId: string): boolean {
  return stakeholdersOf(context, storyId).some(({ id }) => id === memberId);
}
