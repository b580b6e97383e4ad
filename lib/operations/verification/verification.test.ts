import { describe, expect, it } from 'vitest';
import { listEvents, listInbox } from '@/lib/contracts/activity';
import { blockTask, completeTask, reopenTask, startTask, tickItem } from '@/lib/contracts/tasks/progress';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { getPacket, lintPacket, savePacket } from '@/lib/contracts/verification/packets';
import { getChecksReport } from '@/lib/contracts/verification/reports';
import { getChecks, listRuns, recordRun, reviewTask } from '@/lib/contracts/verification/runs';
import { MINUTE } from '@/lib/core/time';
import { GATE_IDS } from '@/lib/core/verification/findings';
import { newInstallation } from '@/test/installation';
import { samplePacket, sampleSpec } from '@/test/packets';

const gates = GATE_IDS.map((id) => ({ id, passed: true }));
const stray = { rule: 'out-of-scope', severity: 'error', message: 'stray.txt is outside the scope.' };
const BROKEN = { gates: [...gates.slice(0, 2), { id: 'file-scope', passed: false, findings: [stray] }] };
const TESTED = { route: { name: 'STANDARD' }, tests: { status: 'passed', command: 'npm test' } };
const PENDING = { ...TESTED, route: { name: 'CRITICAL' }, review: { verdict: null, by: null } };
const answered = (verdict, by = 'command') => ({ ...PENDING, review: { verdict, by } });

async function setUp(options = { compliance: 'STANDARD', reason: 'An ordinary change' }) {
  const installation = newInstallation();
  const [owner, maintainer, worker, reviewer] = ['owner', 'maintainer', 'contributor', 'reviewer'].map(
    (role) => installation.member(role),
  );
  const { id } = await worker.call(createTask, { text: 'Add a limit of 50 items to the cart', ...options });

  /** Reports a run on the work that `content` stands for. */
  const run = (content, results = {}, call = worker.agent) => {
    const change = {
      fingerprint: content,
      workFingerprint: content,
      files: [{ path: 'src/cart.ts', lines: 9 }],
    };
    return call(recordRun, { id, gates, packet: samplePacket(), selfReported: false, change, ...results });
  };
  return {
    ...installation,
    ...{ id, owner, maintainer, worker, reviewer, run },
    submit: (content, results) => run(content, { ...results, submit: true }),
    inbox: async (member) => (await member.call(listInbox, {})).items.map(({ kind }) => kind),
    ticked: async () =>
      (await owner.call(getTask, { id })).brief.checklist.filter(({ tick }) => tick).map((item) => item.id),
  };
}

