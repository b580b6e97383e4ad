import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sqlite, type Connection } from './sqlite';
import { Problem } from '@/lib/core/problem';

/** A connection that nothing refers to is closed by the garbage collector, and its lock with it. */
const held = new Set<Connection>();

/**
 * Makes this process the data folder's one owner, or refuses and names the other. The lock is the operating
 * system's, taken through SQLite, so it ends with the process and is never stale after a kill.
 */
export function lockDataFolder(folder: string, owner: string, advice: string) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const ownerFile = join(folder, 'owner.txt');
  const lock = new Sqlite(join(folder, 'owner.lock'), { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = MEMORY; begin exclusive');
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    const other = existsSync(ownerFile) ? readFileSync(ownerFile, 'utf8') : 'another process';
    throw new Problem('conflict', `${folder} is in use by ${other}. ${advice}`);
  }
  held.add(lock);

  const rename = (name: string) => writeFileSync(ownerFile, `${name} (process ${process.pid})`);
  rename(owner);
  return {
    rename,
    release() {
      held.delete(lock);
      lock.close();
    },
  };
}
