import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { json, teamId, teamRecord } from './columns';

/** Something that must happen to one record at a given time. */
export const jobs = sqliteTable(
  'jobs',
  {
    teamId: teamId(),
    kind: text().notNull(),
    subjectId: text().notNull(),
    dueAt: text().notNull(),
    failures: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.kind, table.subjectId] }), index('jobs_by_time').on(table.dueAt)],
);

/** When each of the installation's recurring chores is next due. */
export const chores = sqliteTable('chores', {
  name: text().primaryKey(),
  dueAt: text().notNull(),
});

export const webhooks = sqliteTable('webhooks', {
  ...teamRecord('WH'),
  url: text().notNull(),
  format: text({ enum: ['json', 'slack'] }).notNull(),
  secret: text().notNull(),
  /** Set when it answers 410 Gone. */
  disabledAt: text(),
  /** Set when it asks for a pause. */
  pausedUntil: text(),
});

export interface Message {
  type: string;
  subjectId: string | null;
  title: string;
  detail?: string | null;
  /** A list under the title. */
  lines?: string[];
  /** Under the team's pages, such as /tasks/T-142. */
  path?: string;
  dueAt?: string | null;
  /** The member who asked for it to be sent, and who hears if it cannot be. */
  senderId?: string;
  data?: object;
}

/** The outbox: a message for a member or guest (mail) or for a webhook, kept until it has gone out. */
export const deliveries = sqliteTable(
  'deliveries',
  {
    ...teamRecord('DEL'),
    channel: text({ enum: ['mail', 'webhook'] }).notNull(),
    recipientId: text().notNull(),
    message: json<Message>().notNull(),
    status: text({ enum: ['pending', 'sent', 'failed'] })
      .notNull()
      .default('pending'),
    attempts: integer().notNull().default(0),
    dueAt: text().notNull(),
    lastError: text(),
  },
  (table) => [
    index('deliveries_pending')
      .on(table.dueAt)
      .where(sql`status = 'pending'`),
    index('deliveries_by_recipient').on(table.recipientId),
  ],
);
