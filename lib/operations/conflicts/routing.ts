import { and, eq, gt } from 'drizzle-orm';
import { questionRoutes, storyQuestions, type StoryRow } from '@/db/schema';
import { listRoutedQuestions, respondToQuestion } from '@/lib/contracts/conflicts/stakeholders';
import { ANSWER_WITHIN_HOURS, deadline } from '@/lib/core/conflicts/deadlines';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { isPrompt } from '@/lib/core/stories/questions';
import { excerpt, plural } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { schedule } from '@/lib/platform/scheduler';
import type { Waiting } from '@/lib/platform/waiting';
import { operation } from '../operation';
import { assessAfter, findQuestionRow, findStoryRow } from '../stories';
import { positionsAmong, stakeholdersOf } from './participants';
import { awaitedQuestions, isAskedOf } from './awaited-questions';
import { answerChecksOf, timingOf, undecidedConflicts } from './store';

export const ROUTE_JOB = 'story.stakeholder_deadline';

/** A question in conflict is put to the vote, so nobody is asked for it twice. */
export function questionsForStakeholders(context: Context, storyId: string) {
  const conflictedIds = [
    ...undecidedConflicts(context, storyId),
    ...answerChecksOf(context, storyId).filter(({ verdict }) => !verdict),
  ].map(({ questionId }) => questionId);
  return awaitedQuestions(context, storyId).filter(({ question }) => !conflictedIds.includes(question.id));
}

/** Puts questions before the stakeholders whom they concern, all of them or one who is new. */
export function routeQuestions(
  context: Context,
  storyId: string,
  questionIds: string[],
  onlyId?: string,
): void {
  const stakeholders = stakeholdersOf(context, storyId).filter(({ id }) => !onlyId || id === onlyId);
  if (stakeholders.length === 0) return;
  const closesAt = deadline(context.now, ANSWER_WITHIN_HOURS, timingOf(context));
  const questions = context.db
    .select()
    .from(storyQuestions)
    .where(eq(storyQuestions.storyId, storyId))
    .all()
    .filter((question) => questionIds.includes(question.id) && !isPrompt(question))
    .filter((question) => stakeholders.some((stakeholder) => isAskedOf(question, stakeholder)));
  for (const { id } of questions) {
    const insert = context.db
      .insert(questionRoutes)
      .values({ questionId: id, teamId: context.team.id, storyId, closesAt, responses: {} });
    // A newcomer gets their full time; a question that is merely asked again keeps its deadline.
    if (onlyId) insert.onConflictDoUpdate({ target: questionRoutes.questionId, set: { closesAt } }).run();
    else insert.onConflictDoNothing().run();
  }
  scheduleNextDeadline(context, storyId);
}

/** One item for each stakeholder who has questions left. */
export function questionsWaiting(context: Context, { id: storyId, title }: StoryRow): Waiting[] {
  const awaited = questionsForStakeholders(context, storyId);
  const personIds = new Set(awaited.flatMap(({ waitingFor }) => waitingFor.map(({ id }) => id)));
  return [...personIds].map((id) => {
    const own = awaited.filter(({ waitingFor }) => waitingFor.some((each) => each.id === id));
    return {
      to: [id],
      kind: 'question',
      topic: 'stakeholder_questions',
      title: `${plural(own.length, 'question')} for you on "${excerpt(title)}"`,
      detail: 'Answer each, agree with the answers so far, or pass.',
      path: storyPath(storyId),
      dueAt: own.map(({ route }) => route.closesAt).sort()[0],
      since: own
        .map(({ question }) => question.createdAt)
        .sort()
        .at(-1),
    };
  });
}

export function scheduleNextDeadline(context: Context, storyId: string): void {
  const [next] = context.db
    .select({ closesAt: questionRoutes.closesAt })
    .from(questionRoutes)
    .where(and(eq(questionRoutes.storyId, storyId), gt(questionRoutes.closesAt, context.now)))
    .orderBy(questionRoutes.closesAt)
    .all();
  if (next) schedule(context, ROUTE_JOB, storyId, next.closesAt);
}

export const listRoutedOperation = operation(listRoutedQuestions, (context, { id }) => {
  findStoryRow(context, id);
  const callerId = authorOf(context.actor).id;
  const items = questionsForStakeholders(context, id).map(({ question, route, answers, waitingFor }) => ({
    id: question.id,
    closesAt: route.closesAt,
    waitingFor,
    waitsForCaller: waitingFor.some((person) => person.id === callerId),
    isAnswered: positionsAmong(answers).length > 0,
  }));
  return { items };
});

export const respondOperation = operation(respondToQuestion, (context, { id, response }) => {
  const { storyId, text } = findQuestionRow(context, id);
  const personId = authorOf(context.actor).id;
  const awaited = awaitedQuestions(context, storyId).find(({ question }) => question.id === id);
  if (!awaited?.waitingFor.some((person) => person.id === personId)) {
    throw new Problem('conflict', `${id} does not wait for you. You can still answer it.`);
  }
  if (response === 'agreed' && awaited.answers.length === 0)
    throw new Problem('conflict', 'There is no answer to agree with yet.');

  const responses = { ...awaited.route.responses, [personId]: response };
  assessAfter(context, storyId, () => {
    context.db.update(questionRoutes).set({ responses }).where(eq(questionRoutes.questionId, id)).run();
    const verb = response === 'agreed' ? 'agreed with the answers to' : 'passed on';
    record(context, `question.${response}`, {
      subjectId: storyId,
      summary: `${verb} "${excerpt(text, 60)}"`,
      data: { questionId: id },
    });
  });
  return {};
});
