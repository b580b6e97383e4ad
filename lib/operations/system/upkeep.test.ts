import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { DAY, MINUTE } from '@/lib/core/time';
import { dataPaths } from '@/lib/platform/data-folder';
import { runDueChores, schedule } from '@/lib/platform/scheduler';
import { backUpNow } from '@/lib/contracts/system/status';
import { newInstallation } from '@/test/installation';
import { listBackups } from './upkeep';

test('the daily backup catches up once after downtime, and seven are kept', async () => {
  const site = newInstallation();
  await runDueChores(site.app);
  await site.pass(5 * DAY);
  await runDueChores(site.app);
  await runDueChores(site.app);
  expect(listBackups(site.app).map(({ name }) => name)).toEqual(['daily-2026-03-07.db']);

  for (let day = 0; day < 8; day++) {
    await site.pass(DAY);
    await runDueChores(site.app);
  }
  expect(listBackups(site.app)).toHaveLength(7);
});

test("the clean-up rotates a large log and deletes none of a team's records", async () => {
  const site = newInstallation();
  const owner = site.member('owner');
  const { logs } = dataPaths(site.app.config.dataFolder);
  await owner.call(createTask, { text: 'Add a filter' });
  await runDueChores(site.app);
  writeFileSync(join(logs, 'plumbline.log'), Buffer.alloc(10 * 1024 * 1024, 'x'));

  await site.pass(400 * DAY);
  await runDueChores(site.app);

  expect(readdirSync(logs)).toContainEqual(expect.stringMatching(/\.log\.gz$/));
  expect((await owner.call(listTasks, {})).items).toHaveLength(1);
});

test('the log holds no token and at most the start of a description', async () => {
  const { app, member } = newInstallation();
  const owner = member('owner');
  const token = owner.token();
  app.log.error(`leaked ${token}`);
  await owner.call(createTask, { text: `Add a filter ${'word '.repeat(50)}TAIL` });

  const log = readFileSync(join(dataPaths(app.config.dataFolder).logs, 'plumbline.log'), 'utf8');
  expect(log).toContain('task.created');
  expect(log).not.toContain(token);
  expect(log).not.toContain('TAIL');
});

test('a job that fails is tried again later, and then happens once', async () => {
  const site = newInstallation();
  site.member('owner');
  const attempts = [];
  site.app.jobs.flaky = ({ now }) => {
    if (attempts.push(now) === 1) throw new Error('not yet');
  };
  site.within((context) => schedule(context, 'flaky', 'S-1', context.now));
  for (let minute = 0; minute < 5; minute++) await site.pass(MINUTE);
  expect(attempts).toEqual(['2026-03-02T09:01:00.000Z', '2026-03-02T09:02:00.000Z']);
});

test('two backups asked for on one day are both kept', async () => {
  const site = newInstallation();
  const administrator = site.member('owner');
  await administrator.call(backUpNow, {});
  await site.pass(1000);
  await administrator.call(backUpNow, {});
  expect(listBackups(site.app)).toHaveLength(2);
});
