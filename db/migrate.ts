import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from './sqlite';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { Problem } from '@/lib/core/problem';
import { packageRoot } from './package-root';

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: join(packageRoot(), 'db', 'migrations') });
}

/** A database's format version is the number of migrations that it has been through. */
export function formatVersion(client: Connection): number {
  return client.pragma('user_version', { simple: true }) as number;
}

export function refuseNewerDatabase(client: Connection, name = client.name): void {
  const [found, known] = [formatVersion(client), knownMigrations().length];
  if (found <= known) return;
  throw new Problem(
    'invalid',
    `${name} was written by a newer version of Plumbline (format ${found}; this version reads up to ${known}). Nothing was changed. Upgrade Plumbline.`,
  );
}

export function migrate(client: Connection, backupFolder: string, migrations = knownMigrations()): void {
  const version = formatVersion(client);
  if (version === migrations.length) return;
  if (version > 0) {
    mkdirSync(backupFolder, { recursive: true });
    client.prepare('vacuum into ?').run(join(backupFolder, `before-upgrade-${version}-${Date.now()}.db`));
  }

  // With foreign keys on, rebuilding a table would cascade into its children. They are checked afterwards.
  client.pragma('foreign_keys = OFF');
  const apply = client.transaction(() => {
    // Read again under the lock: another process may have started at the same moment.
    for (const { sql } of migrations.slice(formatVersion(client))) sql.forEach((step) => client.exec(step));
    const broken = client.pragma('foreign_key_check') as { table: string }[];
    if (broken[0])
      throw new Error(`The upgrade was undone: it would have orphaned rows of ${broken[0].table}.`);
    client.pragma(`user_version = ${migrations.length}`);
  });
  apply.immediate();
}
