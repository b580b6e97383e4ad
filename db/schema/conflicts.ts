import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { DIMENSION_IDS, STAKEHOLDER_FUNCTIONS } from '@/lib/core/clarity/dimensions';
import { CHECK_VERDICTS } from '@/lib/core/conflicts/answer-checks';
import {
  CONFLICT_KINDS,
  CONFLICT_STATUSES,
  METHODS,
  TOPICS,
  type Conflict,
  type Decision,
} from '@/lib/core/conflicts/conflict';
import type { Author } from '@/lib/core/people';
import { author, flag, json, teamId, teamRecord } from './columns';
import { storyId } from './stories';

export const stakeholders = sqliteTable(
  'stakeholders',
  {
    ...teamRecord('SH'),
    storyId: storyId(),
    /** A member or a guest. */
    personId: text().notNull(),
    function: text({ enum: STAKEHOLDER_FUNCTIONS }).notNull(),
    veto: flag(),
    /** They were taken off the story, so the answers that they gave no longer make them a voter. */
    removed: flag(),
  },
  (table) => [uniqueIndex('stakeholders_by_story').on(table.storyId, table.personId)],
);

/** A question's time before its stakeholders, and those who spoke without answering. */
export const questionRoutes = sqliteTable(
  'question_routes',
  {
    questionId: text().primaryKey(),
    teamId: teamId(),
    storyId: storyId(),
    closesAt: text().notNull(),
    responses: json<Record<string, 'agreed' | 'passed'>>().notNull(),
  },
  (table) => [index('question_routes_by_story').on(table.storyId)],
);

/** Same or different? Asked of the later author where the comparison cannot tell. Open while it has no verdict. */
export const answerChecks = sqliteTable(
  'answer_checks',
  {
    ...teamRecord('AC'),
    storyId: storyId(),
    questionId: text().notNull(),
    personId: text().notNull(),
    statement: text().notNull(),
    otherStatement: text().notNull(),
    closesAt: text().notNull(),
    verdict: text({ enum: CHECK_VERDICTS }),
  },
  (table) => [index('answer_checks_by_story').on(table.storyId)],
);

export const conflicts = sqliteTable(
  'conflicts',
  {
    ...teamRecord('C'),
    storyId: storyId(),
    questionId: text().notNull().unique(),
    question: text().notNull(),
    dimension: text({ enum: DIMENSION_IDS }).notNull(),
    kind: text({ enum: CONFLICT_KINDS }).notNull(),
    topic: text({ enum: TOPICS }).notNull(),
    status: text({ enum: CONFLICT_STATUSES }).notNull(),
    openedBy: author(),
    openedAt: text().notNull(),
    closesAt: text().notNull(),
    escalatesAt: text().notNull(),
    voters: json<Conflict['voters']>().notNull(),
    positions: json<Conflict['positions']>().notNull(),
    sameAs: json<Conflict['sameAs']>().notNull(),
    insistingIds: json<Conflict['insistingIds']>().notNull().default([]),
    liftings: json<Conflict['liftings']>().notNull(),
    rulings: json<Conflict['rulings']>().notNull().default([]),
    options: json<Conflict['options']>().notNull(),
    optionCount: integer().notNull(),
    ballots: json<Conflict['ballots']>().notNull(),
    meeting: json<Conflict['meeting']>(),
    escalation: json<Conflict['escalation']>(),
    decision: json<Conflict['decision']>(),
    /** The stories that the losing sides of a priority conflict became, by option. */
    deferredStoryIds: json<Record<string, string>>().notNull(),
  },
  (table) => [
    index('conflicts_by_team').on(table.teamId, table.status),
    index('conflicts_by_story').on(table.storyId),
  ],
);

export type StoredConflict = typeof conflicts.$inferSelect;

const conflictId = () =>
  text()
    .notNull()
    .references(() => conflicts.id);

export const conflictComments = sqliteTable(
  'conflict_comments',
  { ...teamRecord('CC'), conflictId: conflictId(), author: author().notNull(), text: text().notNull() },
  (table) => [index('conflict_comments_by_conflict').on(table.conflictId)],
);

/** The team's log. A decision that was reopened stays in it. */
export const decisions = sqliteTable(
  'decisions',
  {
    ...teamRecord('D'),
    conflictId: conflictId(),
    storyId: storyId(),
    question: text().notNull(),
    decision: text().notNull(),
    why: text().notNull(),
    method: text({ enum: METHODS }).notNull(),
    agreed: json<Decision['agreed']>().notNull(),
    dissented: json<Decision['dissented']>().notNull(),
    decidedBy: author(),
    openedAt: text().notNull(),
    reopened: json<{ by: Author; reason: string; at: string }>(),
  },
  (table) => [
    index('decisions_by_team').on(table.teamId, table.createdAt),
    index('decisions_by_story').on(table.storyId),
  ],
);
