import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Sqlite, type Connection } from './sqlite';
import { Problem } from '@/lib/core/problem';
import { carryOver } from './carry-over';
import { seal, unseal } from './checksum';
import { lockDataFolder } from './folder-lock';
import { formatVersion, knownMigrations, migrate, refuseNewerDatabase } from './migrate';

const FILE_SUFFIXES = ['', '-wal', '-shm'];

/** Work on a file goes on in a folder beside its destination, so that a failure leaves nothing half written. */
async function inScratchFolder<T>(beside: string, work: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(dirname(beside), { recursive: true });
  const folder = mkdtempSync(join(dirname(beside), '.partial-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function withClient<T>(file: string, work: (client: Connection) => T): Promise<Awaited<T>> {
  const client = new Sqlite(file, { fileMustExist: true, timeout: 10_000 });
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/** Copies the database as it is at this moment into one file, while others go on writing. */
export async function backUp(database: string, file: string): Promise<void> {
  if (FILE_SUFFIXES.some((suffix) => resolve(file) === resolve(database + suffix))) {
    throw new Problem('invalid', `${file} is the database itself. Name another file.`);
  }
  await inScratchFolder(file, async (folder) => {
    const copy = join(folder, 'copy.db');
    await withClient(database, (source) => {
      // Without an open read, the copy would start again at every write and might never end.
      source.exec('begin; select count(*) from sqlite_schema');
      return source.backup(copy);
    });
    await withClient(copy, (client) => client.pragma('journal_mode = DELETE'));
    await seal(copy);
    chmodSync(copy, 0o600);
    renameSync(copy, file);
  });
}

/**
 * Checks a backup on a copy, then puts it in the database's place. What was there is kept as `previous`.
 * It refuses while a server runs, since that server would go on acknowledging writes that are about to vanish.
 */
export async function restore(file: string, database: string, previous: string) {
  const lock = lockDataFolder(dirname(database), 'a restore', 'Nothing was changed. Stop it, then restore.');
  try {
    return await inScratchFolder(database, async (folder) => {
      const copy = join(folder, 'copy.db');
      copyFileSync(file, copy);
      chmodSync(copy, 0o600);
      await checkBackup(copy, file);
      await withClient(copy, (client) => migrate(client, folder));
      const carriedOver = existsSync(database) && (await setAside(database, previous, copy));
      await withClient(copy, (source) => copyWhenFree(source, database));
      return { carriedOver };
    });
  } finally {
    lock.release();
  }
}

async function checkBackup(copy: string, name: string): Promise<void> {
  const refusal = (why: string) =>
    new Problem('invalid', `${name} was not restored: ${why}. Nothing was changed.`);
  const intact = await unseal(copy);
  try {
    await withClient(copy, (client) => {
      refuseNewerDatabase(client, name);
      const hasTeams = client.prepare("select 1 from sqlite_schema where name = 'teams'").get();
      if (formatVersion(client) < 1 || !hasTeams) throw refusal('it is not a Plumbline backup');
      if (!intact) throw refusal('it is damaged (its checksum is wrong)');
      const verdict = client.pragma('integrity_check(1)', { simple: true });
      if (verdict !== 'ok') throw refusal(`it is damaged (${String(verdict)})`);
    });
  } catch (error) {
    throw isDamage(error) ? refusal(`it is damaged or no backup at all (${error.message})`) : error;
  }
}

function isDamage(error: unknown): error is Error {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(?:CORRUPT|NOTADB)/.test(error.code);
}

/** Keeps the present database, and says whether it could be read to carry its ids and revocations over. */
async function setAside(database: string, previous: string, restored: string): Promise<boolean> {
  try {
    await backUp(database, previous);
    await withClient(database, (client) => {
      if (formatVersion(client) < knownMigrations().length) migrate(client, dirname(restored));
    });
    await withClient(restored, (client) => carryOver(client, database));
    return true;
  } catch (error) {
    if (!isDamage(error)) throw error;
    // A database too damaged to read is the usual reason to restore. It is kept as it is.
    for (const suffix of FILE_SUFFIXES) {
      if (existsSync(database + suffix)) renameSync(database + suffix, previous + suffix);
    }
    return false;
  }
}

/** Through SQLite and in one transaction, so that a crash leaves the old data or the new, never a mix. */
async function copyWhenFree(source: Connection, database: string): Promise<void> {
  const deadline = Date.now() + 30_000;
  // While another connection is writing, the copy ends at once having counted no pages.
  while ((await source.backup(database, { progress: () => 2 ** 31 - 1 })).totalPages === 0) {
    if (Date.now() > deadline)
      throw new Problem('conflict', 'The database stayed busy. Try again when no command uses it.');
  }
}
