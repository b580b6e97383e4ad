import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { TIERS } from '@/lib/core/tiers/tier';
import type { FileChange } from '@/lib/core/verification/change';
import type { GateResult } from '@/lib/core/verification/findings';
import type { Packet } from '@/lib/core/verification/packet';
import { OUTCOMES, REVIEWERS, STAGES, TEST_STATUSES, type TestRun } from '@/lib/core/verification/report';
import { REVIEW_VERDICTS } from '@/lib/core/verification/review';
import { ROUTES } from '@/lib/core/verification/route';
import { author, flag, json, teamId, teamRecord } from './columns';
import { taskId } from './tasks';

const counter = () => integer().notNull().default(0);

/** Every version of a task's packet. The last one holds. */
export const taskPackets = sqliteTable(
  'task_packets',
  {
    ...teamRecord('PK'),
    taskId: taskId(),
    version: integer().notNull(),
    author: author().notNull(),
    /** Only an amendment has one. */
    reason: text(),
    changes: json<string[]>().notNull(),
    packet: json<Packet>().notNull(),
  },
  (table) => [index('task_packets_by_task').on(table.taskId)],
);

/** What reports read comes first, so that SQLite can stop before the long texts. */
export const checkRuns = sqliteTable(
  'check_runs',
  {
    ...teamRecord('V'),
    taskId: taskId(),
    tier: text({ enum: TIERS }).notNull(),
    repository: text(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    failedStage: text({ enum: STAGES }),
    /** It failed, and a change followed. */
    caught: flag(),
    /** In the gates and tests, and in reviews. */
    checkMs: counter(),
    reviewMs: counter(),
    cacheHits: counter(),
    cacheMisses: counter(),

    submitted: flag(),
    selfReported: flag(),
    author: author().notNull(),
    headHash: text(),
    treeHash: text(),
    workHash: text(),
    route: text({ enum: ROUTES }),
    routeReason: text(),
    testStatus: text({ enum: TEST_STATUSES }),
    tests: json<Omit<TestRun, 'status'>>(),
    /** Why the review was left to a person. */
    pendingReason: text(),
    gates: json<GateResult[]>().notNull(),
    files: json<FileChange[]>().notNull(),
    evidence: text(),
    /** Kept only while a person has to review it. */
    patch: text(),
    /** A CI run that keeps the work from being merged until someone else approves it. */
    holdsMerge: flag(),
  },
  (table) => [
    index('check_runs_by_task').on(table.taskId),
    index('check_runs_by_time').on(table.teamId, table.createdAt),
  ],
);

export const checkReviews = sqliteTable(
  'check_reviews',
  {
    ...teamRecord('VR'),
    taskId: taskId(),
    runId: text()
      .notNull()
      .references(() => checkRuns.id),
    kind: text({ enum: [...REVIEWERS, 'member'] }).notNull(),
    verdict: text({ enum: REVIEW_VERDICTS }).notNull(),
    author: author().notNull(),
    notes: text().notNull(),
    ownWork: flag(),
    /** When it stopped counting, as a review does that is dismissed in the forge. */
    withdrawnAt: text(),
  },
  (table) => [index('check_reviews_by_task').on(table.taskId)],
);

/** Counted since the task was last reopened after a block. */
export const checkAttempts = sqliteTable(
  'check_attempts',
  { teamId: teamId(), taskId: taskId(), failedSubmissions: counter(), failedCycles: counter() },
  (table) => [primaryKey({ columns: [table.taskId] })],
);

export type CheckRun = typeof checkRuns.$inferSelect;
