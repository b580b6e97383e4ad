import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { WRITERS } from '@/lib/core/history/messages';
import { author, flag, json, teamId, teamRecord } from './columns';
import { taskId } from './tasks';

/**
 * Work that reached the default branch: a commit, or a merged task until a scan finds its commits. Its tier, and
 * whether it regressed, are its task's.
 */
export const changes = sqliteTable(
  'changes',
  {
    number: integer().primaryKey({ autoIncrement: true }),
    teamId: teamId(),
    taskId: taskId(),
    /** Empty for work in no known repository. */
    repository: text().notNull(),
    landedAt: text().notNull(),
    /** A scan has read its lines. Without that, nothing is known of follow-up fixes. */
    traced: flag(),
    /** When its first follow-up fix came, of those that nobody dismissed. */
    fixedAt: text(),
    isFix: flag(),
    writer: text({ enum: WRITERS }).notNull(),
    withTests: flag(),
    reviewed: flag(),
    /** Lines of code added. */
    added: integer().notNull(),
    risk: real().notNull(),
    /** The folders in which it changed code. */
    folders: json<string[]>().notNull(),
    sha: text(),
    /** The same for a rebased copy of the commit. */
    fingerprint: text(),
    subject: text().notNull(),
    riskReasons: json<string[]>().notNull(),
  },
  (table) => [
    index('changes_by_time').on(table.teamId, table.landedAt),
    index('changes_by_repository').on(table.teamId, table.repository, table.landedAt),
    index('changes_by_task').on(table.taskId),
  ],
);

/** A fix that rewrote lines of a change. It is a hint that the change was at fault, and no proof. */
export const followUps = sqliteTable(
  'follow_ups',
  {
    ...teamRecord('FU'),
    changeNumber: integer()
      .notNull()
      .references(() => changes.number),
    fixNumber: integer()
      .notNull()
      .references(() => changes.number),
    dismissedBy: author(),
  },
  (table) => [uniqueIndex('follow_ups_by_change').on(table.changeNumber, table.fixNumber)],
);

/** The files that recent fixes changed, for the risk of work that is under way. */
export const fixedFiles = sqliteTable(
  'fixed_files',
  { teamId: teamId(), path: text().notNull(), repository: text().notNull(), fixedAt: text().notNull() },
  (table) => [index('fixed_files_by_path').on(table.teamId, table.path, table.fixedAt)],
);

export type Change = typeof changes.$inferSelect;
