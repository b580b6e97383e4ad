import { expect, onTestFinished, test, vi } from 'vitest';
import { listEvents } from '@/lib/contracts/activity';
import { startCalibration } from '@/lib/contracts/learning/calibrations';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { getViewer, listMembers, updateTeam } from '@/lib/contracts/teams/teams';
import { createToken, listTokens } from '@/lib/contracts/teams/tokens';
import { on } from '@/lib/platform/audit';
import { newInstallation } from '@/test/installation';
import { OPERATIONS } from './areas';

const rename = { name: 'Renamed', timeZone: 'UTC', architectId: null, productOwnerId: null, version: 1 };

test('a command and its event commit together or not at all', async () => {
  const { app, member } = newInstallation();
  const owner = member('owner');
  app.reactions.push(
    on('team.changed', () => {
      throw new Error('a reaction broke');
    }),
  );

  await expect(owner.call(updateTeam, rename)).rejects.toThrow('a reaction broke');
  expect((await owner.call(getViewer, {})).team.name).toBe('acme');
  expect((await owner.call(listEvents, {})).items.map(({ type }) => type)).toEqual(['member.joined']);
});

test('commands that arrive together share a commit, and one that fails leaves the others whole', async () => {
  const { app, member } = newInstallation();
  const owner = member('owner');
  const announced = [];
  app.listeners.push(({ type, subjectId }) => type === 'task.created' && announced.push(subjectId));
  app.reactions.push(
    on('task.created', (_context, { data }) => {
      if (data.text.includes('broken')) throw new Error('a reaction broke');
    }),
  );

  const texts = ['Add a filter', 'Add a broken export', 'Add a chart'];
  const outcomes = await Promise.allSettled(texts.map((text) => owner.call(createTask, { text })));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  const { items } = await owner.call(listTasks, {});
  expect(items.map(({ text }) => text)).toEqual(['Add a chart', 'Add a filter']);
  expect(announced).toEqual(items.map(({ id }) => id).reverse());
});

test('a failing listener does not fail the operation', async () => {
  const { app, member } = newInstallation();
  app.listeners.push(() => {
    throw new Error('a listener broke');
  });
  expect((await member('owner').call(updateTeam, rename)).name).toBe('Renamed');
});

test('a request sent twice counts once, and its key serves no other request', async () => {
  const owner = newInstallation().member('owner');
  const key = { idempotencyKey: 'one' };

  expect(await owner.call(updateTeam, rename, key)).toEqual(await owner.call(updateTeam, rename, key));
  await expect(owner.call(updateTeam, rename)).rejects.toMatchObject({ status: 409 });
  await expect(owner.call(updateTeam, { ...rename, name: 'Other' }, key)).rejects.toMatchObject({
    status: 422,
  });
});

test('a repeat skips the slow step, whether it comes during the first request or after it', async () => {
  const owner = newInstallation().member('owner');
  const slowStep = vi.spyOn(OPERATIONS.get(startCalibration.name), 'prepare');
  onTestFinished(() => slowStep.mockRestore());
  const send = () => owner.call(startCalibration, {}, { idempotencyKey: 'one' });

  const [first, during] = await Promise.all([send(), send()]);
  expect([during, await send()]).toEqual([first, first]);
  expect(slowStep).toHaveBeenCalledOnce();
});

test('a secret is never stored for a repeated request', async () => {
  const { app, member } = newInstallation();
  const owner = member('owner');
  const make = () => owner.call(createToken, { name: 'laptop', kind: 'agent' }, { idempotencyKey: 'one' });

  const { token } = await make();
  await expect(make()).rejects.toMatchObject({ status: 409 });
  expect((await owner.call(listTokens, {})).items).toHaveLength(1);
  expect(app.db.$client.serialize().includes(token)).toBe(false);
});

test('an answer holds only what its contract names', async () => {
  const { items } = await newInstallation().member('owner').call(listMembers, {});
  expect(items[0]).not.toHaveProperty('userId');
});

test('bad input is refused with a sentence for each field', async () => {
  const owner = newInstallation().member('owner');
  await expect(owner.call(updateTeam, { ...rename, name: ' ', timeZone: 'Mars/Base' })).rejects.toMatchObject(
    {
      status: 422,
      errors: {
        name: 'The name must not be empty.',
        timeZone: expect.stringContaining('is not a time zone'),
      },
    },
  );
});
