import { describe, expect, test } from 'vitest';
import { listEvents, listInbox, redactText } from '@/lib/contracts/activity';
import { confirmTier } from '@/lib/contracts/tasks/overrides';
import * as progress from '@/lib/contracts/tasks/progress';
import { taskSettings } from '@/lib/contracts/tasks/settings';
import {
  attachTask,
  classifyText,
  createTask,
  getTask,
  listRepositories,
  listTasks,
} from '@/lib/contracts/tasks/tasks';
import { MINUTE } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { block } from './lifecycle';
import { addProcessTime } from './store';

const { completeTask, reportDiff, reportTests, tickItem } = progress;

function setUp() {
  const installation = newInstallation();
  return { ...installation, owner: installation.member('owner'), dev: installation.member('contributor') };
}

const inbox = async (member) => (await member.call(listInbox, {})).items.map(({ title }) => title).join('\n');
const timeline = async (member, id) =>
  (await member.call(listEvents, { subjectId: id })).items.map(({ summary }) => summary).join('\n');

async function tickOwnPart(call, task) {
  for (const { id: item, ticker } of task.brief.checklist) {
    if (ticker === 'anyone') await call(tickItem, { id: task.id, item, note: 'Checked' });
  }
}

describe('finishing', () => {
  test('a LIGHT task is one line in, done, unless tests fail', async () => {
    const { dev } = setUp();
    const { id } = await dev.call(createTask, { text: 'Fix a typo in the footer' });
    await dev.call(reportTests, { id, passed: false });
    await expect(dev.call(completeTask, { id })).rejects.toThrow(/failing tests/);
    await dev.call(reportTests, { id, passed: true });
    expect(await dev.call(completeTask, { id })).toMatchObject({
      tier: 'LIGHT',
      status: 'done',
      summary: null,
    });
  });

  test('a STRICT migration needs a person’s confirmation and a colleague’s review', async () => {
    const { owner, dev } = setUp();
    const task = await dev.agent(createTask, {
      text: 'Write a migration that drops the legacy table',
      start: true,
    });
    const { id } = task;
    await tickOwnPart(dev.agent, task);
    await expect(dev.agent(completeTask, { id })).rejects.toThrow(/\(destructive\).*\(review\)/);
    await expect(dev.agent(tickItem, { id, item: 'destructive' })).rejects.toMatchObject({ status: 403 });
    await expect(dev.call(tickItem, { id, item: 'review' })).rejects.toMatchObject({ status: 403 });
    expect(await inbox(dev)).toMatch(/confirm its migration/);
    expect(await inbox(owner)).toMatch(/colleague’s review/);

    await dev.call(tickItem, { id, item: 'destructive' });
    await owner.call(tickItem, { id, item: 'review' });
    const done = await dev.agent(completeTask, { id, note: 'Dropped *legacy*' });
    expect(done.summary).toMatch(/### Why[^]*legacy table[^]*Dropped \\\*legacy/);
    expect(await inbox(owner)).not.toMatch(/waits/);
  });

  test('an owner who works alone may review their own task, and the record says so', async () => {
    const { owner } = setUp();
    const { id } = await owner.call(createTask, { text: 'Change how passwords are hashed' });
    await owner.call(tickItem, { id, item: 'review' });
    expect(await timeline(owner, id)).toMatch(/on their own task/);
  });

  test('task time leaves out idle gaps and holds the process time', async () => {
    const { dev, pass, within } = setUp();
    const { id } = await dev.call(createTask, { text: 'Fix a typo', start: true });
    await pass(20 * MINUTE);
    within((context) => addProcessTime(context, id, 2 * MINUTE));
    await pass(90 * MINUTE);
    expect(await dev.call(completeTask, { id })).toMatchObject({
      taskMs: 20 * MINUTE,
      processMs: 2 * MINUTE,
    });
  });

  test('the real diff raises the tier and says why', async () => {
    const { dev } = setUp();
    const { id } = await dev.call(createTask, { text: 'Fix a typo' });
    const task = await dev.call(reportDiff, { id, files: [{ path: 'src/cart.ts', lines: 120 }] });
    expect(task).toMatchObject({ tier: 'STANDARD', detectedTier: 'LIGHT', overridden: false });
    expect(await timeline(dev, id)).toMatch(/LIGHT to STANDARD.*120 lines/);
    await expect(dev.call(completeTask, { id })).rejects.toMatchObject({ status: 409 });
  });

  test('only a maintainer lifts an escalated block, also by way of abandoning', async () => {
    const { owner, dev, within } = setUp();
    const { id } = await dev.call(createTask, { text: 'Add a CSV export', start: true });
    within((context) => block(context, id, 'The gates failed twice', { escalated: true }));
    expect(await inbox(owner)).toMatch(/maintainer to reopen/);
    await dev.call(progress.abandonTask, { id });
    await expect(dev.call(progress.reopenTask, { id })).rejects.toMatchObject({ status: 403 });
    expect(await owner.call(progress.reopenTask, { id })).toMatchObject({ status: 'active' });
  });

  test('a team can require a story and a peer review', async () => {
    const { owner, dev } = setUp();
    await owner.call(taskSettings.update, {
      version: 0,
      values: { storyRequiredFor: ['strict'], peerReview: true },
    });
    const held = await dev.call(createTask, { text: 'Change how passwords are hashed', start: true });
    expect(held).toMatchObject({ status: 'open', waitingFor: [{ topic: 'story_required' }] });
    await expect(dev.call(progress.startTask, { id: held.id })).rejects.toThrow(/waits for a story/);
    const typo = await dev.call(createTask, { text: 'Fix a typo' });
    await expect(dev.call(completeTask, { id: typo.id })).rejects.toThrow(/peer_review/);
  });
});

test('an uncertain verdict waits in the inbox until it is confirmed', async () => {
  const { dev } = setUp();
  const { id, requiresConfirmation } = await dev.agent(createTask, { text: 'update something' });
  expect([requiresConfirmation, await inbox(dev)]).toEqual([true, expect.stringMatching(/confirmation/)]);
  expect(await dev.agent(confirmTier, { id })).toMatchObject({ confirmation: 'confirmed', waitingFor: [] });
  expect(await inbox(dev)).toBe('');
});

test('secrets are masked before anything is stored', async () => {
  const { app, dev } = setUp();
  const secret = 'postgres://app:s3cr3tpassw0rd@db.test/shop';
  const task = await dev.call(createTask, { text: `Rotate ${secret}`, skipCompliance: true, reason: secret });
  await dev.call(tickItem, { id: task.id, item: 'tests', note: secret });
  await dev.call(progress.blockTask, { id: task.id, reason: secret });
  expect(app.db.$client.serialize().includes('s3cr3tpassw0rd')).toBe(false);
});

test.each([
  [{ text: '  ' }, 422, /empty/],
  [{ text: 'x'.repeat(50_001) }, 413, /50,001 characters/],
  [{ text: 'Add a filter', compliance: 'light' }, 422, /needs a reason/],
  [{ text: 'Add a filter', verify: 'skip' }, 422, /Only LIGHT and EXEMPT/],
])('a bad request stores nothing (%#)', async (input, status, message) => {
  const { dev } = setUp();
  await expect(dev.call(createTask, input)).rejects.toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
  expect((await dev.call(listTasks, {})).items).toEqual([]);
});

describe('one piece of work is one task', () => {
  const branch = { repository: 'acme/shop', branch: 'export' };

  test('prompts and CI runs on a branch join its task, and the riskier prompt decides', async () => {
    const { dev } = setUp();
    const { id } = await dev.agent(attachTask, { ...branch, text: 'Add a CSV export' });
    const later = await dev.agent(attachTask, { ...branch, text: 'Also change who is authorized to export' });
    const run = await dev.reporter(attachTask, { ...branch, text: 'CSV export', pullRequest: 7 });
    expect([later, run]).toMatchObject([
      { id, created: false, tier: 'STRICT' },
      { id, pullRequest: 7 },
    ]);
    await expect(dev.call(createTask, { ...branch, text: 'Other work' })).rejects.toMatchObject({
      status: 409,
    });
  });

  test('after done, a CI run still joins the task but a prompt starts the next', async () => {
    const { dev } = setUp();
    const { id } = await dev.agent(attachTask, { ...branch, text: 'Fix a typo' });
    await dev.agent(completeTask, { id });
    expect(await dev.reporter(attachTask, { ...branch, text: 'Typo' })).toMatchObject({ id });
    expect(await dev.agent(attachTask, { ...branch, text: 'Add a filter' })).toMatchObject({ created: true });
  });

  test('a conversation’s task follows it from the default branch onto a new one', async () => {
    const { dev } = setUp();
    const prompt = { repository: 'acme/shop', conversation: 'one', text: 'Add a CSV export' };
    const { id } = await dev.agent(attachTask, prompt);
    expect(await dev.agent(attachTask, { ...prompt, conversation: 'two' })).toMatchObject({ created: true });
    expect(await dev.agent(attachTask, { ...prompt, branch: 'export' })).toMatchObject({
      id,
      branch: 'export',
    });
  });

  test('a ticket key joins work to a task, but never across teams', async () => {
    const { dev, member } = setUp();
    const { id } = await dev.call(createTask, { text: 'PAY-12 Add a CSV export' });
    const prompt = { ...branch, branch: 'PAY-12-export', text: 'Add the button' };
    expect(await member('owner', 'Zed', 'other').call(attachTask, prompt)).toMatchObject({ created: true });
    expect(await dev.agent(attachTask, prompt)).toMatchObject({ id });
  });

  test('a branch that is named after a task takes it up', async () => {
    const { dev } = setUp();
    const { id } = await dev.call(createTask, { text: 'Add a CSV export' });
    const prompt = { ...branch, branch: 'feature/t-1-export', text: 'Add the button', start: true };
    expect(await dev.agent(attachTask, prompt)).toMatchObject({
      id,
      status: 'active',
      branch: prompt.branch,
    });
  });

  test('a merge completes the task and records what was left open', async () => {
    const { dev } = setUp();
    const { id } = await dev.call(createTask, { text: 'Add a CSV export' });
    await dev.call(tickItem, { id, item: 'context' });
    await dev.reporter(progress.reportMerge, { id });
    expect(await dev.call(getTask, { id })).toMatchObject({
      status: 'done',
      leftOpenIds: ['impact', 'tests'],
    });
  });
});

describe('the list', () => {
  async function withTasks() {
    const world = setUp();
    for (const text of [
      'Fix the exporter',
      'Fix a typo in the export page',
      'Explain "exports" OR (imports)',
    ]) {
      await world.dev.call(createTask, { text, repository: `acme/${text.length % 2}` });
    }
    await world
      .member('owner', 'Zed', 'other')
      .call(createTask, { text: 'Export secrets', repository: 'zed/x' });
    const ids = async (input) => (await world.dev.call(listTasks, input)).items.map(({ id }) => id);
    return { ...world, ids };
  }

  test('searches by stem, prefix and id, within the filters and the team', async () => {
    const { dev, ids } = await withTasks();
    await dev.call(completeTask, { id: 'T-2' });
    expect(await ids({ q: 'exporting' })).toEqual(['T-3', 'T-2', 'T-1']);
    expect(await ids({ q: 'fixed expo', status: 'unfinished' })).toEqual(['T-1']);
    expect(await ids({ q: 'export', tier: 'light', status: 'done' })).toEqual(['T-2']);
    expect([await ids({ q: 't-1' }), await ids({ q: 'T-4' })]).toEqual([['T-1'], []]);
    expect((await dev.call(listRepositories, {})).items).toEqual([{ name: 'acme/0' }, { name: 'acme/1' }]);
  });

  test.each(['"', 'OR (', 'tags: team*', "'; --", '*', '\0 NEAR(', '-', '^'])(
    'takes %j as text',
    async (q) => {
      const { ids } = await withTasks();
      expect(await ids({ q })).not.toContain('T-4');
    },
  );

  test.each([{}, { q: 'export' }])('pages through %j', async (input) => {
    const { dev, ids } = await withTasks();
    const { nextCursor } = await dev.call(listTasks, { ...input, limit: 2 });
    expect(await ids({ ...input, cursor: nextCursor })).toEqual(['T-1']);
  });

  test('forgets redacted words', async () => {
    const { owner, ids } = await withTasks();
    await owner.call(redactText, { text: 'typo' });
    expect([await ids({ q: 'typo' }), await ids({ q: 'page' })]).toEqual([[], ['T-2']]);
  });
});

test('a large task, which is classified ahead, is masked and judged as any other', async () => {
  const { dev } = setUp();
  const paths = Array.from({ length: 1500 }, (_, index) => `src/auth/rule${index}.ts`);
  const input = { text: `Rotate password=hunter2hunter2. ${'Check each rule. '.repeat(700)}`.trim(), paths };
  const { tier, confidence } = await dev.call(classifyText, input);

  const task = await dev.call(createTask, { ...input, repository: 'shop', branch: 'rules' });
  expect(task).toMatchObject({ tier, confidence, text: expect.not.stringContaining('hunter2') });
  expect(await dev.call(attachTask, { ...input, repository: 'shop', branch: 'rules' })).toMatchObject({
    id: task.id,
    tier,
  });
});
