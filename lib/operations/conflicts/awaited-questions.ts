import { eq } from 'drizzle-orm';
import { questionRoutes, storyQuestions } from '@/db/schema';
import { concerns } from '@/lib/core/conflicts/routing';
import type { Context } from '@/lib/platform/context';
import { answersTo, latestAnswers, stakeholdersOf, type QuestionRow } from './participants';

export function isAskedOf(
  { text, functions, kind }: QuestionRow,
  stakeholder: ReturnType<typeof stakeholdersOf>[number],
) {
  return concerns({ text, functions, isAdded: kind === 'added' }, stakeholder.function);
}

/** The questions that stay open for a stakeholder who has not answered, agreed or passed. */
export function awaitedQuestions(context: Context, storyId: string) {
  const stakeholders = stakeholdersOf(context, storyId);
  if (stakeholders.length === 0) return [];
  return context.db
    .select({ route: questionRoutes, question: storyQuestions })
    .from(questionRoutes)
    .innerJoin(storyQuestions, eq(storyQuestions.id, questionRoutes.questionId))
    .where(eq(questionRoutes.storyId, storyId))
    .orderBy(storyQuestions.number)
    .all()
    .filter(({ route }) => route.closesAt > context.now)
    .map(({ route, question }) => {
      const answers = answersTo(context, question.id);
      const spokenIds = [
        ...latestAnswers(answers).map(({ author }) => author.id),
        ...Object.keys(route.responses),
      ];
      const waitingFor = stakeholders.filter(
        (each) => isAskedOf(question, each) && !spokenIds.includes(each.id),
      );
      return { question, route, answers, waitingFor };
    })
    .filter(({ answers, waitingFor }) => waitingFor.length > 0 && !answers.some(({ decision }) => decision));
}
