import { eq } from 'drizzle-orm';
import { storyAnswers } from '@/db/schema';
import type { AnswerKind } from '@/lib/core/clarity/types';
import type { Context } from '@/lib/platform/context';
import { inTeam, notFound } from '@/lib/platform/records';
import { assessAfter } from './change';

export function findAnswerRow(context: Context, id: string) {
  const answer = context.db
    .select()
    .from(storyAnswers)
    .where(inTeam(context, storyAnswers, eq(storyAnswers.id, id)))
    .get();
  if (!answer) throw notFound('answer', id);
  return answer;
}

/** Replaces how an answer was judged. Its words stay as they were given. */
export function rejudgeAnswer(
  context: Context,
  id: string,
  kind: AnswerKind,
  _followUp: string | null,
): void {
  const { storyId } = findAnswerRow(context, id);
  assessAfter(context, storyId, () =>
    context.db.update(storyAnswers).set({ kind }).where(eq(storyAnswers.id, id)).run(),
  );
}
