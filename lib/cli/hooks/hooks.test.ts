import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listEvents } from '@/lib/contracts/activity';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { savePacket } from '@/lib/contracts/verification/packets';
import { getChecks, listRuns } from '@/lib/contracts/verification/runs';
import { readActiveTask } from '@/lib/workspace/active-task';
import { DEFAULT_CONFIG } from '@/lib/workspace/config';
import { knownConfig, learnConfig } from '@/lib/workspace/known-config';
import { requireRepository } from '@/lib/workspace/repository';
import { readSpool, spoolKeys } from './spool';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { newCheckout } from '@/test/checkout';
import { promptEvent, stopEvent, toolEvent } from '@/test/hook-events';
import { newInstallation } from '@/test/installation';
import { sampleSpec, sourceLines } from '@/test/packets';
import { answerEdit } from './edit';
import { readEvent } from './event';
import { answerPrompt } from './prompt';
import { sendQueued } from './send';
import { answerStop } from './stop';

const STRICT = 'Hash passwords with argon2';
const read = (json: string) => readEvent(Buffer.from(json));

function agentIn(checkout = newCheckout()) {
  const { root } = checkout;
  const repository = requireRepository(root);
  return {
    checkout,
    repository,
    prompt: (text: string, session?: string) =>
      answerPrompt(read(promptEvent(root, text, session)), DEFAULT_CONFIG)?.hookSpecificOutput
        .additionalContext,
    edit: (file: string, tool = 'Edit') =>
      answerEdit(read(toolEvent(root, tool, { file_path: file })))?.hookSpecificOutput,
    stop: (active = false) => answerStop(read(stopEvent(root, active))),
    send: () => sendQueued(repository),
  };
}

async function agentWithServer() {
  const { member, serve } = newInstallation();
  const owner = member('owner');
  const agent = agentIn(newCheckout({ url: await serve(), token: owner.token('agent') }));
  return { ...agent, owner, tasks: async () => (await owner.call(listTasks, {})).items };
}

function agentWithPacket() {
  const agent = agentIn();
  agent.prompt(STRICT);
  const files = taskFiles(readActiveTask(agent.repository)!.id);
  agent.checkout.write({ [files.spec]: sampleSpec() });
  return { ...agent, files };
}

describe('UserPromptSubmit', () => {
  it('gives the brief, tier first, and then only what has changed', () => {
    const { prompt } = agentIn();
    expect(prompt('fix a typo in the README')).toMatch(/^LIGHT(?![^]*\/sc:task)/);
    expect(prompt('Expire idle sessions in src/auth/session.ts')).toMatch(
      /^STRICT now, no longer LIGHT.*start_task/,
    );
    expect(prompt('fix a typo in the footer')).toBeUndefined();
  });

  it.each([
    'How does the cart work?',
    'yes, go on',
    '/sc:task fix the login test',
    '/compact',
    '<task-notification>Build the app: done</task-notification>',
    '  ',
  ])('prints and stores nothing for %j', async (text) => {
    const { prompt, checkout } = await agentWithServer();
    expect(prompt(text)).toBeUndefined();
    expect(existsSync(checkout.path('.git/plumbline'))).toBe(false);
  });

  it('puts the prompts of a branch on one task, which a riskier one raises', async () => {
    const { prompt, send, tasks, repository } = await agentWithServer();
    prompt('Add a dismiss button to the banner');
    prompt(STRICT, 'second');
    await send();
    expect(await tasks()).toMatchObject([
      { origin: 'agent', branch: 'work', status: 'active', tier: 'STRICT' },
    ]);
    expect(readActiveTask(repository)).toMatchObject({ id: (await tasks())[0].id, recorded: true });
  });

  it('gives each conversation on the default branch a task, which follows it to a new branch', async () => {
    const { prompt, stop, send, tasks, checkout } = await agentWithServer();
    checkout.git('checkout', '--quiet', 'main');
    prompt('Add a dismiss button to the banner');
    prompt('Add a CSV export to the orders page', 'second');
    prompt('Add a border to that button');
    checkout.git('checkout', '--quiet', '-b', 'banner');
    await stop();
    await send();
    expect(await tasks()).toMatchObject([{ branch: null }, { branch: 'banner' }]);
  });

  it('sends later what could not be sent, once, even if the answer was lost', async () => {
    const { prompt, send, tasks, owner, repository } = await agentWithServer();
    const realFetch = fetch;
    const lossy = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => lossy.mockRestore());
    lossy.mockImplementationOnce((...request) =>
      realFetch(...request).then(() => Promise.reject(new Error('Reset'))),
    );

    prompt(STRICT);
    await expect(send()).rejects.toThrow('Cannot reach');
    expect(spoolKeys(repository)).toHaveLength(1);
    await Promise.all([send(), send()]);

    expect(spoolKeys(repository)).toEqual([]);
    const { items } = await owner.call(listEvents, { subjectId: (await tasks())[0].id });
    expect(items.map(({ type }) => type).sort()).toEqual(['task.created', 'task.started']);
  });

  it('masks a secret before it is queued', async () => {
    const { prompt, repository } = await agentWithServer();
    prompt('Add a retry to the client of postgres://shop:hunter2secret@db/shop');
    const queued = JSON.stringify(readSpool(repository, process.env.PLUMBLINE_URL!));
    expect(queued).toContain('postgres');
    expect(queued).not.toContain('hunter2secret');
  });

  it('knows plumbline.yaml without parsing it, until it changes', async () => {
    const checkout = newCheckout().write({ 'plumbline.yaml': 'rules:\n  criticalPaths: [a]\n' });
    expect(knownConfig(checkout.root)).toBeNull();
    const parsed = await learnConfig(checkout.root);
    expect(knownConfig(checkout.root)).toEqual(parsed);
    expect(
      knownConfig(checkout.write({ 'plumbline.yaml': 'rules:\n  criticalPaths: [b]\n' }).root),
    ).toBeNull();
  });
});

