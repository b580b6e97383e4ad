import { eq } from 'drizzle-orm';
import { answerChecks } from '@/db/schema';
import { listAnswerChecks, settleAnswerCheck } from '@/lib/contracts/conflicts/answer-checks';
import { keptOf, pairOf } from '@/lib/core/conflicts/answer-checks';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { authorOf, isPersonWithRole } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { operation } from '../operation';
import { findQuestionRow, findStoryRow } from '../stories';
import { compareAnswersTo } from './detect';
import { answersTo, positionsAmong } from './participants';
import { answerChecksOf, conflictOn } from './store';

/** The pairs of answers on which a story waits for "the same" or "different". */
export function openAnswerChecks(context: Context, storyId: string) {
  return answerChecksOf(context, storyId).flatMap((check) => {
    const pair = !check.verdict && pairOf(check, positionsAmong(answersTo(context, check.questionId)));
    return pair ? [{ ...check, ...pair, question: findQuestionRow(context, check.questionId).text }] : [];
  });
}

export const answerCheckOperations = [
  operation(listAnswerChecks, (context, { id }) => {
    findStoryRow(context, id);
    const { kind, id: callerId } = authorOf(context.actor);
    const items = openAnswerChecks(context, id).map((check) => ({
      ...check,
      keptAnswerId: keptOf(check).answerId,
      isCallers: kind !== 'agent' && check.personId === callerId,
    }));
    return { items };
  }),

  operation(settleAnswerCheck, (context, { id, verdict }) => {
    const check = findRecord(context, answerChecks, id, 'answer check');
    const { id: questionId, storyId, text } = findQuestionRow(context, check.questionId);
    const isOwn = check.personId === authorOf(context.actor).id;
    if (!isOwn && (verdict === 'same' || !isPersonWithRole(context.actor, 'contributor')))
      throw new Problem('forbidden', 'Only the author of an answer can say what it means.');
    if (check.verdict) throw new Problem('conflict', `These answers were already called ${check.verdict}.`);
    if (findStoryRow(context, storyId).idleStage === 'abandoned')
      throw new Problem('conflict', `${storyId} was abandoned. Resume it first.`);

    context.db.update(answerChecks).set({ verdict }).where(eq(answerChecks.id, id)).run();
    record(context, 'question.checked', {
      subjectId: storyId,
      summary: `said that two answers to "${excerpt(text, 60)}" ${verdict === 'same' ? 'mean the same' : 'differ'}`,
      data: { questionId, verdict },
    });
    compareAnswersTo(context, questionId);
    const conflict = conflictOn(context, questionId);
    return { conflictId: conflict && !conflict.decision ? conflict.id : null };
  }),
];
