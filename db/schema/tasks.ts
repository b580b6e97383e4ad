import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { OVERRIDE_KINDS, OVERRIDE_STATUSES } from '@/lib/core/tasks/override';
import { TASK_STATUSES } from '@/lib/core/tasks/status';
import { CONFIRMATIONS, ORIGINS, type SeenDiff } from '@/lib/core/tasks/task';
import { TASK_TYPES } from '@/lib/core/tasks/task-type';
import type { ChecklistId, Ticks } from '@/lib/core/tiers/checklist';
import type { TaskOptions } from '@/lib/core/tiers/options';
import { TIERS } from '@/lib/core/tiers/tier';
import type { ClassifierInput, Risk, Verdict } from '@/lib/core/tiers/verdict';
import { author, flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';

const tier = () => text({ enum: TIERS });
const known = (column: string) => sql.raw(`${column} is not null`);

/** What reports read comes first, so that SQLite can stop before the long texts. */
export const tasks = sqliteTable(
  'tasks',
  {
    ...teamRecord('T'),
    status: text({ enum: TASK_STATUSES }).notNull(),
    origin: text({ enum: ORIGINS }).notNull(),
    type: text({ enum: TASK_TYPES }).notNull(),
    /** Whose work it is. Null for a task that is only known from a scan. */
    assigneeId: memberId(),
    storyId: text(),
    planId: text(),

    tier: tier().notNull(),
    detectedTier: tier().notNull(),
    confidence: real().notNull(),
    ruleSetVersion: integer().notNull(),
    neededConfirmation: flag(),
    confirmation: text({ enum: CONFIRMATIONS }).notNull(),
    confirmationDismissed: flag(),
    overridden: flag(),
    skipped: flag(),
    skippedTier: tier(),
    expedited: flag(),
    peerReview: flag(),
    testsFailing: flag(),
    /** Blocked by failed checks or reviews, so only a maintainer may reopen it. */
    escalated: flag(),

    startedAt: text(),
    doneAt: text(),
    mergedAt: text(),
    regressedAt: text(),
    lastActivityAt: text().notNull(),
    taskMs: integer().notNull().default(0),
    processMs: integer().notNull().default(0),

    repository: text(),
    branch: text(),
    conversation: text(),
    pullRequest: integer(),
    ticketKey: text(),

    files: integer(),
    lines: integer(),
    /** What a scan found in the changed lines, so that a review can replay the verdict. */
    fileReadings: json<ClassifierInput['changes']>(),
    text: text().notNull(),
    paths: json<string[]>().notNull(),
    risks: json<Risk[]>().notNull(),
    options: json<TaskOptions>().notNull(),
    ticks: json<Ticks>().notNull(),
    /** The requirements that were still open when a merge ended the task. */
    leftOpenIds: json<ChecklistId[]>(),
    blockedReason: text(),
    verdict: json<Verdict>().notNull(),
    diff: json<SeenDiff>(),
    summary: text(),

    /** The name of the work as it was last reported, and a commit that holds exactly that. */
    content: text(),
    contentCommit: text(),
    /** What its runs and reviews come to, kept here for the inbox. */
    reviewBlockedBy: text(),
    reviewWanted: flag(),
    /** Set while the tier rests on a prompt: the real diff may lower it as far as this. */
    provisionalFloor: tier(),
  },
  (table) => [
    index('tasks_by_time').on(table.teamId, table.createdAt),
    index('tasks_by_status').on(table.teamId, table.status, table.createdAt),
    index('tasks_by_tier').on(table.teamId, table.tier, table.createdAt),
    index('tasks_by_repository').on(table.teamId, table.repository, table.createdAt),
    index('tasks_by_assignee').on(table.assigneeId, table.createdAt).where(known('assignee_id')),
    index('tasks_by_completion')
      .on(table.teamId, table.doneAt, table.tier, table.repository, table.type, table.taskMs, table.processMs)
      .where(sql`done_at is not null and origin <> 'scan'`),
    index('tasks_by_regression').on(table.teamId, table.regressedAt).where(known('regressed_at')),
    index('tasks_by_story').on(table.storyId).where(known('story_id')),
    index('tasks_by_plan').on(table.planId).where(known('plan_id')),
    index('tasks_by_branch').on(table.branch).where(known('branch')),
    index('tasks_by_conversation').on(table.conversation).where(known('conversation')),
    index('tasks_by_pull_request').on(table.pullRequest).where(known('pull_request')),
    index('tasks_by_ticket').on(table.ticketKey).where(known('ticket_key')),
    index('tasks_worked_by_time')
      .on(table.teamId, table.createdAt)
      .where(sql`origin <> 'scan'`),
    index('tasks_worked_by_override')
      .on(table.teamId, table.detectedTier, table.overridden, table.createdAt, table.origin)
      .where(sql`origin <> 'scan'`),
    index('tasks_done_by_confidence')
      .on(table.teamId, table.confidence)
      .where(sql`status = 'done'`),
  ],
);

export const taskId = () =>
  text()
    .notNull()
    .references(() => tasks.id);

/** A request for another tier, or to skip compliance. Only those that are `applied` count in reports. */
export const taskOverrides = sqliteTable(
  'task_overrides',
  {
    ...teamRecord('O'),
    taskId: taskId(),
    kind: text({ enum: OVERRIDE_KINDS }).notNull(),
    status: text({ enum: OVERRIDE_STATUSES }).notNull(),
    fromTier: tier().notNull(),
    /** For a skip, the same as `fromTier`. */
    toTier: tier().notNull(),
    /** Forced to STRICT, the one change that needs no reason. */
    forced: flag(),
    reason: text(),
    memberId: memberId().notNull(),
    requestedBy: author().notNull(),
    /** Why it needed a maintainer, if it did. */
    approvalReason: text(),
    decidedBy: author(),
    /** When it was applied, rejected or withdrawn. */
    decidedAt: text(),
    decisionNote: text(),
  },
  (table) => [
    index('task_overrides_by_task').on(table.taskId),
    index('task_overrides_by_time').on(table.teamId, table.createdAt),
    index('task_overrides_by_group').on(
      table.teamId,
      table.status,
      table.memberId,
      table.kind,
      table.fromTier,
      table.toTier,
      table.createdAt,
    ),
  ],
);

/** A commit belongs to one task, in whichever clone or fork it is seen. */
export const taskCommits = sqliteTable(
  'task_commits',
  {
    teamId: teamId(),
    sha: text().notNull(),
    taskId: taskId(),
    kind: text({ enum: ['change', 'merge', 'revert'] }).notNull(),
    subject: text(),
    committedAt: text().notNull(),
    /** A scan has nothing more to learn about it. */
    settled: flag(),
    /** A scan has sent its outcome, after it landed. */
    traced: flag(),
    /** The same for a rebased copy of it. */
    fingerprint: text(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.sha] }),
    index('task_commits_by_task').on(table.taskId),
    index('task_commits_by_fingerprint').on(table.fingerprint).where(known('fingerprint')),
  ],
);

export type Task = typeof tasks.$inferSelect;
export type TaskOverride = typeof taskOverrides.$inferSelect;