describe('a packet', () => {
  const wider = sampleSpec({ fileScope: ['src/cart.ts', 'src/auth/**'] });

  it('changes freely until work starts, and then only by an amendment on the record', async () => {
    const { id, worker } = await setUp();
    await worker.agent(savePacket, { id, spec: sampleSpec({ intent: 'A first thought' }) });
    expect(await worker.agent(savePacket, { id, spec: sampleSpec() })).toMatchObject({
      frozen: false,
      version: 2,
    });

    await worker.agent(startTask, { id });
    await expect(worker.agent(savePacket, { id, spec: wider })).rejects.toThrow('Give a reason');
    await expect(
      worker.agent(savePacket, { id, spec: wider, reason: 'Why', version: 1 }),
    ).rejects.toMatchObject({ status: 409 });
    const { amendments } = await worker.agent(savePacket, {
      id,
      spec: wider,
      reason: 'The limit is per user',
    });
    expect(amendments).toMatchObject([{ changes: ['Scope gained src/auth/**'], author: { kind: 'agent' } }]);
  });

  it('is frozen by the first run, and fails a later run that used another', async () => {
    const { id, worker, run } = await setUp();
    await run('one');
    expect(await worker.reporter(getPacket, { id })).toMatchObject({ frozen: true, packet: samplePacket() });
    expect(await run('two', { packet: samplePacket({ fileScope: ['**'] }) })).toMatchObject({
      failedStage: 'spec-lint',
    });
  });

  it('is refused when it fails spec-lint or is too large, and can be linted unsaved', async () => {
    const { id, worker } = await setUp();
    await expect(worker.call(savePacket, { id, spec: sampleSpec({ intent: '' }) })).rejects.toThrow(
      '"intent" is missing',
    );
    await expect(worker.call(savePacket, { id, spec: 'x'.repeat(1_100_000) })).rejects.toMatchObject({
      status: 413,
    });
    const lint = async (evidence) => (await worker.call(lintPacket, { spec: sampleSpec(), evidence })).passed;
    expect([await lint(), await lint('A1: PASS src/cart.ts:4'), await lint('A1: PASS')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('keeps its task from being done until the gates have passed', async () => {
    const { id, worker, run } = await setUp();
    await worker.call(savePacket, { id, spec: sampleSpec() });
    for (const item of ['context', 'impact', 'tests'])
      await worker.call(tickItem, { id, item, note: 'Done' });
    await expect(worker.call(completeTask, { id })).rejects.toThrow('must pass `plumbline verify`');
    await run('one', BROKEN);
    await expect(worker.call(completeTask, { id })).rejects.toThrow('failed file-scope');
    await run('two', PENDING);
    await run('two');
    await expect(worker.call(completeTask, { id })).rejects.toThrow('review is pending');
    await run('three', TESTED);
    expect(await worker.call(completeTask, { id })).toMatchObject({ status: 'done' });
  });
});

describe('the one retry', () => {
  it('is spent only by submissions, and its end is a maintainer’s to lift', async () => {
    const { id, worker, maintainer, run, submit, inbox } = await setUp();
    for (const call of [worker.agent, worker.reporter, worker.agent]) await run('one', BROKEN, call);
    expect(await submit('one', BROKEN)).toMatchObject({
      status: 'active',
      attempts: { failedSubmissions: 1 },
    });
    expect(await submit('two', BROKEN)).toMatchObject({ status: 'blocked' });
    expect(await inbox(maintainer)).toEqual(['escalation']);

    await expect(submit('three', TESTED)).rejects.toThrow('BLOCKED');
    await expect(worker.call(reopenTask, { id })).rejects.toMatchObject({ status: 403 });
    await maintainer.call(reopenTask, { id });
    expect(await inbox(maintainer)).toEqual([]);
    expect(await submit('three', BROKEN)).toMatchObject({ status: 'active' });
  });

  it('cannot be won back by blocking and reopening the task, or spent from CI', async () => {
    const { id, worker, run, submit } = await setUp();
    await submit('one', BROKEN);
    await expect(run('one', { ...BROKEN, submit: true }, worker.reporter)).rejects.toMatchObject({
      status: 403,
    });
    await worker.agent(blockTask, { id, reason: 'A pause' });
    await worker.agent(reopenTask, { id });
    expect(await submit('two', BROKEN)).toMatchObject({ status: 'blocked' });
  });
});

describe('review', () => {
  const STRICT = { forceStrict: true };

  it('waits in the inboxes of others, and holds for as long as the work is the same', async () => {
    const { id, worker, reviewer, run, submit, inbox, ticked } = await setUp(STRICT);
    expect(await submit('one', PENDING)).toMatchObject({ status: 'in_review' });
    expect([await inbox(reviewer), await inbox(worker)]).toEqual([['review'], []]);

    await expect(worker.call(reviewTask, { id, verdict: 'APPROVE' })).rejects.toMatchObject({ status: 403 });
    await reviewer.call(reviewTask, { id, verdict: 'APPROVE' });
    expect([await inbox(reviewer), await inbox(worker)]).toEqual([[], ['notice']]);
    expect(await run('one', PENDING)).toMatchObject({ outcome: 'passed' });
    expect(await ticked()).toEqual(['written', 'tests', 'review', 'in_scope']);

    await run('two');
    expect(await ticked()).toEqual(['written', 'in_scope']);
  });

  it('is refused for work that failed a gate, or that changed after it was read', async () => {
    const { id, reviewer, run } = await setUp();
    const read = await run('one', PENDING);
    await run('two', BROKEN);
    await expect(reviewer.call(reviewTask, { id, verdict: 'APPROVE' })).rejects.toThrow('blocks review');
    await run('three', PENDING);
    await expect(reviewer.call(reviewTask, { id, verdict: 'APPROVE', runId: read.id })).rejects.toThrow(
      'has changed',
    );
  });

  it('blocks the task after three failed cycles', async () => {
    const { id, reviewer, submit } = await setUp(STRICT);
    await submit('one', answered('BLOCK'));
    await submit('two', PENDING);
    await reviewer.call(reviewTask, { id, verdict: 'BLOCK', notes: 'Off by one' });
    expect(await reviewer.call(getChecks, { id })).toMatchObject({ attempts: { failedCycles: 2 } });
    expect(await submit('two', answered('APPROVE'))).toMatchObject({
      outcome: 'review_blocked',
      status: 'blocked',
    });
  });

  it.each([
    ['passed', 'agent', answered('APPROVE')],
    ['passed', 'reporter', answered('APPROVE', 'pull_request')],
    ['review_pending', 'agent', answered('APPROVE', 'pull_request')],
    ['review_pending', 'agent', { ...answered('APPROVE'), selfReported: true }],
    ['review_pending', 'agent', { ...PENDING, review: null }],
  ])('is %s when reported by the %s token (%#)', async (outcome, token, results) => {
    const { worker, run, ticked } = await setUp(STRICT);
    expect(await run('one', results, worker[token])).toMatchObject({ outcome });
    expect((await ticked()).includes('review')).toBe(outcome === 'passed');
  });
});

it('counts no catch when the scope is widened to fit the same work', async () => {
  const { owner, run } = await setUp();
  await run('one', BROKEN);
  const files = [{ path: 'src/cart.ts', lines: 9 }];
  await run('one', { change: { fingerprint: 'one, with a wider packet', workFingerprint: 'one', files } });
  expect((await owner.call(getChecksReport, {})).caught).toMatchObject({ value: 0, sample: 2 });
});

it('counts a failure as caught once a change follows, and a repeated one once', async () => {
  const { id, owner, reviewer, run, submit, pass } = await setUp();
  expect((await owner.call(getChecksReport, {})).caughtBeforeReview.value).toBeNull();

  for (const content of ['one', 'one', 'two']) await run(content, BROKEN);
  await submit('three', { ...PENDING, durationMs: 30_000, cache: { hits: 1, misses: 3 } });
  await pass(10 * MINUTE);
  await reviewer.call(reviewTask, { id, verdict: 'BLOCK', notes: 'Off by one' });
  await run('four', TESTED);

  expect(await owner.call(getChecksReport, {})).toMatchObject({
    caught: { value: 2, sample: 5 },
    caughtBeforeReview: { value: 0.5 },
    costAgainstReview: { value: 0.05 },
    cacheHitRate: { value: 0.25 },
  });
  expect((await owner.call(getChecksReport, { tier: 'LIGHT' })).caught.value).toBeNull();
  expect((await owner.call(listRuns, { mark: 'caught' })).items).toMatchObject([
    { failedStage: 'review' },
    { failedStage: 'file-scope' },
  ]);
  const { items } = await owner.call(listEvents, { subjectId: id });
  expect(items.filter(({ type }) => type === 'verification.failed')).toHaveLength(2);
});
