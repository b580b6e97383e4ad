import { and, eq } from 'drizzle-orm';
import { modelProposals, stakeholders } from '@/db/schema';
import { overruleModel } from '@/lib/contracts/model/proposals';
import { ANSWER_PROMPT, checkJudgement, type AnswerData, type AnswerReply } from '@/lib/core/model/answer';
import { Problem } from '@/lib/core/problem';
import { rejudge } from '@/lib/core/stories/answer';
import { settles, standingAnswers } from '@/lib/core/stories/assess-story';
import { findQuestion } from '@/lib/core/stories/questions';
import { isUnderWay } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { operation } from '../operation';
import { changeStory, findAnswerRow, findStoryRow, readStory, requireMayAnswer } from '../stories';
import { askLater, isOfKind, updateSaid, type ModelUse } from './job';
import { peoplesAnswers } from './story-answers';

/** An answer with its story, while it is the one that stands and the story is not yet confirmed. */
function standingAnswer(context: Context, id: string) {
  const { story, disputes } = readStory(context, findAnswerRow(context, id).storyId);
  const answer = standingAnswers(story, disputes).find((each) => each.id === id);
  return answer && isUnderWay(story.status) ? { story, disputes, answer } : null;
}

function holdsVeto({ db }: Context, storyId: string, personId: string): boolean {
  const isTheirs = and(eq(stakeholders.storyId, storyId), eq(stakeholders.personId, personId));
  return db.select().from(stakeholders).where(isTheirs).get()?.veto ?? false;
}

/** Only a person's own words that earned credit. Holding back a position or a veto would decide a dispute. */
function answerToJudge(context: Context, id: string) {
  const found = standingAnswer(context, id);
  if (!found) return null;
  const { story, answer } = found;
  const { kind, text, optionId, decision, author, questionId } = answer;
  const isOwnWords = kind === 'concrete' && text && !optionId && !decision && author.kind !== 'agent';
  const isShared = story.answers.some(
    (other) => other.questionId === questionId && other.author.id !== author.id && settles(other),
  );
  const isContested =
    isShared || found.disputes.conflictedIds.includes(questionId) || holdsVeto(context, story.id, author.id);
  return isOwnWords && !isContested ? found : null;
}

export const answerUse: ModelUse<AnswerData, AnswerReply> = {
  kind: 'answer',
  prompt: ANSWER_PROMPT,
  pageOf: (context, id) => findAnswerRow(context, id).storyId,

  read(context, id) {
    const found = answerToJudge(context, id);
    if (!found) return null;
    const { story, disputes, answer } = found;
    const { questionId } = answer;
    return {
      request: story.text,
      otherAnswers: peoplesAnswers(story, disputes, questionId),
      question: findQuestion(story, questionId).text,
      answer: answer.statement,
    };
  },

  apply(context, id, { data, reply, model }) {
    const found = answerToJudge(context, id);
    const judged = checkJudgement(data, reply);
    if (!found || !judged) return null;
    if (judged.verdict !== 'answers') {
      const doubt =
        judged.verdict === 'contradicts' ? `contradicting “${judged.quote}”` : 'not answering the question';
      record(context, 'model.answer_doubted', {
        subjectId: found.story.id,
        summary: `reopened "${excerpt(data.question, 60)}", since the model ${model} read its answer as ${doubt}`,
        data: { answerId: id },
      });
      const kind = judged.verdict === 'contradicts' ? 'vague' : 'filler';
      const followUp = `The team’s model read the last answer as ${doubt}. ${judged.reason} Answer again, or have a member overrule it.`;
      changeStory(context, found.story.id, (draft) => rejudge(draft, id, { kind, followUp }));
    }
    return { kind: 'answer', ...judged, question: data.question, statement: data.answer, overruled: null };
  },

  isCurrent: (context, { subjectId }, isLatest) => isLatest && standingAnswer(context, subjectId) !== null,
};

export const answerReactions = [
  on('story.answer_given', (context, { data }) => askLater(context, answerUse, data.answerId)),
];

export const overruleOperation = operation(overruleModel, (context, { id, reason }) => {
  const proposal = findRecord(context, modelProposals, id, 'proposal');
  const { said, subjectId, pageId: storyId } = proposal;
  if (
    !isOfKind(said, 'answer') ||
    said.verdict === 'answers' ||
    said.overruled ||
    !standingAnswer(context, subjectId)
  )
    throw new Problem('conflict', `${id} holds back no answer.`);
  requireMayAnswer(context, findStoryRow(context, storyId));

  updateSaid(context, proposal, { ...said, overruled: { name: authorOf(context.actor).name, reason } });
  record(context, 'model.overruled', {
    subjectId: storyId,
    summary: `overruled the model on "${excerpt(said.question, 60)}": ${reason}`,
    data: { proposalId: id },
  });
  changeStory(context, storyId, (draft) => rejudge(draft, subjectId, { kind: 'concrete', followUp: null }));
  return {};
});
