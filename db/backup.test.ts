import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sqlite } from '@/db/sqlite';
import { expect, test } from 'vitest';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { createInvitation, listInvitations, revokeInvitation } from '@/lib/contracts/teams/invitations';
import { deactivateMember } from '@/lib/contracts/teams/teams';
import { createToken, revokeToken } from '@/lib/contracts/teams/tokens';
import { callerFor } from '@/lib/operations/executor';
import { resetPassword } from '@/lib/operations/teams';
import { passwordHashOf, userByEmail } from '@/lib/platform/auth/accounts';
import { newInstallation, temporaryFolder } from '@/test/installation';
import { backUp, restore } from './backup';
import { formatVersion, knownMigrations, migrate } from './migrate';
import { openDatabase } from './open';

async function backedUp() {
  const site = newInstallation();
  const owner = site.member('owner');
  const folder = temporaryFolder();
  const [database, file, previous] = [
    site.app.db.$client.name,
    join(folder, 'backup.db'),
    join(folder, 'previous.db'),
  ];
  await owner.call(createTask, { text: 'Add the first filter' });
  await backUp(database, file);
  await owner.call(createTask, { text: 'Add the second filter' });
  const texts = async () => (await owner.call(listTasks, {})).items.map(({ text }) => text);
  return { folder, database, file, previous, texts };
}

const countTasks = (file) => {
  const client = new Sqlite(file);
  const count = client.prepare('select count(*) from tasks').pluck().get();
  client.close();
  return count;
};

const edit = (change) => (file) => {
  const client = new Sqlite(file);
  change(client);
  client.close();
};

test('a restore keeps what it replaced', async () => {
  const { database, file, previous, texts } = await backedUp();
  await restore(file, database, previous);
  expect(await texts()).toEqual(['Add the first filter']);
  expect(countTasks(previous)).toBe(2);
});

test('a restore issues no id twice, and undoes no revocation or change of password', async () => {
  const site = newInstallation();
  const [owner, leaver] = [site.member('owner'), site.member('contributor')];
  const [database, file] = [site.app.db.$client.name, join(temporaryFolder(), 'backup.db')];
  const token = await owner.call(createToken, { kind: 'personal', name: 'Laptop' });
  const invitation = await owner.call(createInvitation, { role: 'owner' });
  resetPassword(site.app, owner.email, 'the old hash');
  await backUp(database, file);

  await owner.call(createTask, { text: 'Add a filter' });
  await owner.call(revokeToken, { id: token.id });
  await owner.call(revokeInvitation, { id: invitation.id });
  await owner.call(deactivateMember, { id: leaver.id });
  resetPassword(site.app, owner.email, 'the new hash');
  expect(await restore(file, database, `${file}.previous`)).toEqual({ carriedOver: true });

  expect((await owner.call(listTasks, {})).items).toEqual([]);
  expect((await owner.call(createTask, { text: 'Add another filter' })).id).toBe('T-2');
  await expect(callerFor(site.app, { token: token.token })(listTasks, {})).rejects.toThrow('revoked');
  await expect(leaver.call(listTasks, {})).rejects.toThrow();
  expect((await owner.call(listInvitations, {})).items).toEqual([]);
  expect(passwordHashOf(site.app.db, userByEmail(site.app.db, owner.email))).toBe('the new hash');
});

test('a restore replaces a database that can no longer be read', async () => {
  const { folder, file, previous } = await backedUp();
  const wreck = join(folder, 'wreck.db');
  writeFileSync(wreck, 'not a database any more'.repeat(100));
  expect(await restore(file, wreck, previous)).toEqual({ carriedOver: false });
  expect(countTasks(wreck)).toBe(1);
  expect(readFileSync(previous, 'utf8')).toContain('not a database');
});

test.each([
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 50_000)), 'damaged'],
  [
    'one letter changed',
    (file) =>
      writeFileSync(file, readFileSync(file, 'latin1').replace('first filter', 'worst filter'), 'latin1'),
    'checksum',
  ],
  ['no database', (file) => writeFileSync(file, 'hello '.repeat(500)), 'no backup at all'],
  ['empty', (file) => writeFileSync(file, ''), 'not a Plumbline backup'],
  ['from a newer version', edit((client) => client.pragma('user_version = 999')), 'newer version'],
])('a backup that is %s is refused, and nothing changes', async (_name, damage, cause) => {
  const { database, file, previous, texts } = await backedUp();
  damage(file);
  const before = readFileSync(file);
  await expect(restore(file, database, previous)).rejects.toThrow(cause);
  expect(await texts()).toHaveLength(2);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a database from a newer version is refused untouched', async () => {
  const { folder, file } = await backedUp();
  edit((client) => client.pragma('user_version = 999'))(file);
  const before = readFileSync(file);
  expect(() => openDatabase(file, folder)).toThrow('newer version');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('an upgrade backs up first, and is undone if it would orphan rows', async () => {
  const { folder, file } = await backedUp();
  const client = new Sqlite(file);
  const upgradeWith = (statement) => migrate(client, folder, [...knownMigrations(), { sql: [statement] }]);

  expect(() => upgradeWith('delete from members')).toThrow('was undone');
  expect(formatVersion(client)).toBe(knownMigrations().length);
  upgradeWith('alter table tasks add column extra text');
  expect(formatVersion(client)).toBe(knownMigrations().length + 1);
  const copy = readdirSync(folder).find((name) => name.startsWith('before-upgrade'));
  expect(countTasks(join(folder, copy))).toBe(1);
  client.close();
});
