import { Sqlite } from '@/db/sqlite';
import { expect, test, vi } from 'vitest';
import { httpCaller } from '@/lib/client/http';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { MINUTE } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { UnchangedAnswers } from './unchanged';

test('a question is read again only after a write, or when time has passed', async () => {
  const site = newInstallation();
  const unchanged = new UnchangedAnswers(site.app);
  const read = vi.fn(async () => ({}));
  const readsAfter = async (change) => {
    await change();
    for (let poll = 0; poll < 3; poll++) await unchanged.answer('the same', read);
    return read.mock.calls.length;
  };
  expect(await readsAfter(() => {})).toBe(1);
  expect(await readsAfter(() => site.member('owner'))).toBe(2);
  expect(await readsAfter(() => site.pass(MINUTE))).toBe(3);
});

test("a poll shows each write, never another caller's answer, and ends with a token that another process revokes", async () => {
  const site = newInstallation();
  const url = await site.serve();
  const [ours, theirs] = ['acme', 'other'].map((team) =>
    httpCaller({ url, token: site.member('owner', 'Owner', team).token() }),
  );
  expect((await ours(listTasks, {})).items).toEqual([]);
  await ours(createTask, { text: 'Add a filter' });
  expect((await ours(listTasks, {})).items).toHaveLength(1);
  expect((await theirs(listTasks, {})).items).toEqual([]);

  new Sqlite(site.app.db.$client.name).exec('update tokens set revoked_at = created_at').close();
  await expect(ours(listTasks, {})).rejects.toThrow('revoked');
});
