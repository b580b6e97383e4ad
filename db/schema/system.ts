import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ALERT_KINDS } from '@/lib/core/running/alerts';
import { USES } from '@/lib/core/running/usage';
import { CALL_NAMES, type Breaker } from '@/lib/core/breaker';
import { json } from './columns';
import { identity } from './identity';

// These belong to the installation and its administrator, so they hold ids and counts, never a team's text.

export const breakers = sqliteTable(
  'breakers',
  {
    call: text({ enum: CALL_NAMES }).notNull(),
    /** What is called, or from where: the mail server, one webhook, one member's machine. */
    place: text().notNull(),
    state: json<Breaker>().notNull(),
    updatedAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.call, table.place] })],
);

export const alerts = sqliteTable(
  'alerts',
  {
    ...identity('AL'),
    kind: text({ enum: ALERT_KINDS }).notNull(),
    subject: text().notNull(),
    detail: text().notNull(),
    samples: json<string[]>(),
    clearedAt: text(),
  },
  (table) => [
    uniqueIndex('alerts_active')
      .on(table.kind, table.subject)
      .where(sql`cleared_at is null`),
  ],
);

export interface IncidentEntry {
  at: string;
  by: string;
  text: string;
}

export const incidents = sqliteTable(
  'incidents',
  {
    ...identity('INC'),
    alertId: text()
      .notNull()
      .references(() => alerts.id),
    timeline: json<IncidentEntry[]>().notNull(),
    cause: text().notNull().default(''),
    prevention: text().notNull().default(''),
    lessons: text().notNull().default(''),
    version: integer().notNull().default(1),
  },
  (table) => [index('incidents_by_alert').on(table.alertId)],
);

export const usage = sqliteTable(
  'usage',
  { day: text().notNull(), use: text({ enum: USES }).notNull(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.use] })],
);
