import { eq } from 'drizzle-orm';
import { storyAnswers } from '@/db/schema';
import * as contracts from '@/lib/contracts/conflicts/constraints';
import { bindingConstraints } from '@/lib/core/conflicts/constraints';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { operation } from '../operation';
import { findQuestionRow, findStoryRow } from '../stories';
import { compareAnswersTo, decisionOn, insistOnAnswer, stateOf } from './detect';
import { answersWhere, markConstraint, stakeholdersOf } from './participants';
import { conflictOn } from './store';

/** The veto holders' answers to the questions that are neither in conflict nor decided. */
export function holdersAnswers(context: Context, storyId: string) {
  const holderIds = stakeholdersOf(context, storyId).flatMap(({ id, veto }) => (veto ? [id] : []));
  const questionIds = answersWhere(context, eq(storyAnswers.storyId, storyId))
    .filter(({ author }) => holderIds.includes(author.id))
    .map(({ questionId }) => questionId);
  return [...new Set(questionIds)].flatMap((questionId) => {
    if (conflictOn(context, questionId)?.decision === null || decisionOn(context, questionId)) return [];
    const state = stateOf(context, findQuestionRow(context, questionId));
    const binding = bindingConstraints(state).map(({ position }) => position);
    return state.positions
      .filter(({ author }) => holderIds.includes(author.id))
      .map((position) => ({
        questionId,
        question: state.question,
        holder: position.author,
        statement: position.statement,
        isConstraint: binding.includes(position),
        isMade: state.insistingIds.includes(position.author.id),
      }));
  });
}

export const constraintOperations = [
  operation(contracts.listHoldersAnswers, (context, { id }) => {
    findStoryRow(context, id);
    const caller = authorOf(context.actor);
    const isCaller = (personId: string) => caller.kind !== 'agent' && personId === caller.id;
    return {
      callerHoldsVeto: stakeholdersOf(context, id).some((each) => each.veto && isCaller(each.id)),
      items: holdersAnswers(context, id).map((item) => ({ ...item, isCallers: isCaller(item.holder.id) })),
    };
  }),

  operation(contracts.makeAnswerConstraint, (context, { id }) => {
    insistOnAnswer(context, findQuestionRow(context, id));
    compareAnswersTo(context, id);
    const conflict = conflictOn(context, id);
    return { conflictId: conflict && !conflict.decision ? conflict.id : null };
  }),

  operation(contracts.withdrawAnswerConstraint, (context, { id }) => {
    const { storyId, text } = findQuestionRow(context, id);
    const callerId = authorOf(context.actor).id;
    const own = holdersAnswers(context, storyId).find(
      ({ questionId, holder }) => questionId === id && holder.id === callerId,
    );
    if (!own?.isMade) {
      const conflict = conflictOn(context, id);
      throw new Problem(
        'conflict',
        conflict && !conflict.decision
          ? `${conflict.id} is open on this question. Withdraw your constraint there, with a reason.`
          : 'You have made no constraint on this question that could be withdrawn.',
      );
    }
    markConstraint(context, id, callerId, false);
    record(context, 'question.constraint_withdrawn', {
      subjectId: storyId,
      summary: `withdrew their hard constraint on "${excerpt(text, 60)}"`,
      data: { questionId: id },
    });
    return {};
  }),
];
