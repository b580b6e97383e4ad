import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { stories, storyAnswers, storyQuestions, storySnapshots, type StoryRow } from '@/db/schema';
import { isPrompt } from '@/lib/core/stories/questions';
import type { Story } from '@/lib/core/stories/story';
import type { StoryDocument } from '@/lib/core/stories/document';
import { isOutdated, upgradeStory } from '@/lib/core/stories/upgrade';
import type { Context } from '@/lib/platform/context';
import { requireStoryInReach } from '@/lib/platform/guests';
import { findRecord, inTeam, notFound } from '@/lib/platform/records';

export type StoredStory = StoryRow & Story;

export function findStoryRow(context: Context, id: string): StoryRow {
  requireStoryInReach(context, id);
  return findRecord(context, stories, id, 'story');
}

/** A story with its questions, and the answers outside its archive. */
export function loadStory(context: Context, id: string): StoredStory {
  const { db } = context;
  const row = findStoryRow(context, id);
  const questions = db.select().from(storyQuestions).where(eq(storyQuestions.storyId, id));
  const answers = db
    .select()
    .from(storyAnswers)
    .where(and(eq(storyAnswers.storyId, id), eq(storyAnswers.archived, false)));
  const story = {
    ...row,
    questions: questions.orderBy(storyQuestions.number).all(),
    answers: answers.orderBy(storyAnswers.number).all(),
  };
  if (isOutdated(story)) upgradeStory(story, lastSnapshot(context, id, eq(storySnapshots.confirmed, true)));
  return story;
}

export function lastSnapshot(
  { db }: Context,
  storyId: string,
  ...conditions: SQL[]
): StoryDocument | undefined {
  return db
    .select()
    .from(storySnapshots)
    .where(and(eq(storySnapshots.storyId, storyId), ...conditions))
    .orderBy(desc(storySnapshots.number))
    .get()?.document;
}

export function findQuestionRow(context: Context, id: string) {
  const question = context.db
    .select()
    .from(storyQuestions)
    .where(inTeam(context, storyQuestions, eq(storyQuestions.id, id)))
    .get();
  if (!question) throw notFound('question', id);
  requireStoryInReach(context, question.storyId);
  return question;
}

export function findAnswerRow(context: Context, id: string) {
  const answer = context.db
    .select()
    .from(storyAnswers)
    .where(inTeam(context, storyAnswers, eq(storyAnswers.id, id)))
    .get();
  if (!answer) throw notFound('answer', id);
  return answer;
}

export function updateStoryRow(
  context: Context,
  id: string,
  values: Partial<typeof stories.$inferInsert>,
): void {
  context.db.update(stories).set(values).where(eq(stories.id, id)).run();
}

/** Questions and answers are only ever added. An answer that the story no longer holds moves to its archive. */
export function saveStory(context: Context, before: Story, story: Story): void {
  const { db, team } = context;
  const owner = { teamId: team.id, storyId: story.id };
  for (const question of story.questions.slice(before.questions.length)) {
    db.insert(storyQuestions)
      .values({ ...question, ...owner })
      .run();
  }
  for (const answer of story.answers.filter(({ number }) => number > before.progress.answerCount)) {
    db.insert(storyAnswers)
      .values({ ...answer, ...owner })
      .run();
  }
  for (const { id, kind, judgement } of story.answers) {
    const was = before.answers.find((answer) => answer.id === id);
    if (was && (was.kind !== kind || was.judgement?.followUp !== judgement?.followUp))
      db.update(storyAnswers).set({ kind, judgement }).where(eq(storyAnswers.id, id)).run();
  }
  const keptIds = new Set(story.answers.map(({ id }) => id));
  const goneIds = before.answers.map(({ id }) => id).filter((id) => !keptIds.has(id));
  if (goneIds.length > 0) {
    db.update(storyAnswers).set({ archived: true }).where(inArray(storyAnswers.id, goneIds)).run();
  }
  updateStoryRow(context, story.id, { ...workflowColumns(story), ...countedColumns(before, story) });
}

export function historyBytes({ questions, answers, progress }: Story): number {
  return Buffer.byteLength(JSON.stringify([questions, answers, progress]));
}

function workflowColumns(story: Story) {
  const { requesterId, text, status, score, revision, startedAt, readyAt, progress } = story;
  const { idleSince, idleStage, inUseSince, workedMs } = story;
  return {
    requesterId,
    text,
    status,
    score,
    revision,
    startedAt,
    readyAt,
    progress,
    idleSince,
    idleStage,
    inUseSince,
    workedMs,
  };
}

function countedColumns(before: Story, story: Story) {
  const { questions, progress, revision, handedOffRevision } = story;
  const askedIds = new Set(progress.rounds.flatMap(({ questionIds }) => questionIds));
  return {
    historyBytes: historyBytes(story),
    lateQuestionCount: questions.filter(({ kind }) => kind === 'after_hand_off').length,
    ...(handedOffRevision !== null && revision > handedOffRevision && { reworked: true }),
    ...(!before.readyAt && {
      roundCount: progress.rounds.length,
      questionCount: questions.filter((question) => !isPrompt(question) && askedIds.has(question.id)).length,
    }),
  };
}
