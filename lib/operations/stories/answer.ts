import { answerQuestion, correctPart, removeAnswers as removal } from '@/lib/contracts/stories/questions';
import type { AnswerValue } from '@/lib/core/clarity/types';
import { Problem } from '@/lib/core/problem';
import { giveAnswer, removeAnswers, type GivenAnswer } from '@/lib/core/stories/answer';
import { correct } from '@/lib/core/stories/confirmation';
import { requireDecisive } from '@/lib/core/stories/decisive';
import type { Draft } from '@/lib/core/stories/draft';
import { answerPrompt } from '@/lib/core/stories/prompts';
import { findQuestion, isPrompt } from '@/lib/core/stories/questions';
import { isPersonWithRole } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { operation } from '../operation';
import { changeStory, workOnStory } from './change';
import { requireMayAnswer, requireRequester } from './permissions';
import { viewStory } from './view';
import { findQuestionRow, findStoryRow } from './store';

/** Saves the caller's answer. Other areas see it as `answerGiven` before the story is assessed again. */
export function saveAnswer(context: Context, questionId: string, given: GivenAnswer) {
  const { storyId } = findQuestionRow(context, questionId);
  requireMayAnswer(context, findStoryRow(context, storyId));
  const saved = workOnStory(context, storyId, (draft) => answerOrReply(context, draft, questionId, given));
  return { ...saved, ...standingOf(context, storyId) };
}

/** Makes a decision the answer, above anyone's own. Only a later decision replaces it. */
export function recordDecision(
  context: Context,
  questionId: string,
  value: AnswerValue,
  reason: string | null,
  isTypedByDecider: boolean,
) {
  const { storyId } = findQuestionRow(context, questionId);
  return changeStory(context, storyId, (draft) => {
    if (isTypedByDecider) requireDecisive(draft, questionId, value);
    return giveAnswer(draft, questionId, { ...value, reason, as: 'decision' });
  });
}

function answerOrReply({ actor }: Context, draft: Draft, questionId: string, given: GivenAnswer) {
  const question = findQuestion(draft.story, questionId);
  if (given.isConstraint && (isPrompt(question) || draft.author.kind === 'agent'))
    throw new Problem('invalid', "Only a veto holder's own answer to a question can be a constraint.");
  if (!isPrompt(question)) {
    const { answer, followUp } = giveAnswer(draft, questionId, given);
    return { id: answer.id, followUp };
  }
  if (!isPersonWithRole(actor, 'contributor')) {
    throw new Problem(
      'forbidden',
      `${questionId} is for a contributor to answer in person, on the story's page.`,
    );
  }
  return { id: null, followUp: answerPrompt(draft, question, given) };
}

function standingOf(context: Context, storyId: string) {
  const { status, score } = findStoryRow(context, storyId);
  return { storyId, status, score };
}

export const answerOperations = [
  operation(answerQuestion, (context, { id, replaces, ...given }) =>
    saveAnswer(context, id, replaces ? { ...given, as: 'correction' } : given),
  ),

  operation(removal, (context, { id }) => {
    const { storyId } = findQuestionRow(context, id);
    workOnStory(context, storyId, (draft) => {
      const { story, author } = draft;
      const others = story.answers.filter((each) => each.questionId === id && each.author.id !== author.id);
      const constraint = others.find(({ isConstraint }) => isConstraint);
      if (constraint && !isPersonWithRole(context.actor, 'owner')) {
        const cause = `${constraint.author.name} made their answer a hard constraint.`;
        throw new Problem('conflict', `${cause} Until it is withdrawn, only an owner can remove it.`);
      }
      if (others.length > 0) requireRequester(context, findStoryRow(context, storyId));
      removeAnswers(draft, id);
    });
    return viewStory(context, storyId);
  }),

  operation(correctPart, (context, { id, ...correction }) => {
    const { answer, followUp } = workOnStory(context, id, (draft) => correct(draft, correction));
    return { id: answer.id, followUp, ...standingOf(context, id) };
  }),
];
