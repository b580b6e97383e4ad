import { isNotNull, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { conflicts, decisions, stories } from '@/db/schema';
import { conflictPath, storyPath } from '@/lib/core/pages';
import { fromTable, type Source } from './source';

export function storiesBy(at: SQLiteColumn, more: { where?: SQL; part?: SQLWrapper; note?: SQL }): Source {
  const row = { table: stories, at, id: stories.id, pathOf: storyPath, title: stories.title };
  return (request) =>
    fromTable(request, { ...row, ...more, where: [isNotNull(stories.readyAt), more.where] });
}

const conflict = {
  table: conflicts,
  at: conflicts.openedAt,
  id: conflicts.id,
  pathOf: conflictPath,
  title: conflicts.question,
};

export const openedConflicts: Source = (request) =>
  fromTable(request, { ...conflict, part: isNotNull(conflicts.escalation) });

export const undecidedConflicts: Source = (request) =>
  fromTable(request, { ...conflict, inPeriod: false, where: [ne(conflicts.status, 'decided')] });

export const decidedConflicts =
  (part: 0 | 1): Source =>
  (request) =>
    fromTable(request, {
      table: decisions,
      at: decisions.createdAt,
      id: decisions.conflictId,
      pathOf: conflictPath,
      title: decisions.question,
      note: sql`'Decided: ' || substr(${decisions.decision}, 1, 200)`,
      part: sql.raw(String(part)),
    });
