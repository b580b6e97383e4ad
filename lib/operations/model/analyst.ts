import { modelProposals } from '@/db/schema';
import { decideModelQuestion } from '@/lib/contracts/model/proposals';
import {
  ANALYST_PROMPT,
  checkReading,
  firstReading,
  MOST_FOLLOW_UPS,
  MOST_QUESTIONS,
  type AnalystData,
  type AnalystReply,
} from '@/lib/core/model/analyst';
import { Problem } from '@/lib/core/problem';
import { isUnderWay } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { operation } from '../operation';
import { askQuestion, findStoryRow, readStory } from '../stories';
import { askLater, isOfKind, proposalsAbout, updateSaid, type ModelUse } from './job';
import { peoplesAnswers } from './story-answers';

/** People answer several questions in a row, and one reading serves them all. */
const QUIET_BEFORE_FOLLOW_UP = 20 * SECOND;

function earlierQuestions(context: Context, storyId: string) {
  return proposalsAbout(context, storyId).flatMap(({ said }) =>
    isOfKind(said, 'analyst') ? said.questions : [],
  );
}

export const analystUse: ModelUse<AnalystData, AnalystReply> = {
  kind: 'analyst',
  prompt: ANALYST_PROMPT,

  read(context, id) {
    const { story, disputes, assessment } = readStory(context, id);
    const earlier = earlierQuestions(context, id);
    const undecided = earlier.filter(({ status }) => status === 'open').length;
    const room = Math.min(MOST_QUESTIONS - undecided, earlier.length ? MOST_FOLLOW_UPS : MOST_QUESTIONS);
    if (!isUnderWay(story.status) || room <= 0) return null;
    return {
      ...firstReading(story.text, assessment.questions),
      answers: peoplesAnswers(story, disputes),
      alreadyAsked: earlier.map(({ text }) => text),
      room,
    };
  },

  apply(context, id, { data, reply }) {
    if (findStoryRow(context, id).text !== data.request) return null;
    const { questions, settled } = checkReading(data, reply);
    return {
      kind: 'analyst',
      questions: questions.map((question) => ({ ...question, status: 'open' })),
      settled: settled.map(({ questionId, quote }) => ({ key: questionId, quote })),
    };
  },

  // Each reading adds to the earlier ones.
  isCurrent: (context, { subjectId, said }, isLatest) =>
    isUnderWay(findStoryRow(context, subjectId).status) && (isLatest || said !== null),
};

export const analystReactions = [
  on('story.started', (context, { subjectId }) => askLater(context, analystUse, subjectId)),
  on('story.edited', (context, { subjectId }) => askLater(context, analystUse, subjectId)),
  on('story.answer_given', (context, { subjectId }) =>
    askLater(context, analystUse, subjectId, QUIET_BEFORE_FOLLOW_UP),
  ),
];

export const decideQuestionOperation = operation(decideModelQuestion, (context, { id, index, keep }) => {
  const proposal = findRecord(context, modelProposals, id, 'proposal');
  const { said, pageId: storyId } = proposal;
  const question = isOfKind(said, 'analyst') && said.questions[index];
  if (!question) throw new Problem('not_found', `${id} has no question at index ${index}.`);
  if (question.status !== 'open')
    throw new Problem('conflict', `This question was already ${question.status}.`);

  updateSaid(context, proposal, {
    ...said,
    questions: said.questions.with(index, { ...question, status: keep ? 'kept' : 'dismissed' }),
  });
  if (keep) return { questionId: askQuestion(context, storyId, question).id };
  record(context, 'model.question_dismissed', {
    subjectId: storyId,
    summary: `dismissed the model’s question "${excerpt(question.text)}"`,
    data: { proposalId: id },
  });
  return { questionId: null };
});
