import { desc, eq, isNull, ne, sql } from 'drizzle-orm';
import { decisions } from '@/db/schema';
import { listDecisions, listPrecedents } from '@/lib/contracts/conflicts/conflicts';
import { asksTheSame, searchStems, subjectOf } from '@/lib/core/conflicts/precedent';
import type { Context } from '@/lib/platform/context';
import { inTeam, pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';
import { answersTo } from './participants';
import { openQuestions } from './open-questions';

const MOST_PRECEDENTS_SEARCHED = 500;

/** Finds the latest standing decision of another story on a question. */
export function precedentFinder(context: Context, storyId: string) {
  const earlier = context.db
    .select()
    .from(decisions)
    .where(
      inTeam(
        context,
        decisions,
        ne(decisions.storyId, storyId),
        ne(decisions.method, 'dropped'),
        isNull(decisions.reopened),
      ),
    )
    .orderBy(desc(decisions.number))
    .limit(MOST_PRECEDENTS_SEARCHED)
    .all()
    .map((decision) => ({ decision, subject: subjectOf(decision.question) }));
  return (question: string) => {
    const subject = subjectOf(question);
    return earlier.find((each) => asksTheSame(each.subject, subject))?.decision;
  };
}

const searched = sql`lower(concat_ws(' ', ${decisions.question}, ${decisions.decision}, ${decisions.why}, ${decisions.storyId}, ${decisions.conflictId},
  (select group_concat(value ->> 'name', ' ') from json_each(${decisions.agreed})),
  (select group_concat(concat_ws(' ', value ->> 'name', value ->> 'reason'), ' ') from json_each(${decisions.dissented}))))`;

export const decisionOperations = [
  operation(listDecisions, (context, { q = '', storyId, ...paging }) =>
    pageRecords(
      context,
      decisions,
      paging,
      storyId ? eq(decisions.storyId, storyId) : undefined,
      ...searchStems(q).map((stem) => sql`instr(${searched}, lower(${stem}))`),
    ),
  ),

  operation(listPrecedents, (context, { id }) => {
    const findPrecedent = precedentFinder(context, id);
    const items = openQuestions(context, id).flatMap((question) => {
      const decision = answersTo(context, question.id).length === 0 && findPrecedent(question.text);
      return decision ? [{ questionId: question.id, decision }] : [];
    });
    return { items };
  }),
];
