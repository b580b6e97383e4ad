import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { INBOX_KINDS } from '@/lib/core/inbox';
import { author, flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';

/** The audit trail. The events of one subject are its timeline. */
export const events = sqliteTable(
  'events',
  {
    ...teamRecord('E'),
    type: text().notNull(),
    subjectId: text(),
    author: author().notNull(),
    summary: text().notNull(),
    data: json<object>(),
  },
  (table) => [
    index('events_by_team').on(table.teamId),
    index('events_by_subject').on(table.teamId, table.subjectId),
  ],
);

export const inboxItems = sqliteTable(
  'inbox_items',
  {
    ...teamRecord('N'),
    memberId: memberId().notNull(),
    kind: text({ enum: INBOX_KINDS }).notNull(),
    subjectId: text().notNull(),
    topic: text().notNull(),
    title: text().notNull(),
    detail: text(),
    path: text().notNull(),
    dueAt: text(),
    dismissible: flag(),
    urgent: flag(),
    closedAt: text(),
  },
  (table) => [
    index('inbox_open_by_member')
      .on(table.memberId)
      .where(sql`closed_at is null`),
    uniqueIndex('inbox_open_by_topic')
      .on(table.subjectId, table.topic, table.memberId)
      .where(sql`closed_at is null`),
  ],
);

/** What a guest, who has no inbox, has been mailed about and has yet to do. */
export const guestWaits = sqliteTable(
  'guest_waits',
  {
    teamId: teamId(),
    subjectId: text().notNull(),
    topic: text().notNull(),
    guestId: text().notNull(),
    createdAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.subjectId, table.topic, table.guestId] })],
);

export const settings = sqliteTable(
  'settings',
  {
    teamId: teamId(),
    section: text().notNull(),
    values: json<object>().notNull(),
    version: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.teamId, table.section] })],
);

/** What a command answered, so that the same request sent again counts once. */
export const idempotencyKeys = sqliteTable(
  'idempotency_keys',
  {
    teamId: text(),
    callerId: text().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    result: json<object>(),
    createdAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.callerId, table.key] })],
);
