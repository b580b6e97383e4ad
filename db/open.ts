import { Sqlite, type Connection } from './sqlite';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate, refuseNewerDatabase } from './migrate';
import { keepTotals } from './roll-ups';
import { reuseStatements } from './statement-cache';

export type Database = ReturnType<typeof connect>;

function connect(client: Connection) {
  return drizzle({ client, casing: 'snake_case' });
}

/** Opens the database and brings it up to date, leaving a copy in `backupFolder` before any migration. */
export function openDatabase(file: string, backupFolder: string): Database {
  const client = new Sqlite(file, { timeout: 10_000 });
  try {
    refuseNewerDatabase(client);
    client.pragma('journal_mode = WAL');
    client.pragma('synchronous = FULL');
    // Redacted text must not linger in freed pages.
    client.pragma('secure_delete = ON');
    client.pragma('cache_size = -32000');
    migrate(client, backupFolder);
    client.pragma('foreign_keys = ON');
    // A savepoint's journal would otherwise go to a file.
    client.pragma('temp_store = MEMORY');
    keepTotals(client);
    reuseStatements(client);
    return connect(client);
  } catch (error) {
    client.close();
    throw error;
  }
}

/** Takes the write lock at once, so that a command never acts on rows that another process is changing. */
export function inTransaction<T>(db: Database, work: () => T): T {
  return db.$client.transaction(work).immediate();
}

/** A second connection that sees the data as it is now, whatever is written later. The caller closes it. */
export function openSnapshot(db: Database): Database {
  const client = new Sqlite(db.$client.name, { readonly: true });
  client.exec('begin; select count(*) from sqlite_schema');
  return connect(client);
}
