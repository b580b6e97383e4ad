import { index, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ROLES, TOKEN_KINDS } from '@/lib/core/people';
import { users } from './accounts';
import { author, teamRecord } from './columns';

export const members = sqliteTable(
  'members',
  {
    ...teamRecord('M'),
    userId: text()
      .notNull()
      .references(() => users.id),
    role: text({ enum: ROLES }).notNull(),
    deactivatedAt: text(),
    /** That of their browser, for the deadlines in their mail. */
    timeZone: text(),
  },
  (table) => [uniqueIndex('members_by_team').on(table.teamId, table.userId)],
);

export const memberId = () => text().references(() => members.id);

export const invitations = sqliteTable('invitations', {
  ...teamRecord('INV'),
  hash: text().notNull().unique(),
  role: text({ enum: ROLES }).notNull(),
  email: text(),
  invitedBy: author().notNull(),
  expiresAt: text().notNull(),
  closedAt: text(),
});

export const tokens = sqliteTable(
  'tokens',
  {
    ...teamRecord('TOK'),
    memberId: memberId().notNull(),
    kind: text({ enum: TOKEN_KINDS }).notNull(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    revokedAt: text(),
  },
  (table) => [index('tokens_by_member').on(table.memberId)],
);

/** A stakeholder without an account, who can reach one story. */
export const guests = sqliteTable(
  'guests',
  { ...teamRecord('G'), storyId: text().notNull(), name: text().notNull(), email: text(), revokedAt: text() },
  (table) => [index('guests_by_story').on(table.storyId)],
);

export const guestLinks = sqliteTable('guest_links', {
  ...teamRecord('GL'),
  guestId: text()
    .notNull()
    .references(() => guests.id),
  hash: text().notNull().unique(),
  /** Null for a mailed link, which nobody but the guest has seen. */
  copiedBy: author(),
  expiresAt: text().notNull(),
  revokedAt: text(),
});
