import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { BriefContent, Plan } from '@/lib/core/approvals/plan';
import {
  BUDGET_ANSWERS,
  CONFIDENCES,
  MODES,
  PLAN_STATUSES,
  RESPONSES,
} from '@/lib/core/approvals/vocabulary';
import { author, flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';

/** A plan is read and changed as a whole, so its steps, gates and reviews are stored with it. */
export const plans = sqliteTable(
  'plans',
  {
    ...teamRecord('P'),
    status: text({ enum: PLAN_STATUSES }).notNull(),
    mode: text({ enum: MODES }).notNull(),
    authorId: memberId().notNull(),
    storyId: text(),
    revision: integer().notNull(),
    version: integer().notNull(),
    rounds: integer().notNull(),
    budget: integer().notNull(),
    updatedAt: text().notNull(),
    /** When it was first approved. */
    startedAt: text(),
    endedAt: text(),
    changedPhases: json<Plan['changedPhases']>().notNull(),
    submitterTokenIds: json<string[]>().notNull(),
    approval: json<Plan['approval']>(),
    /** Unused: inboxes now follow the plan's state. */
    waits: json<unknown[]>().notNull(),
    title: text().notNull(),
    goal: text().notNull(),
    closingNote: text(),
    reviews: json<Plan['reviews']>().notNull(),
    gates: json<Plan['gates']>().notNull(),
    steps: json<Plan['steps']>().notNull(),
    specialists: json<Plan['specialists']>().notNull(),
    disagreements: json<Plan['disagreements']>().notNull(),
    architecture: json<Plan['architecture']>(),
    decisions: json<Plan['decisions']>().notNull().default([]),
    editorIds: json<string[]>().notNull().default([]),
  },
  (table) => [
    index('plans_by_status').on(table.teamId, table.status),
    index('plans_by_change').on(table.teamId, table.updatedAt),
    index('plans_by_story').on(table.storyId),
  ],
);

const planId = () =>
  text()
    .notNull()
    .references(() => plans.id);

/** The third layer of every brief that was sent, by the brief's hash. */
export const deliverables = sqliteTable(
  'deliverables',
  { teamId: teamId(), planId: planId(), hash: text().notNull(), text: text().notNull() },
  (table) => [primaryKey({ columns: [table.planId, table.hash] })],
);

/** Every answer that a gate was given, including approvals that a change has since made void. */
export const gateDecisions = sqliteTable(
  'gate_decisions',
  {
    ...teamRecord('GD'),
    planId: planId(),
    key: text().notNull(),
    hash: text().notNull(),
    memberId: memberId().notNull(),
    by: author().notNull(),
    response: text({ enum: RESPONSES }).notNull(),
    confidence: text({ enum: CONFIDENCES }).notNull(),
    /** How often the gate had been sent back before. */
    rounds: integer().notNull(),
    own: flag(),
    /** Since the brief arrived. */
    waitedMs: integer().notNull(),
    /** Since the approver opened the brief. Null if they did not. */
    readMs: integer(),
    note: text(),
    /** The gate and the brief as they were answered, since a revision can remove both. */
    title: text(),
    stepKeys: json<string[]>(),
    brief: json<BriefContent>(),
  },
  (table) => [
    index('gate_decisions_by_plan').on(table.planId),
    index('gate_decisions_by_member').on(table.memberId),
    index('gate_decisions_by_time').on(table.teamId, table.createdAt),
  ],
);

/** The question that follows a run of approvals: are the gates well chosen? */
export const budgetQuestions = sqliteTable(
  'budget_questions',
  {
    ...teamRecord('BQ'),
    memberId: memberId().notNull(),
    answer: text({ enum: BUDGET_ANSWERS }),
    answeredAt: text(),
  },
  (table) => [index('budget_questions_by_member').on(table.memberId)],
);

export type PlanRow = typeof plans.$inferSelect;
