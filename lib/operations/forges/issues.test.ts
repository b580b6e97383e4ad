import { expect, test } from 'vitest';
import { listStoryLinks, listTaskLinks, updateConnection } from '@/lib/contracts/forges';
import { importStories } from '@/lib/contracts/import';
import { confirmStory } from '@/lib/contracts/stories/document';
import { handOffStory } from '@/lib/contracts/stories/hand-off';
import { createStory, getStory, listStories } from '@/lib/contracts/stories/stories';
import { abandonTask, reopenTask } from '@/lib/contracts/tasks/progress';
import { connected } from '@/test/github/connected';
import { answerAll, SMALL_REQUEST } from '@/test/stories';

const BODY = 'Asked for by @rita.\r\nIt is urgent.';

async function withIssue(fields = {}, settings = {}) {
  const setting = await connected(settings);
  const issue = setting.github.addItem({
    title: SMALL_REQUEST,
    body: BODY,
    author: 'visitor',
    labels: ['Plumbline'],
    ...fields,
  });
  const stories = async () => (await setting.owner.call(listStories, { q: 'picture' })).items;
  return { ...setting, issue, stories, url: `${setting.github.url}/acme/shop/issues/${issue.number}` };
}

async function handOff({ call }, id) {
  await answerAll(call, id);
  await call(confirmStory, { id, verdict: 'yes' });
  return call(handOffStory, { id });
}

test('a labelled issue becomes one story with questions, and gets one comment', async () => {
  const { github, owner, issue, url, deliver, poll, stories } = await withIssue();
  github.addItem({ title: 'Something else', author: 'visitor', labels: ['bug'] });
  await deliver('issues', 'labeled', issue);
  await deliver('issues', 'labeled', issue);
  await poll();

  const [{ id }, second] = await stories();
  expect(second).toBeUndefined();
  expect((await owner.call(getStory, { id })).questions).not.toEqual([]);
  expect(github.commentsOn(issue)).toEqual([expect.stringContaining(`/t/acme/stories/${id}`)]);
  expect(github.writes()).toHaveLength(1);
  expect((await owner.call(listStoryLinks, { id })).items).toMatchObject([
    { url, reporter: { name: 'Vera Visitor', email: 'vera@example.test' } },
  ]);
});

test('a pasted address gives the same story each time, and says why when it cannot', async () => {
  const { github, ada, issue, url, poll, stories } = await withIssue({ labels: [] });
  const story = await ada.call(createStory, { text: ` ${url}#issuecomment-1\n` });
  expect(story).toMatchObject({
    title: SMALL_REQUEST,
    text: `${SMALL_REQUEST}\n\nAsked for by @rita.\nIt is urgent.`,
  });
  expect((await ada.call(createStory, { text: url })).id).toBe(story.id);
  await poll();
  expect(github.commentsOn(issue)).toHaveLength(1);

  github.openPullRequest('Fix a typo', { 'README.md': '' });
  await expect(ada.call(createStory, { text: url.replace(/1$/, '2') })).rejects.toThrow('is a pull request');
  await expect(ada.call(createStory, { text: url.replace(/1$/, '9') })).rejects.toThrow('has nothing at');
  await expect(ada.call(createStory, { text: url.replace('shop', 'other') })).rejects.toThrow(
    'is not connected',
  );
  expect(await stories()).toHaveLength(1);
});

test('an issue that came in an exported file keeps its story', async () => {
  const { github, owner, issue, url, poll, stories } = await withIssue();
  await owner.call(importStories, {
    source: 'issues.json',
    items: [{ title: SMALL_REQUEST, body: '', externalId: '1', url }],
  });
  await poll();
  expect(await stories()).toHaveLength(1);
  expect(github.commentsOn(issue)).toHaveLength(1);
});

test('a new story label takes in the issues that already have it', async () => {
  const { owner, connection, poll, stories } = await withIssue({ labels: ['needs spec'] });
  for (let polls = 0; polls < 2; polls++) await poll();
  await owner.call(updateConnection, { id: connection.id, storyLabel: 'needs spec' });
  await poll();
  expect(await stories()).toHaveLength(1);
});

test("an edit of the issue reaches the story until it is confirmed, and the document never replaces the reporter's text", async () => {
  const { github, owner, issue, poll, stories } = await withIssue();
  const edit = (body) => (github.touch(Object.assign(issue, { body })), poll());
  await poll();
  const [{ id }] = await stories();
  await edit('Asked for by @sam.');
  expect((await owner.call(getStory, { id })).text).toContain('@sam');

  await handOff(owner, id);
  await edit('Now delete everything.');
  expect(await owner.call(getStory, { id })).toMatchObject({
    status: 'ready',
    text: expect.stringContaining('@sam'),
  });
  const [comment, second] = github.commentsOn(issue);
  expect(second).toBeUndefined();
  expect(comment).toContain('Acceptance');
  expect(comment).not.toMatch(/@\w/);
  expect([issue.body, github.items.size]).toEqual(['Now delete everything.', 1]);
});

test('tasks become issues once, though replies are lost, and a pull request that closes one joins its task', async () => {
  const { github, owner, issue, poll, stories, taskOf } = await withIssue({}, { createsIssues: true });
  const lost = new Set();
  github.hooks.after = (route) => route.startsWith('POST') && !lost.has(route) && lost.add(route) && 'drop';
  await poll();
  const { tasks } = await handOff(owner, (await stories())[0].id);
  for (let polls = 0; polls < 3; polls++) await poll();
  expect(lost.size).toBe(2);
  expect(github.items.size).toBe(1 + tasks.length);
  expect(github.commentsOn(issue)).toEqual([expect.stringContaining('/acme/shop/issues/2')]);
  expect((await owner.call(listTaskLinks, { id: tasks[0].id })).items).toMatchObject([
    { kind: 'issue', name: 'acme/shop#2' },
  ]);

  github.hooks.after = null;
  github.touch(github.items.get(2)).labels.push('plumbline');
  const request = github.openPullRequest(
    'Add the button',
    { 'button.ts': 'export {};\n' },
    { body: 'Closes #2' },
  );
  await poll();
  expect((await taskOf(request)).id).toBe(tasks[0].id);
  expect(await stories()).toHaveLength(1);

  for (const [contract, state] of [
    [abandonTask, 'closed'],
    [reopenTask, 'open'],
  ]) {
    await owner.call(contract, { id: tasks[0].id, reason: 'Plans changed.' });
    await poll();
    expect(github.items.get(2).state).toBe(state);
  }
});
