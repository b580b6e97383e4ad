import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { IssueRecord, Published, PullRequestRecord } from '@/lib/core/forge/records';
import { FORGE_KINDS, type Cursor } from '@/lib/core/forge/types';
import { flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';

export const connections = sqliteTable('connections', {
  ...teamRecord('CON'),
  kind: text({ enum: FORGE_KINDS }).notNull(),
  url: text().notNull(),
  /** The account under which Plumbline writes. */
  login: text().notNull(),
  auth: text({ enum: ['token', 'app'] }).notNull(),
  encryptedCredentials: text().notNull(),
  encryptedWebhookSecret: text().notNull(),

  storyLabel: text().notNull(),
  createsIssues: flag(),
  bots: json<string[]>().notNull(),
  pollSeconds: integer().notNull(),

  lastSuccessAt: text(),
  lastDeliveryAt: text(),
  lastError: text(),
  lastErrorAt: text(),
  /** The job behind the last error, until it succeeds. Other jobs' successes say nothing about it. */
  failingJob: text(),
});

const connectionId = () =>
  text()
    .notNull()
    .references(() => connections.id, { onDelete: 'cascade' });

export const forgeRepositories = sqliteTable(
  'forge_repositories',
  {
    ...teamRecord('REPO'),
    connectionId: connectionId(),
    name: text().notNull(),
    /** Its page, in lower case. */
    url: text().notNull(),
    cursor: json<Cursor>().notNull(),
    /** The default branch's newest commit, and the newest that has been recorded. */
    tip: text(),
    recordedTip: text(),
  },
  (table) => [uniqueIndex('forge_repositories_by_url').on(table.teamId, table.url)],
);

export const forgeAccounts = sqliteTable(
  'forge_accounts',
  {
    teamId: teamId(),
    connectionId: connectionId(),
    memberId: memberId().notNull(),
    accountId: text().notNull(),
    login: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.connectionId, table.memberId] })],
);

/** A pull request or an issue that Plumbline follows. It outlives its connection, so connecting again repeats nothing. */
export const forgeItems = sqliteTable(
  'forge_items',
  {
    teamId: teamId(),
    repositoryUrl: text().notNull(),
    number: integer().notNull(),
    createdAt: text().notNull(),
    url: text().notNull(),
    /** A pull request's task, or the task that an issue was opened for. */
    taskId: text(),
    storyId: text(),
    pullRequest: json<PullRequestRecord>(),
    issue: json<IssueRecord>(),
    published: json<Published>().notNull().default({}),
    /** The commit that stands for a pull request in a merge queue. */
    queuedCommit: text(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.repositoryUrl, table.number] }),
    index('forge_items_by_task').on(table.taskId),
    index('forge_items_by_story').on(table.storyId),
  ],
);

export type Connection = typeof connections.$inferSelect;
export type ForgeRepository = typeof forgeRepositories.$inferSelect;
export type ForgeItem = typeof forgeItems.$inferSelect;
