import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Sqlite } from '@/db/sqlite';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { isReadOnly, routeOf } from '@/lib/contracts/contract';
import { OPERATIONS } from '@/lib/operations/areas';
import { callerFor } from '@/lib/operations/executor';
import { newInstallation, temporaryFolder } from '@/test/installation';
import { sampleInput } from '@/test/sample-input';
import * as schema from './schema';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const SNAPSHOTS = join(import.meta.dirname, 'migrations/meta');

const RECORD_TABLES = {
  tasks: 'tasks',
  stories: 'stories',
  conflicts: 'conflicts',
  plans: 'plans',
  checks: 'check_runs',
  calibrations: 'calibrations',
};

/** Each table's columns as they were released, as a query. A migration that reshapes data must say so here. */
function queriesOf(sqlite) {
  const tables = sqlite
    .prepare("select name from pragma_table_list where type = 'table' and name not like 'sqlite%'")
    .pluck()
    .all();
  return tables.map((table) => {
    const columns = sqlite.prepare('select name from pragma_table_xinfo(?)').pluck().all(table);
    return `select "${columns.join('", "')}" from ${table} order by rowid`;
  });
}

test.each(readdirSync(FIXTURES))('%s opens whole, and every record in it can be read', async (name) => {
  const folder = temporaryFolder();
  const file = join(folder, 'plumbline.db');
  writeFileSync(file, brotliDecompressSync(readFileSync(join(FIXTURES, name))));
  const released = new Sqlite(file);
  const before = queriesOf(released).map((query) => [query, JSON.stringify(released.prepare(query).all())]);
  const lastWrite = released.prepare('select max(created_at) from events').pluck().get();
  released.close();

  const { app } = newInstallation({ PLUMBLINE_DATA: folder }, lastWrite);
  const sqlite = app.db.$client;
  expect(
    before
      .filter(([query, rows]) => JSON.stringify(sqlite.prepare(query).all()) !== rows)
      .map(([query]) => query),
  ).toEqual([]);
  expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
  const ratedTiers = sqlite.prepare('select distinct detected_tier from ratings').pluck().all();
  expect(ratedTiers).toContain('STANDARD');
  expect(ratedTiers).not.toContain(null);

  // Stored JSON can go stale without any migration, so each record also goes through today's code.
  const userId = sqlite.prepare("select user_id from members where role = 'owner'").pluck().get();
  const call = callerFor(app, { userId, team: 'sample' });
  const reads = [...OPERATIONS.values()].map(({ contract }) => contract).filter(isReadOnly);
  for (const [route, table] of Object.entries(RECORD_TABLES)) {
    const contract = reads.find((read) => routeOf(read).path === `/${route}/{id}`);
    const ids = sqlite.prepare(`select id from ${table}`).pluck().all();
    expect(ids.length, table).toBeGreaterThan(0);
    for (const id of ids) expect(await call(contract, sampleInput(contract, id))).toMatchObject({ id });
  }
});

test('the migrations hold every change to the schema', async () => {
  const latest = readdirSync(SNAPSHOTS)
    .filter((name) => name.endsWith('_snapshot.json'))
    .sort()
    .at(-1);
  const migrated = JSON.parse(readFileSync(join(SNAPSHOTS, latest), 'utf8'));
  const declared = await generateSQLiteDrizzleJson(schema, undefined, 'snake_case');
  expect(await generateSQLiteMigration(migrated, declared)).toEqual([]);
});
