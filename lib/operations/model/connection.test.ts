import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  connectModel,
  disconnectModel,
  getModel,
  previewModelRequest,
  testModel,
} from '@/lib/contracts/model/connection';
import { askModelAgain } from '@/lib/contracts/model/proposals';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { DAY, MINUTE } from '@/lib/core/time';
import { dataPaths } from '@/lib/platform/data-folder';
import { FAILURES, says, UNSURE } from '@/test/model';
import { teamWithModel } from '@/test/model-team';

test('the key reaches the model, and is in neither the database, an answer nor an export', async () => {
  const { app, owner, model } = await teamWithModel();
  expect(await owner.call(testModel, {})).toMatchObject({
    worked: true,
    message: expect.stringContaining('should be STRICT'),
  });
  expect(model.requests).toMatchObject([
    { path: '/v1/chat/completions', headers: { authorization: 'Bearer placeholder-key' } },
  ]);

  const state = await owner.call(getModel, {});
  expect(state).toMatchObject({ connection: { hasKey: true }, tokensThisMonth: 100 });
  expect(JSON.stringify(state)).not.toMatch(/placeholder-key|encrypted/);
  expect(app.db.$client.serialize().includes('placeholder-key')).toBe(false);
  expect([...(await owner.call(exportTeam, {})).content].join('')).not.toContain('encryptedKey');
});

test('a stored key stays for its own service, and never follows the address to another', async () => {
  const { owner, model } = await teamWithModel();
  const change = (settings) => owner.call(connectModel, { ...model.settings, key: undefined, ...settings });
  expect((await change({ model: 'larger' })).connection.hasKey).toBe(true);
  await expect(change({ url: 'http://127.0.0.1:1/v1' })).rejects.toThrow('enter the key again');
  await expect(change({ version: 1 })).rejects.toMatchObject({ status: 409 });
  expect((await change({ key: '' })).connection.hasKey).toBe(false);
});

test('a database restored without its encryption key says so, and sends nothing', async () => {
  const { app, owner, model, task, proposals } = await teamWithModel();
  rmSync(dataPaths(app.config.dataFolder).encryptionKey);
  expect((await owner.call(getModel, {})).connection.keyProblem).toContain('another encryption key');
  expect((await proposals((await task()).id))[0].failure).toContain('Enter it again');
  expect(model.requests).toEqual([]);
});

test('a private address is refused until the administrator allows it', async () => {
  const { owner, model } = await teamWithModel({}, {});
  expect(await owner.call(testModel, {})).toEqual({
    worked: false,
    message: expect.stringContaining('127.0.0.1 is a private address'),
  });
  expect(model.requests).toEqual([]);
});

test('nothing is sent for a job that is off, or after disconnecting', async () => {
  const { owner, model, task, pass } = await teamWithModel({ jobs: ['analyst'] });
  await task();
  await owner.call(connectModel, model.settings);
  await owner.call(createTask, { text: UNSURE });
  await owner.call(disconnectModel, {});
  await pass(0);
  expect(model.requests).toEqual([]);
});

test('the preview is exactly what is sent, with secrets masked', async () => {
  const { owner, model, task } = await teamWithModel();
  const { id } = await task({ paths: [`token=${'a1'.repeat(12)}`] });
  const { instructions, input } = await owner.call(previewModelRequest, { kind: 'tier', subjectId: id });
  expect(model.requests[0].body.messages.map(({ content }) => content)).toEqual([instructions, input]);
  expect(model.requests[0].input.paths).toEqual(['token=[masked]']);
});

test('the same input is paid for once, whether it comes together or later', async () => {
  const { owner, model, task, proposals } = await teamWithModel();
  model.replies.tier = says('STRICT');
  await owner.call(createTask, { text: UNSURE });
  await task();
  const later = await task();
  expect(later.tier).toBe('STRICT');
  expect(model.requests).toHaveLength(1);
  expect(await proposals(later.id)).toMatchObject([
    {
      model: 'scripted',
      tokens: 0,
      promptVersion: expect.stringMatching(/^\w{8}$/),
      inputHash: expect.stringMatching(/^\w{64}$/),
    },
  ]);
  expect((await owner.call(getModel, {})).tokensThisMonth).toBe(100);
});

test.each(Object.entries(FAILURES))(
  '%s leaves the result of the rules and a notice, and can be asked again',
  async (way, notice) => {
    const { owner, model, task, pass, proposals } = await teamWithModel({
      timeoutSeconds: way === 'hang' ? 1 : 60,
    });
    model.replies.tier = way;
    const { id } = await task();
    await pass(MINUTE);
    await pass(MINUTE);
    const [failed] = await proposals(id);
    expect(failed).toMatchObject({ said: null, current: true, failure: expect.stringContaining(notice) });
    expect(model.requests).toHaveLength(way === 'busy' ? 3 : 1);
    expect((await owner.call(getTask, { id })).tier).toBe('STANDARD');

    model.replies.tier = says('STRICT');
    await owner.call(connectModel, model.settings);
    await owner.call(askModelAgain, { id: failed.id });
    await pass(0);
    expect((await proposals(id)).map(({ current }) => current)).toEqual([true, false]);
    expect((await owner.call(getTask, { id })).tier).toBe('STRICT');
  },
);

test('a spent budget stops the calls until the next month', async () => {
  const { owner, model, task, pass, proposals } = await teamWithModel();
  for (let turn = 0; turn < 20; turn++) await owner.call(testModel, {});
  await owner.call(connectModel, { ...model.settings, monthlyTokens: 2000 });
  expect((await proposals((await task()).id))[0].failure).toBe(
    'This month’s budget of 2,000 tokens is spent.',
  );
  expect(model.requests).toHaveLength(20);
  await pass(31 * DAY);
  expect((await proposals((await task()).id))[0].failure).toBeNull();
});
