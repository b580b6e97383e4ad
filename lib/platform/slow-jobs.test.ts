import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { jobs } from '@/db/schema';
import { HOUR, MINUTE, SECOND } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { schedule } from './scheduler';
import { RetryLater, slowJob, SlowJobRunner } from './slow-jobs';

function withJob(work, overrides = {}) {
  const installation = newInstallation();
  installation.member('owner');
  const { app, within, now } = installation;
  const [applied, givenUp] = [[], []];
  app.jobs.slow = slowJob({
    work,
    apply: ({ db }, subjectId, result) => applied.push([subjectId, result, db.$client.inTransaction]),
    attempts: 3,
    giveUp: (_context, subjectId, error) => givenUp.push([subjectId, error.message]),
    ...overrides,
  });
  const ask = (subjectId, kind = 'slow') => within((context) => schedule(context, kind, subjectId, now()));
  return {
    ...installation,
    applied,
    givenUp,
    ask,
    stored: () =>
      app.db
        .select()
        .from(jobs)
        .all()
        .filter(({ kind }) => kind === 'slow'),
  };
}

const untilStopped = (_context, _subjectId, signal) =>
  once(signal, 'abort').then(() => signal.throwIfAborted());

test('the slow step runs outside a transaction, and its result is applied once inside one', async () => {
  const { ask, pass, applied, stored } = withJob(async ({ db }) => db.$client.inTransaction);
  ask('a');
  await pass(0);
  await pass(HOUR);
  expect(applied).toEqual([['a', false, true]]);
  expect(stored()).toEqual([]);
});

test('a failure is tried again, no sooner than the other side asked, and given up in the end', async () => {
  const work = vi.fn().mockRejectedValue(new RetryLater('busy', MINUTE));
  const { ask, pass, givenUp, stored } = withJob(work);
  ask('a');
  await pass(0);
  await pass(59 * SECOND);
  expect(work).toHaveBeenCalledTimes(1);
  await pass(SECOND);
  await pass(MINUTE);
  expect(work).toHaveBeenCalledTimes(3);
  expect(givenUp).toEqual([['a', 'busy']]);
  expect(stored()).toEqual([]);
});

test('a job stays stored when applying it fails', async () => {
  const apply = vi.fn().mockImplementationOnce(() => {
    throw new Error('broke');
  });
  const { ask, pass, stored } = withJob(async () => 1, { apply });
  ask('a');
  await pass(0);
  expect(stored()).toHaveLength(1);
  await pass(MINUTE);
  expect([apply.mock.calls.length, stored()]).toEqual([2, []]);
});

test('a job asked for again while it runs is run once more, never twice at a time', async () => {
  let calls = 0;
  const { ask, pass, applied } = withJob(async () => {
    if (++calls === 1) ask('a');
    return calls;
  });
  ask('a');
  await pass(0);
  expect(applied.map(([, result]) => result)).toEqual([1, 2]);
});

test('jobs that hang hold up neither another kind nor a stop, and stay stored', async () => {
  const { app, ask, stored, givenUp } = withJob(untilStopped, { attempts: 1 });
  const apply = vi.fn();
  app.jobs.other = slowJob({ work: async () => 1, apply, attempts: 1, giveUp() {} });
  for (const subjectId of 'abcdefgh') ask(subjectId);
  ask('z', 'other');

  const runner = new SlowJobRunner(app);
  runner.startDue();
  await vi.waitFor(() => expect(apply).toHaveBeenCalledOnce());
  await runner.stop();
  expect([stored().length, givenUp]).toEqual([8, []]);
});

test('a job survives a kill in the middle of its slow step', async () => {
  const { app, ask, pass, applied, now } = withJob(async () => 'done');
  ask('a');
  const script = `
    import { openDatabase } from './db/open.ts';
    import { SlowJobRunner } from './lib/platform/slow-jobs.ts';
    const work = () => new Promise(() => setInterval(() => console.log('working'), 10));
    const db = openDatabase(${JSON.stringify(app.db.$client.name)});
    new SlowJobRunner({ db, clock: () => '${now()}', jobs: { slow: { work } } }).startDue();`;
  const server = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(server.stdout, 'data');
  server.kill('SIGKILL');
  await once(server, 'exit');

  await pass(5 * SECOND);
  expect(applied).toEqual([['a', 'done', true]]);
});
