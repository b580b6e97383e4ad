import { getTableColumns, getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { memoize } from '@/lib/core/memoize';
import type { Database } from './open';
import { rowsBy } from './prepared';

const quotedName = memoize((field) => `"${toSnakeCase(field)}"`);

/**
 * Inserts up to a few hundred rows of one shape in one statement, and gives their rowids in order. For many
 * rows or wide ones, Drizzle takes longer to build the statement than SQLite takes to run it.
 */
export function insertMany<Table extends SQLiteTable>(
  db: Database,
  table: Table,
  rows: Table['$inferInsert'][],
): number[] {
  if (rows.length === 0) return [];
  const fields = rows as Record<string, unknown>[];
  const columns = Object.entries(getTableColumns<SQLiteTable>(table)).filter(([name]) =>
    fields.some((row) => row[name] !== undefined),
  );
  const names = columns.map(([name]) => quotedName(name));
  const slots = `(${columns.map(() => '?').join()})`;

  const values: unknown[] = [];
  for (const row of fields) {
    for (const [name, column] of columns)
      values.push(row[name] == null ? null : column.mapToDriverValue(row[name]));
  }
  const statement = `insert into ${getTableName(table)} (${names.join()}) values ${rows.map(() => slots).join()}`;
  const last = Number(db.$client.prepare(statement).run(values).lastInsertRowid);
  return rows.map((_, index) => last - rows.length + 1 + index);
}

/** A quick `insert().returning()`, for the tables that most requests write to. */
export function inserterFor<Table extends SQLiteTable & { number: SQLiteColumn }>(table: Table) {
  const byNumber = rowsBy(table, table.number);
  return (db: Database, row: Table['$inferInsert']): Table['$inferSelect'] =>
    insertMany(db, table, [row]).flatMap((number) => byNumber(db, number))[0]!;
}
