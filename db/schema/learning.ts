import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Evidence } from '@/lib/core/learning/evidence-schema';
import { RATINGS } from '@/lib/core/learning/rating';
import { REVIEW_STATUSES, type ReviewedProposal } from '@/lib/core/learning/review';
import { RULE_SOURCES } from '@/lib/core/learning/rule-version';
import { SIGNAL_KINDS } from '@/lib/core/learning/signals';
import type { TrackRecord } from '@/lib/core/learning/trust';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { TIERS } from '@/lib/core/tiers/tier';
import { author, flag, json, teamId, teamRecord } from './columns';
import { memberId } from './members';
import { taskId } from './tasks';

/** A task's latest rating. The earlier ones are on its timeline. */
export const ratings = sqliteTable(
  'ratings',
  {
    teamId: teamId(),
    taskId: taskId().primaryKey(),
    createdAt: text().notNull(),
    /** Null when the rater passed the task over. */
    rating: text({ enum: RATINGS }),
    /** The tier that was rated. */
    tier: text({ enum: TIERS }).notNull(),
    rightTier: text({ enum: TIERS }),
    /** The classifier's own tier at the time, so that accuracy is counted from the index alone. */
    detectedTier: text({ enum: TIERS }),
    /** The queue offered it for its uncertainty, so it is left out of accuracy. */
    picked: flag(),
    ratedBy: author().notNull(),
  },
  (table) => [
    index('ratings_by_time').on(
      table.teamId,
      table.createdAt,
      table.picked,
      table.rating,
      table.tier,
      table.rightTier,
      table.detectedTier,
    ),
  ],
);

/** When each kind of implicit signal was first seen on a task. */
export const signals = sqliteTable(
  'signals',
  {
    teamId: teamId(),
    taskId: taskId(),
    kind: text({ enum: SIGNAL_KINDS }).notNull(),
    createdAt: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.kind] })],
);

/** What a task's rating, overrides, regressions and signals come to. Tasks without any have no row. */
export const lessons = sqliteTable(
  'lessons',
  {
    teamId: teamId(),
    taskId: taskId().primaryKey(),
    /** From the latest rating, override or regression. Signals never set it. */
    rightTier: text({ enum: TIERS }),
    inferred: text({ enum: RATINGS }),
    updatedAt: text().notNull(),
  },
  (table) => [index('lessons_by_time').on(table.teamId, table.updatedAt)],
);

/** Each member's outcomes, added up as they happen, so that trust costs the same after any number of tasks. */
export const trackRecords = sqliteTable(
  'track_records',
  { teamId: teamId(), memberId: memberId().notNull(), record: json<TrackRecord>().notNull() },
  (table) => [primaryKey({ columns: [table.teamId, table.memberId] })],
);

/** Rows are only ever added. The highest version is in force, and without one the built-in rules are. */
export const ruleSets = sqliteTable(
  'rule_sets',
  {
    ...teamRecord('RS'),
    version: integer().notNull(),
    rules: json<RuleSet>().notNull(),
    source: text({ enum: RULE_SOURCES }).notNull(),
    note: text(),
    calibrationId: text(),
    restoredVersion: integer(),
    publishedBy: author().notNull(),
  },
  (table) => [uniqueIndex('rule_sets_by_version').on(table.teamId, table.version)],
);

export const calibrations = sqliteTable(
  'calibrations',
  {
    ...teamRecord('CAL'),
    status: text({ enum: REVIEW_STATUSES }).notNull(),
    sinceAt: text(),
    baseVersion: integer().notNull(),
    lessons: integer().notNull(),
    evidence: json<Evidence>().notNull(),
    proposals: json<Omit<ReviewedProposal, 'id'>[]>().notNull(),
    signedOffAt: text(),
    signedOffBy: author(),
    note: text(),
    publishedVersion: integer(),
  },
  (table) => [index('calibrations_by_status').on(table.teamId, table.status)],
);

/** What has happened since the team's last review was signed off, or since its first task. */
export const calibrationCycles = sqliteTable('calibration_cycles', {
  teamId: teamId().primaryKey(),
  startedAt: text().notNull(),
  tasks: integer().notNull(),
  patternRaised: flag(),
});

export type Calibration = typeof calibrations.$inferSelect;