describe('PreToolUse', () => {
  it('denies an edit outside the scope, and is silent about any other', () => {
    const { edit, checkout, files } = agentWithPacket();
    for (const file of [
      'src/cart.ts',
      checkout.path('src/cart.ts'),
      files.evidence,
      join(checkout.outside, 'notes.txt'),
    ])
      expect(edit(file)).toBeUndefined();
    expect(edit('src/other.ts', 'Read')).toBeUndefined();
    for (const file of ['src/other.ts', 'src/cart.ts/../other.ts']) {
      expect(edit(file, 'Write')).toMatchObject({ hookEventName: 'PreToolUse', permissionDecision: 'deny' });
    }
  });

  it('goes by where a link leads, and leaves the agent its own folder', () => {
    const { edit, checkout } = agentWithPacket();
    symlinkSync(checkout.root, join(checkout.outside, 'link'));
    vi.stubEnv('CLAUDE_CONFIG_DIR', join(checkout.outside, '.claude'));
    expect(edit(join(checkout.outside, 'link/src/cart.ts'))).toBeUndefined();
    expect(edit(join(checkout.outside, 'link/new/file.ts'))?.permissionDecisionReason).toMatch(
      /^new\/file.ts is outside/,
    );
    expect(edit(join(checkout.outside, '.claude/plans/plan.md'))).toBeUndefined();
  });

  it('holds nothing back while there is no scope', () => {
    const { edit, checkout, files } = agentWithPacket();
    checkout.write({ [files.spec]: sampleSpec({ fileScope: ['<files this task may change>'] }) });
    expect(edit('src/other.ts')).toBeUndefined();
  });

  it('keeps to the frozen packet when spec.md is widened', async () => {
    const { prompt, send, edit, tasks, owner, checkout } = await agentWithServer();
    prompt(STRICT);
    await send();
    const [{ id }] = await tasks();
    await owner.call(savePacket, { id, spec: sampleSpec() });
    prompt('Add a pepper to the password hash');
    await send();
    checkout.write({ [taskFiles(id).spec]: sampleSpec({ fileScope: ['src'] }) });
    expect(edit('src/other.ts')?.permissionDecision).toBe('deny');
  });
});

describe('Stop', () => {
  it('ties the commits made on the default branch to the task, but not those that were pulled', async () => {
    const { prompt, stop, send, tasks, owner, checkout } = await agentWithServer();
    checkout.git('checkout', '--quiet', 'main');
    prompt('Add a dismiss button to the banner');
    const pulled = checkout.git('commit-tree', 'HEAD^{tree}', '-p', 'HEAD', '-m', 'Theirs');
    checkout.git('merge', '--ff-only', pulled);
    checkout.write({ 'src/banner.ts': sourceLines(2) }).commit('Ours');
    await stop();
    await send();
    const { commits } = await owner.call(getTask, { id: (await tasks())[0].id });
    expect(commits.map(({ sha }) => sha)).toEqual([checkout.git('rev-parse', 'HEAD')]);
  });

  it('blocks with the findings, once, and lets sound work go', async () => {
    const { stop, checkout, files } = agentWithPacket();
    expect(await stop()).toBeNull();
    checkout.write({ 'src/cart.ts': sourceLines(3), 'src/other.ts': sourceLines(1) });
    expect(await stop()).toEqual({ decision: 'block', reason: expect.stringContaining('src/other.ts') });
    expect(await stop(true)).toBeNull();

    checkout.git('clean', '--force', 'src');
    checkout.write({ [files.evidence]: '- A1: PASS — src/cart.ts:2 (the cap)\n' });
    expect(await stop()).toBeNull();
  });

  it('records each state of the work once, on a task that had no id yet, and spends no retry', async () => {
    const { prompt, stop, send, tasks, owner, checkout, repository } = await agentWithServer();
    prompt(STRICT);
    checkout.write({
      [taskFiles(readActiveTask(repository)!.id).spec]: sampleSpec(),
      'src/other.ts': sourceLines(1),
    });
    await stop();
    await stop(true);
    await send();

    const [{ id }] = await tasks();
    expect((await owner.call(listRuns, { taskId: id })).items).toMatchObject([
      { outcome: 'gates_failed', selfReported: false },
    ]);
    expect((await owner.call(getChecks, { id })).attempts.failedSubmissions).toBe(0);
    expect(existsSync(checkout.path(taskFiles(id).spec))).toBe(true);
  });
});

it('reads any JSON object as an event, and refuses the rest by name', () => {
  const field = fc.constantFrom('cwd', 'session_id', 'prompt', 'tool_name', 'tool_input', 'stop_hook_active');
  fc.assert(
    fc.property(fc.dictionary(field, fc.jsonValue()), (fields) => {
      expect(read(JSON.stringify(fields))).toMatchObject({
        cwd: expect.any(String),
        prompt: expect.any(String),
      });
    }),
  );
  for (const text of ['', '[]', 'null', '{"prompt":']) expect(() => read(text)).toThrow('JSON object');
});
