import { eq, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { oncePer } from '@/lib/core/memoize';
import type { Database } from './open';

/** For the queries that every request runs: Drizzle takes longer to build one than SQLite to answer it. */
export const oncePerDatabase = <Query>(build: (db: Database) => Query) => oncePer(build);

/** The commonest such query: a table's rows with a given value in one column, oldest first. */
export function rowsBy<Table extends SQLiteTable>(table: Table, column: SQLiteColumn) {
  const query = oncePerDatabase((db) =>
    db
      .select()
      .from(table as SQLiteTable)
      .where(eq(column, sql.placeholder('value')))
      .orderBy(sql`rowid`)
      .prepare(),
  );
  return (db: Database, value: string | number) => query(db).all({ value }) as Table['$inferSelect'][];
}
