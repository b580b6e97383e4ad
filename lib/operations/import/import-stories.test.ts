import { expect, it } from 'vitest';
import { sendBacklog } from '@/lib/client/import';
import { importStories, previewImport } from '@/lib/contracts/import';
import { editStory, getStory, listStories } from '@/lib/contracts/stories/stories';
import { readBacklog } from '@/lib/core/import/read';
import { newInstallation } from '@/test/installation';

function setUp(environment = {}) {
  const { call } = newInstallation(environment).member('contributor');
  const send = async (fileName, content, ifUnlike?) =>
    sendBacklog(
      await readBacklog(Buffer.from(content), { fileName }),
      fileName,
      (input) => call(importStories, input),
      () => {},
      () => ifUnlike,
    );
  return { call, send };
}

it('imports more stories than may be active, unstarted and with their dates', async () => {
  const { call, send } = setUp();
  const rows = Array.from({ length: 60 }, (_, index) => `Export report ${index},31.01.2026`);
  expect(await send('a.csv', ['Title,Created', ...rows].join('\n'))).toMatchObject({ created: 60 });
  const { items } = await call(listStories, { limit: 100 });
  expect(items).toHaveLength(60);
  expect(items[0]).toMatchObject({ status: 'unstarted', createdAt: '2026-01-31T00:00:00.000Z' });
});

it.each([
  ['a key', 'Issue key,Summary\nAPP-1,Pay\nAPP-2,Ship', 'Issue key,Summary\nAPP-2,Ship\nAPP-1,Pay by card'],
  ['a row number', 'ID,Title\n1,Pay\n2,Ship', 'ID,Title\n1,Pay by card\n2,Ship'],
  ['a title', 'Title,Description\nTest,Pay\nTest,Ship', 'Title,Description\nTest,Pay by card\nTest,Ship'],
])('updates what it finds again by %s', async (_, first, second) => {
  const { call, send } = setUp();
  await send('backlog.csv', first);
  expect(await send('backlog (1).csv', second)).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
  expect((await call(getStory, { id: 'S-1' })).text).toContain('Pay by card');
});

it('keeps apart strangers that share a number', async () => {
  const { send } = setUp();
  const issue = (repository, title) =>
    JSON.stringify([{ number: 1, title, html_url: `https://example.com/${repository}/issues/1` }]);
  await send('issues.json', issue('shop', 'Pay'));
  expect(await send('issues.json', issue('blog', 'Write'))).toMatchObject({ created: 1 });
  await send('shop.csv', 'ID,Title\n1,Ship');
  expect(await send('blog.csv', 'ID,Title\n1,Comment')).toMatchObject({ created: 1 });
});

it("asks before another project's backlog.csv replaces anything", async () => {
  const { call, send } = setUp();
  const [shop, blog] = ['ID,Title\n1,Add a checkout page', 'ID,Title\n1,Add a comments page'];
  await send('backlog.csv', shop);
  const items = ['Add a checkout page with cards', 'Add a comments page'].map((title) => ({
    title,
    externalId: '1',
  }));
  expect((await call(previewImport, { source: 'backlog', items })).replacements).toMatchObject([
    { index: 0, storyId: 'S-1', text: 'Add a checkout page', unlike: false },
    { index: 1, storyId: 'S-1', unlike: true },
  ]);
  expect(await send('backlog.csv', blog)).toMatchObject({ updated: 0, unlike: 1, skipped: [{ row: 2 }] });
  expect(await send('backlog.csv', blog, 'add')).toMatchObject({ created: 1 });
  for (const file of [shop, blog]) expect(await send('backlog.csv', file)).toMatchObject({ unchanged: 1 });
  expect(await send('backlog.csv', `${blog} for guests`)).toMatchObject({
    updated: 1,
    stories: [{ id: 'S-2' }],
  });
  expect((await call(getStory, { id: 'S-1' })).text).toBe('Add a checkout page');
  expect(await send('backlog.csv', 'ID,Title\n1,Ship', 'replace')).toMatchObject({ updated: 1 });
});

it('does not overwrite an edit made here', async () => {
  const { call, send } = setUp();
  await send('a.csv', 'ID,Title\n1,Pay');
  await call(editStory, { id: 'S-1', text: 'Pay by invoice' });
  expect((await send('a.csv', 'ID,Title\n1,Pay by card')).skipped).toEqual([
    { row: 2, reason: expect.stringContaining('edited here') },
  ]);
  expect((await call(getStory, { id: 'S-1' })).text).toBe('Pay by invoice');
});

it("skips a row over the server's limit and imports the rest", async () => {
  const { send } = setUp({ PLUMBLINE_LIMIT_TEXT_LENGTH: '10' });
  expect(await send('a.txt', 'Pay by credit card\nShip')).toMatchObject({
    created: 1,
    skipped: [{ row: 1 }],
  });
});
