import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { answerEdit } from '@/lib/cli/hooks/edit';
import { readEvent } from '@/lib/cli/hooks/event';
import { answerPrompt } from '@/lib/cli/hooks/prompt';
import { localHost } from '@/lib/cli/mcp/host';
import { getFeedback, rateTask } from '@/lib/contracts/learning/ratings';
import { confirmStory } from '@/lib/contracts/stories/document';
import { getStory } from '@/lib/contracts/stories/stories';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { listRuns } from '@/lib/contracts/verification/runs';
import { CALLS } from '@/lib/core/breaker';
import { DEFAULT_CONFIG } from '@/lib/workspace/config';
import { newCheckout } from '@/test/checkout';
import { promptEvent, toolEvent } from '@/test/hook-events';
import { newInstallation } from '@/test/installation';
import { connectAgent, takeFirstOptions, type FillForm } from '@/test/mcp';
import { answer, BLOCK, BRIEF, hard, letRun } from '@/test/plans';
import { sourceLines } from '@/test/packets';
import { answerAll, SMALL_REQUEST } from '@/test/stories';
import { createMcpServer } from './server';

const WAYS = [
  { over: 'stdio', modern: false },
  { over: 'stdio', modern: true },
  { over: 'HTTP', modern: false },
  { over: 'HTTP', modern: true },
];

function overStdio(cwd: string) {
  const [client, transport] = InMemoryTransport.createLinkedPair();
  const host = localHost(cwd);
  serveStdio(() => createMcpServer(host), { transport });
  return client;
}

/** The agent holds the owner's personal token, the most that it could be given. */
async function setUp({ over = 'stdio', modern = false }, fill?: FillForm) {
  const installation = newInstallation();
  const owner = installation.member('owner');
  const login = { url: await installation.serve(), token: owner.token() };
  const repository = newCheckout(login);
  const requestInit = { headers: { authorization: `Bearer ${login.token}` } };
  const transport =
    over === 'stdio'
      ? overStdio(repository.root)
      : new StreamableHTTPClientTransport(new URL('/api/mcp', login.url), { requestInit });
  const agent = await connectAgent(transport, { modern, fill });
  onTestFinished(() => agent.client.close());

  const breakers = () => installation.app.db.$client.prepare('select state from breakers').pluck().all();
  return { ...installation, ...agent, ...login, owner, repository, breakers };
}

function setForm<Key extends 'retryDelaysMs' | 'callLimitMs'>(key: Key, value: (typeof CALLS.form)[Key]) {
  const before = CALLS.form[key];
  CALLS.form[key] = value;
  onTestFinished(() => void (CALLS.form[key] = before));
}

describe.each(WAYS)('over $over, 2026 protocol: $modern', (way) => {
  it('takes a request through tier, forms, confirmation, a gate, checks and its outcome', async () => {
    const { use, owner, repository } = await setUp(way, takeFirstOptions);
    expect(await use('classify_task', { text: 'Rotate the session signing key' })).toMatchObject({
      tier: 'STRICT',
    });

    const { id: storyId } = await use('start_story', { text: SMALL_REQUEST });
    const question = {
      text: 'Is the cached copy on the CDN purged?',
      options: ['At once', 'Within 24 hours'],
    };
    let story = await use('add_questions', { storyId, questions: [question] });
    const asked = story.questions.length;
    for (let form = 0; form < Math.ceil(asked / 4); form++) story = await use('ask_questions', { storyId });
    expect(story).toMatchObject({ mode: 'form', unplaced: [], proposals: asked, status: 'clarifying' });
    expect((await use('get_story', { storyId })).document).toBeNull();

    await answerAll(owner.call, storyId);
    await owner.call(confirmStory, { id: storyId, verdict: 'yes' });
    const ready = await use('get_story', { storyId, handOff: true });
    expect(ready.document).toContain('At once');
    expect(ready.tasks).not.toEqual([]);

    const step = { ...hard('banner'), title: 'Add a dismiss button to the banner' };
    const { id: planId } = await use('submit_plan', { title: 'Pictures', steps: [step] });
    await letRun(owner.call, planId);
    expect(await use('submit_brief', { planId, key: 'banner', ...BRIEF })).toMatchObject({ open: false });
    const [{ taskId }] = (await use('check_gate', { planId })).steps;
    await expect(use('start_task', { taskId })).rejects.toThrow('gate');
    await answer(owner.call, planId, 'banner', 'approve');
    expect(await use('check_gate', { planId, key: 'banner' })).toMatchObject({ open: true });

    expect(await use('start_task', { taskId })).toMatchObject({ status: 'active', tier: 'STANDARD' });
    repository.write({ 'src/cart.ts': sourceLines(3) });
    const reported = {
      taskId,
      gates: [{ id: 'tier-bounds', passed: true }],
      files: [{ path: 'src/cart.ts', lines: 4 }],
    };
    expect(await use('verify', way.over === 'HTTP' ? reported : {})).toMatchObject({ passed: true, taskId });
    expect((await owner.call(listRuns, { taskId })).items).toMatchObject([
      { selfReported: way.over === 'HTTP' },
    ]);

    await expect(use('report_outcome', { taskId, outcome: 'done' })).rejects.toThrow(/tests/i);
    const ticks = (await owner.call(getTask, { id: taskId })).brief.checklist.map(({ id }) => id);
    const done = { taskId, outcome: 'done', ticks, note: 'Checked by hand' };
    expect(await use('report_outcome', done)).toMatchObject({
      status: 'done',
      next: expect.stringContaining('rating'),
    });
  });

  it('uses text mode for a client without forms, and keeps the reply as a proposal', async () => {
    const { use, owner } = await setUp(way);
    const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });
    expect(await use('ask_questions', { storyId })).toMatchObject({
      mode: 'text',
      text: expect.stringContaining(questions[0].text),
    });

    const replied = await use('propose_answers', { storyId, reply: `${questions[0].number}a 99b` });
    expect(replied).toMatchObject({
      proposed: [questions[0].id],
      unplaced: ['No open question has the number 99.'],
    });
    const { assumptions } = await owner.call(getStory, { id: storyId });
    expect(assumptions.filter(({ origin }) => origin === 'agent')).toMatchObject([{ status: 'pending' }]);
  });

  it('leaves the questions of a declined form open, however often', async () => {
    const { use } = await setUp(way, () => ({ action: 'decline' }));
    const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });
    for (let turn = 0; turn <= CALLS.form.failures; turn++) {
      expect(await use('ask_questions', { storyId })).toMatchObject({
        mode: 'form',
        form: 'declined',
        questions,
      });
    }
  });

  it('opens the breaker after five errors, and goes on in text mode', async () => {
    setForm('retryDelaysMs', [0, 1, 1]);
    const fill = vi.fn(() => Promise.reject(new Error('The dialog crashed.')));
    const { use, breakers } = await setUp(way, fill);
    const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });

    for (let turn = 0; turn < 6; turn++) await use('ask_questions', { storyId }).catch(() => {});
    expect(await use('ask_questions', { storyId })).toMatchObject({ mode: 'text', questions });
    expect(fill).toHaveBeenCalledTimes(5);
    expect(breakers()).toEqual([expect.stringContaining('"trips":1')]);
  });
});

