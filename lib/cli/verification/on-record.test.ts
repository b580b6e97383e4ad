import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { savePacket } from '@/lib/contracts/verification/packets';
import { Problem } from '@/lib/core/problem';
import { newInstallation } from '@/test/installation';
import { sampleSpec, sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { verifyOnRecord } from './on-record';

async function setUp() {
  const worker = newInstallation().member('contributor');
  const repository = new TestRepository({ 'src/cart.ts': sourceLines(5) });
  onTestFinished(() => repository.remove());
  const task = { text: 'Cap the cart', forceStrict: true, repository: 'work', branch: 'work' };
  const { id } = await worker.call(createTask, task);
  const spec = `.plumbline/tasks/${id}/spec.md`;
  repository.write({
    'src/cart.ts': sourceLines(6),
    [spec]: sampleSpec(),
    [`.plumbline/tasks/${id}/evidence.md`]: 'A1: PASS src/cart.ts:6',
  });
  const run = async (call, options) => (await verifyOnRecord({ cwd: repository.root, call, ...options }))[0];
  return { id, spec, worker, repository, run };
}

it('records a run from CI with a token that can only report', async () => {
  const { id, worker, run } = await setUp();
  expect(await run(worker.reporter, { pullRequestApproved: true })).toMatchObject({
    tier: 'STRICT',
    outcome: 'passed',
    url: expect.stringContaining(id),
  });
});

it('brings an amendment from the server into a spec.md that nobody edited', async () => {
  const { id, spec, worker, repository, run } = await setUp();
  await run(worker.agent);
  await worker.call(savePacket, {
    id,
    spec: sampleSpec({ fileScope: ['src/**'] }),
    reason: 'It needs a helper',
  });
  repository.write({ 'src/helper.ts': 'new' });
  expect(await run(worker.agent)).toMatchObject({ passed: true });
  expect(readFileSync(repository.path(spec), 'utf8')).toContain('src/**');
});

it('holds to the frozen packet while the server is down, and refuses to submit', async () => {
  const { spec, worker, repository, run } = await setUp();
  const down = () => Promise.reject(new Problem('unavailable', 'Cannot reach the server.'));
  await run(worker.agent);
  repository.write({ [spec]: sampleSpec({ fileScope: ['**'] }) });
  expect(await run(down)).toMatchObject({ outcome: 'gates_failed', url: null });
  await expect(run(down, { submit: true })).rejects.toThrow('Cannot reach the server');
  await expect(run(undefined, { amend: 'Unseen' })).rejects.toThrow('is on a server');
});

it('says what it could not read, and does not fail a submission that was recorded', async () => {
  const { worker, run } = await setUp();
  const said = [];
  let recorded = false;
  const flaky = (contract, ...rest) => {
    if (recorded || contract.name === 'tasks.policy')
      return Promise.reject(new Problem('unavailable', 'Down.'));
    recorded = contract.name === 'verification.record';
    return worker.agent(contract, ...rest);
  };
  expect(await run(flaky, { submit: true, onProgress: (message) => said.push(message) })).toMatchObject({
    passed: true,
  });
  expect(said).toEqual([
    expect.stringContaining('rules could not be read'),
    expect.stringContaining('is recorded'),
  ]);
});

it('keeps the reviewer command’s BLOCK standing with no server', async () => {
  const settings = { verify: { reviewer: ['sh', '-c', 'grep -q value7 && echo APPROVE || echo BLOCK'] } };
  const repository = new TestRepository({
    'src/cart.ts': sourceLines(5),
    'plumbline.yaml': JSON.stringify(settings),
  });
  onTestFinished(() => repository.remove());
  const run = async (lines, gatesOnly) => {
    const cwd = repository.write({ 'src/cart.ts': sourceLines(lines) }).root;
    return (await verifyOnRecord({ cwd, tier: 'STRICT', gatesOnly }))[0].outcome;
  };
  expect([await run(6), await run(8, true), await run(8)]).toEqual([
    'review_blocked',
    'review_blocked',
    'passed',
  ]);
});
