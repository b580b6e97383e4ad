import { sql } from 'drizzle-orm';
import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { DimensionId, StakeholderFunction } from '@/lib/core/clarity/dimensions';
import { STORY_TYPES, type AnswerKind, type ComplexityLevel, type Option } from '@/lib/core/clarity/types';
import type { OverlayBases } from '@/lib/core/overlay/overlay';
import type { StoryDocument } from '@/lib/core/stories/document';
import type { AskedQuestion, Progress, StoryAnswer } from '@/lib/core/stories/story';
import { IDLE_STAGES, QUESTION_KINDS, SPECIALTIES, STORY_STATUSES } from '@/lib/core/stories/vocabulary';
import type { Wait } from '@/lib/core/stories/waits';
import { author, flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';

/** What lists and reports read comes first, so that SQLite can stop before the long texts. */
export const stories = sqliteTable(
  'stories',
  {
    ...teamRecord('S'),
    status: text({ enum: STORY_STATUSES }).notNull(),
    score: real().notNull(),
    type: text({ enum: STORY_TYPES }).notNull(),
    level: text().$type<ComplexityLevel>().notNull(),
    requesterId: memberId().notNull(),
    /** The story that this one was split or deferred from, or is research for. */
    parentId: text(),
    /** Its key in the tracker that it was imported from. */
    externalId: text(),
    revision: integer().notNull().default(1),
    handedOffRevision: integer(),
    /** Revised after hand-off. */
    reworked: flag(),
    satisfied: integer({ mode: 'boolean' }),

    updatedAt: text().notNull(),
    startedAt: text(),
    readyAt: text(),
    handedOffAt: text(),
    ratedAt: text(),
    idleSince: text(),
    idleStage: text({ enum: IDLE_STAGES }),
    inUseSince: text(),
    workedMs: integer().notNull().default(0),
    /** Rounds and questions up to the first yes. */
    roundCount: integer().notNull().default(0),
    questionCount: integer().notNull().default(0),
    lateQuestionCount: integer().notNull().default(0),
    /** The size of its history outside the archive. */
    historyBytes: integer().notNull().default(0),

    title: text().notNull(),
    waits: json<Wait[]>().notNull(),
    originalText: text().notNull(),
    text: text().notNull(),
    progress: json<Progress>().notNull(),
    overrides: text().notNull().default(''),
    overlayBases: json<OverlayBases>(),
  },
  (table) => [
    index('stories_by_score').on(table.teamId, table.score),
    index('stories_by_update').on(table.teamId, table.updatedAt),
    index('stories_by_status').on(table.status, table.requesterId),
    index('stories_by_parent')
      .on(table.parentId)
      .where(sql`parent_id is not null`),
    index('stories_by_external_id')
      .on(table.teamId, table.externalId)
      .where(sql`external_id is not null`),
    index('stories_by_readiness')
      .on(table.teamId, table.readyAt)
      .where(sql`ready_at is not null`),
  ],
);

export const storyId = () =>
  text()
    .notNull()
    .references(() => stories.id);

/** Questions and answers are numbered within their story: Q-17-3 is the third question of S-17. */
const partOfStory = () => ({
  id: text().primaryKey(),
  number: integer().notNull(),
  teamId: teamId(),
  storyId: storyId(),
  createdAt: text().notNull(),
});

export const storyQuestions = sqliteTable(
  'story_questions',
  {
    ...partOfStory(),
    key: text().notNull(),
    kind: text({ enum: QUESTION_KINDS }).notNull(),
    dimension: text().$type<DimensionId>().notNull(),
    author: author(),
    functions: json<StakeholderFunction[]>().notNull(),
    text: text().notNull(),
    options: json<Option[]>().notNull(),
    shape: json<AskedQuestion['shape']>(),
  },
  (table) => [
    uniqueIndex('story_questions_by_key').on(table.storyId, table.key),
    index('story_questions_by_time').on(table.teamId, table.createdAt),
  ],
);

export const storyAnswers = sqliteTable(
  'story_answers',
  {
    ...partOfStory(),
    questionId: text()
      .notNull()
      .references(() => storyQuestions.id),
    round: integer().notNull(),
    author: author().notNull(),
    kind: text().$type<AnswerKind>().notNull(),
    decision: flag(),
    /** Its author holds a veto, and made it a hard constraint. */
    isConstraint: flag(),
    /** Kept for the record, but no longer loaded with the story. */
    archived: flag(),
    optionId: text(),
    text: text(),
    rows: json<string[][]>(),
    statement: text().notNull(),
    reason: text(),
    judgement: json<StoryAnswer['judgement']>(),
  },
  (table) => [
    index('story_answers_by_story').on(table.storyId),
    index('story_answers_by_question').on(table.questionId),
    index('story_answers_by_time').on(table.teamId, table.createdAt),
  ],
);

/** The document as the requester saw it at each yes, no or correction. */
export const storySnapshots = sqliteTable(
  'story_snapshots',
  {
    ...teamRecord('SS'),
    storyId: storyId(),
    revision: integer().notNull(),
    confirmed: flag(),
    document: json<StoryDocument>().notNull(),
  },
  (table) => [index('story_snapshots_by_story').on(table.storyId)],
);

export const storyTasks = sqliteTable(
  'story_tasks',
  {
    taskId: text().primaryKey(),
    teamId: teamId(),
    storyId: storyId(),
    revision: integer().notNull(),
    specialty: text({ enum: SPECIALTIES }).notNull(),
  },
  (table) => [index('story_tasks_by_story').on(table.storyId)],
);

export type StoryRow = typeof stories.$inferSelect;