it('takes a form that nobody answers for no failure', async () => {
  setForm('callLimitMs', 50);
  const { use, breakers } = await setUp({}, () => new Promise(() => {}));
  const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });
  expect(await use('ask_questions', { storyId })).toMatchObject({ form: 'unanswered', questions });
  expect(breakers()).toEqual([]);
});

it('tries a form again after an error, and saves the part that was filled in', async () => {
  const fill = vi.fn<FillForm>(({ requestedSchema }) => ({
    action: 'accept',
    content: { [Object.keys(requestedSchema.properties)[0]]: 'b' },
  }));
  fill.mockRejectedValueOnce(new Error('Busy.'));
  const { use } = await setUp({}, fill);
  const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });
  expect(await use('ask_questions', { storyId })).toMatchObject({
    proposed: [questions[0].id],
    questions: questions.slice(1),
  });
});

it('sends progress while a form is open, and saves one that is answered after the call was cancelled', async () => {
  const cancel = new AbortController();
  const fill = async (form) => (await once(cancel.signal, 'abort'), await sleep(50), takeFirstOptions(form));
  const { use, client } = await setUp({}, fill);
  const { id: storyId } = await use('start_story', { text: SMALL_REQUEST });
  const onprogress = () => setTimeout(() => cancel.abort(), 200);
  const call = client.callTool(
    { name: 'ask_questions', arguments: { storyId } },
    { onprogress, signal: cancel.signal },
  );
  await expect(call).rejects.toThrow();
  await expect
    .poll(async () => (await use('get_story', { storyId })).proposals, { timeout: 20_000 })
    .toBeGreaterThan(0);
});

it('ends the tests when verify is cancelled', async () => {
  const test = ['sh', '-c', 'echo $$ > ../pid; exec sleep 60'];
  const repository = newCheckout(undefined, { 'plumbline.yaml': JSON.stringify({ verify: { test } }) });
  const { client } = await connectAgent(overStdio(repository.write({ 'src/cart.ts': sourceLines(80) }).root));
  onTestFinished(() => client.close());
  const [cancel, onprogress] = [new AbortController(), vi.fn()];
  const call = client.callTool({ name: 'verify', arguments: {} }, { onprogress, signal: cancel.signal });
  const pid = () => Number(readFileSync(join(repository.outside, 'pid'), 'utf8'));
  await expect.poll(pid, { timeout: 20_000 }).toBeGreaterThan(0);
  expect(onprogress).toHaveBeenCalledWith(
    expect.objectContaining({ message: expect.stringMatching(/^Running/) }),
  );
  cancel.abort();
  await expect(call).rejects.toThrow();
  await vi.waitFor(() => expect(() => process.kill(pid(), 0)).toThrow(), { timeout: 20_000 });
});

