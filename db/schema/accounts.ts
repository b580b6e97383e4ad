import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

// The first five tables have the shape that better-auth expects.
const date = () => integer({ mode: 'timestamp_ms' });
const common = () => ({ id: text().primaryKey(), createdAt: date().notNull(), updatedAt: date().notNull() });
const userId = () =>
  text()
    .notNull()
    .references(() => users.id);

export const users = sqliteTable('users', {
  ...common(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: integer({ mode: 'boolean' }).notNull().default(false),
  image: text(),
  administrator: integer({ mode: 'boolean' }).notNull().default(false),
  twoFactorEnabled: integer({ mode: 'boolean' }).notNull().default(false),
});

export const sessions = sqliteTable(
  'sessions',
  {
    ...common(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: date().notNull(),
    ipAddress: text(),
    userAgent: text(),
  },
  (table) => [index('sessions_by_user').on(table.userId)],
);

export const accounts = sqliteTable(
  'accounts',
  {
    ...common(),
    userId: userId(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: date(),
    refreshTokenExpiresAt: date(),
    scope: text(),
  },
  (table) => [index('accounts_by_user').on(table.userId)],
);

export const verifications = sqliteTable('verifications', {
  ...common(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: date().notNull(),
});

export const twoFactors = sqliteTable(
  'two_factors',
  {
    id: text().primaryKey(),
    userId: userId(),
    secret: text().notNull(),
    backupCodes: text().notNull(),
    verified: integer({ mode: 'boolean' }),
    failedVerificationCount: integer(),
    lockedUntil: date(),
  },
  (table) => [index('two_factors_by_user').on(table.userId)],
);

/** A link that works once: to choose a new password, or to sign in. */
export const accountLinks = sqliteTable('account_links', {
  hash: text().primaryKey(),
  userId: userId(),
  purpose: text({ enum: ['reset', 'signIn'] }).notNull(),
  expiresAt: text().notNull(),
});

export const setupLinks = sqliteTable('setup_links', {
  hash: text().primaryKey(),
  expiresAt: text().notNull(),
});

export type User = typeof users.$inferSelect;
