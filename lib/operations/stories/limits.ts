import { and, eq, gt, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/sqlite-core';
import { stories, storyAnswers, storyQuestions } from '@/db/schema';
import { enforceLimit } from '@/lib/core/limits';
import { ACTIVE_STATUSES } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { after, DAY } from '@/lib/core/time';
import { refusalOfClarifications } from '@/lib/platform/capacity';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

export const isActiveClarification = and(
  inArray(stories.status, ACTIVE_STATUSES),
  or(isNull(stories.idleStage), ne(stories.idleStage, 'abandoned')),
);

function activeClarifications({ db }: Context, memberId: string) {
  return db
    .select({ id: stories.id, title: stories.title })
    .from(stories)
    .where(and(isActiveClarification, eq(stories.requesterId, memberId)))
    .all();
}

export function hasRoomForClarification(context: Context, memberId: string): boolean {
  const { limits } = context.app.config;
  return (
    !refusalOfClarifications(context) &&
    activeClarifications(context, memberId).length < limits.activeClarifications &&
    questionsToday(context, memberId) < limits.questionsPerDay
  );
}

export function requireRoomForClarification(context: Context, memberId: string): void {
  const refusal = refusalOfClarifications(context);
  if (refusal) throw refusal;
  const active = activeClarifications(context, memberId);
  const list = active.map(({ id, title }) => `${id} (${excerpt(title, 40)})`).join(', ');
  enforceLimit(context.app.config.limits, 'activeClarifications', active.length + 1, `Active now: ${list}.`);
  requireRoomForQuestion(context, memberId);
}

/** Checked before more questions are made. An answer that someone has already typed is never refused. */
export function requireRoomForQuestion(context: Context, memberId: string): void {
  enforceLimit(context.app.config.limits, 'questionsPerDay', questionsToday(context, memberId) + 1);
}

/** The questions that a member or their agent has asked or answered in the last 24 hours. */
function questionsToday(context: Context, memberId: string): number {
  const theirs = (table: typeof storyQuestions | typeof storyAnswers) =>
    inTeam(
      context,
      table,
      gt(table.createdAt, after(context.now, -DAY)),
      sql`${table.author} ->> 'id' = ${memberId}`,
    );
  return union(
    context.db.select({ id: storyQuestions.id }).from(storyQuestions).where(theirs(storyQuestions)),
    context.db.select({ id: storyAnswers.questionId }).from(storyAnswers).where(theirs(storyAnswers)),
  ).all().length;
}