it('takes a list that comes as a string of JSON, and still describes it as a list', async () => {
  const { use, client } = await setUp({});
  const text = '["Tidy the helper"]';
  expect(await use('classify_task', { text, paths: '["src/auth/guard.ts"]' })).toEqual(
    await use('classify_task', { text, paths: ['src/auth/guard.ts'] }),
  );
  expect((await client.listTools()).tools[0].inputSchema).toMatchObject({
    type: 'object',
    properties: { paths: { type: 'array' } },
  });
});

it('keeps the good proposals when one is refused', async () => {
  const { use } = await setUp({});
  const { id: storyId, questions } = await use('start_story', { text: SMALL_REQUEST });
  const answers = [
    { questionId: 'Q-9-9', text: 'Only admins' },
    { questionId: questions[0].id, optionId: 'a' },
  ];
  expect(await use('propose_answers', { storyId, answers })).toMatchObject({
    proposed: [questions[0].id],
    unplaced: [expect.stringContaining('Only admins')],
  });
});

it('refuses an agent a verdict on its own plan', async () => {
  const { use } = await setUp({});
  const { id: planId, revision } = await use('submit_plan', {
    title: 'Move invoices',
    steps: [hard('schema')],
  });
  await expect(use('submit_verdict', { planId, ...BLOCK })).rejects.toThrow('revision');
  await expect(use('submit_verdict', { planId, revision, domain: 'security', ...BLOCK })).rejects.toThrow(
    /submitted|own/,
  );
});

it('relays a rating, which never replaces a person’s', async () => {
  const { use, owner } = await setUp({});
  const { id } = await use('start_task', { text: 'Add a dismiss button to the banner' });
  const relay = async () => (
    await use('report_outcome', { outcome: 'progress', rating: 'too_strict' }),
    owner.call(getFeedback, { id })
  );
  expect(await relay()).toMatchObject({ rating: 'too_strict', ratedBy: { kind: 'agent' } });
  await owner.call(rateTask, { id, rating: 'right' });
  expect(await relay()).toMatchObject({ rating: 'right', ratedBy: { kind: 'person' } });
});

it('joins the task that the prompt hook began on the default branch', async () => {
  const { use, owner, repository } = await setUp({});
  const { root } = repository;
  repository.git('checkout', '--quiet', 'main');
  const text = 'Hash passwords with argon2';
  answerPrompt(readEvent(Buffer.from(promptEvent(root, text))), DEFAULT_CONFIG);
  answerEdit(readEvent(Buffer.from(toolEvent(root, 'mcp__plumbline__start_task', { text }))));

  const task = await use('start_task', { text });
  expect(task.files).toEqual([
    `.plumbline/tasks/${task.id}/spec.md`,
    `.plumbline/tasks/${task.id}/evidence.md`,
  ]);
  expect((await owner.call(listTasks, {})).items).toHaveLength(1);
  expect(await use('report_outcome', { outcome: 'abandoned' })).toMatchObject({
    id: task.id,
    status: 'abandoned',
  });
});

it('classifies, assesses, briefs and verifies with no server, and says what needs one', async () => {
  const repository = newCheckout().write({ 'plumbline.yaml': 'rules:\n  criticalPaths: [src/cart.ts]\n' });
  const { use, client } = await connectAgent(overStdio(repository.root));
  onTestFinished(() => client.close());

  const request = { text: 'Cap the cart at 50 items', paths: ['src/cart.ts'] };
  expect(await use('classify_task', request)).toMatchObject({
    tier: 'STRICT',
    suggestion: expect.any(String),
  });
  expect(await use('assess_story', { text: SMALL_REQUEST })).toMatchObject({ parts: { action: 'delete' } });
  expect(await use('start_task', request)).toMatchObject({ recorded: false, tier: 'STRICT' });
  expect(await use('verify')).toMatchObject({ passed: false, outcome: 'gates_failed' });
  await expect(use('start_story', { text: SMALL_REQUEST })).rejects.toThrow('plumbline login');
  await expect(use('assess_story', { text: ' ' })).rejects.toThrow('empty');
});

describe('a plain JSON-RPC POST', () => {
  const post = (url: string, headers: Record<string, string>, body: unknown) =>
    fetch(`${url}/api/mcp`, { method: 'POST', headers, body: JSON.stringify(body) });
  const params = { name: 'classify_task', arguments: { text: 'fix a typo in the README' } };
  const message = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };

  it('is answered as JSON, also in a session that is gone', async () => {
    const { url, token } = await setUp({});
    const response = await post(url, { authorization: `Bearer ${token}`, 'mcp-session-id': 'gone' }, message);
    expect(await response.json()).toMatchObject({ id: 1, result: { structuredContent: { tier: 'LIGHT' } } });
  });

  it('needs a token that is known, and a message', async () => {
    const { url, token } = await setUp({});
    expect((await post(url, {}, message)).status).toBe(401);
    expect((await post(url, { authorization: 'Bearer unknown' }, message)).status).toBe(401);
    expect((await post(url, { authorization: `Bearer ${token}` }, { hello: 1 })).status).toBe(400);
  });
});
