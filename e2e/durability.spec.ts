import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { Sqlite } from '@/db/sqlite';
import { seededRandom } from '@/lib/core/random';
import { addOwner, plumbline, scratchFolder, startServer } from './support/processes';

const KILLS = 10;
const WRITERS = 8;

let folder;
test.beforeEach(() => (folder = scratchFolder()));
test.afterEach(() => folder.remove());

/** Writes from several clients until stopped or cut off, and notes each write that was acknowledged. */
function startWriting(url, token, acknowledged: Map<string, string>) {
  let stopped = false;
  const writers = Array.from({ length: WRITERS }, async () => {
    while (!stopped) {
      const text = `Add filter ${crypto.randomUUID().slice(0, 8)}`;
      const request = {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify({ text }),
      };
      const task = await fetch(`${url}/api/v1/tasks`, request)
        .then((response) => response.json())
        .catch(() => null);
      if (!task) return;
      expect(task.text).toBe(text);
      acknowledged.set(task.id, text);
    }
  });
  return () => {
    stopped = true;
    return Promise.all(writers);
  };
}

function inspect(data) {
  const sqlite = new Sqlite(join(data, 'plumbline.db'));
  const found = {
    integrity: sqlite.pragma('integrity_check', { simple: true }),
    tasks: new Map(sqlite.prepare('select id, text from tasks order by number').raw().all()),
    audited: sqlite
      .prepare("select subject_id from events where type = 'task.created' order by number")
      .pluck()
      .all(),
  };
  sqlite.close();
  return found;
}

function expectWhole(data, acknowledged) {
  const { integrity, tasks, audited } = inspect(data);
  expect(integrity).toBe('ok');
  expect([...acknowledged].filter(([id, text]) => tasks.get(id) !== text)).toEqual([]);
  expect(audited).toEqual([...tasks.keys()]);
}

test('every acknowledged write survives SIGKILL', async () => {
  const token = await addOwner(folder.path);
  const acknowledged = new Map();
  const random = seededRandom(7);
  for (let kill = 0; kill < KILLS; kill++) {
    const server = await startServer(folder.path);
    const before = acknowledged.size;
    const stop = startWriting(server.url, token, acknowledged);
    await expect.poll(() => acknowledged.size).toBeGreaterThan(before + WRITERS);
    await sleep(random() * 200);
    await server.stop('SIGKILL');
    await stop();
    expectWhole(folder.path, acknowledged);
  }
});

test('a backup taken under load restores whole, and only once the server has stopped', async () => {
  const [data, elsewhere, file] = ['data', 'elsewhere', 'backup.db'].map((name) => join(folder.path, name));
  const token = await addOwner(data);
  const server = await startServer(data);
  const acknowledged = new Map();
  const stop = startWriting(server.url, token, acknowledged);
  await expect.poll(() => acknowledged.size).toBeGreaterThan(50);

  const beforeBackup = new Map(acknowledged);
  expect((await plumbline(['backup', file, '--data', data])).exitCode).toBe(0);
  const refused = await plumbline(['restore', file, '--data', data]);
  expect([refused.exitCode, refused.stderr]).toEqual([
    2,
    expect.stringContaining(`the server at ${server.url}`),
  ]);
  await stop();
  expectWhole(data, acknowledged);
  expect((await plumbline(['restore', file, '--data', elsewhere])).exitCode).toBe(0);
  expectWhole(elsewhere, beforeBackup);

  await server.stop();
  const { previous } = JSON.parse((await plumbline(['restore', file, '--data', data, '--json'])).stdout);
  expectWhole(data, beforeBackup);
  copyFileSync(previous, join(elsewhere, 'plumbline.db'));
  expectWhole(elsewhere, acknowledged);
});

test('a second server is refused, and a backup replaces no file unasked', async () => {
  const server = await startServer(folder.path);
  const second = await plumbline(['serve', '--port', '0', '--data', folder.path]);
  expect([second.exitCode, second.stderr]).toEqual([
    2,
    expect.stringContaining(`${server.url} (process ${server.pid})`),
  ]);

  const notes = join(folder.path, 'notes.txt');
  writeFileSync(notes, 'mine');
  expect((await plumbline(['backup', notes, '--data', folder.path])).stderr).toContain('--force');
  expect(readFileSync(notes, 'utf8')).toBe('mine');
  expect((await plumbline(['backup', notes, '--data', folder.path, '--force'])).exitCode).toBe(0);
  await server.stop();
});
