import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listEvents } from '@/lib/contracts/activity';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { createToken } from '@/lib/contracts/teams/tokens';
import { listRuns } from '@/lib/contracts/verification/runs';
import { promptEvent, stopEvent } from '@/test/hook-events';
import { connectAgent, takeFirstOptions } from '@/test/mcp';
import { sampleSpec, sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { SMALL_REQUEST } from '@/test/stories';
import { expect, test } from './support/fixtures';
import { BIN, plumbline } from './support/processes';

let repository: TestRepository;
test.beforeEach(() => {
  repository = new TestRepository({
    'src/cart.ts': sourceLines(1),
    'plumbline.yaml': 'rules:\n  criticalPaths: [src/cart.ts]\n',
  });
});
test.afterEach(() => repository.remove());

// The tests may themselves run in a CI, whose event is not theirs.
const NO_CI = { GITHUB_EVENT_PATH: '', GITHUB_STEP_SUMMARY: '' };

const run = (args: string[], env: object = {}, input = '') =>
  plumbline(args, { cwd: repository.root, env: { ...NO_CI, ...env }, input });
const prompt = (text: string, env: object) =>
  run(['hook', 'UserPromptSubmit'], env, promptEvent(repository.root, text));

function queued() {
  const folder = repository.path('.git/plumbline/spool');
  return existsSync(folder) ? readdirSync(folder) : [];
}

function pullRequestEvent(title: string, changes: object = {}) {
  const side = (ref: string) => ({
    ref,
    sha: repository.git('rev-parse', ref),
    repo: { full_name: 'acme/shop' },
  });
  const file = join(repository.outside, 'event.json');
  const pullRequest = { number: 7, title, head: side('work'), base: side('main'), merged: false, ...changes };
  writeFileSync(file, JSON.stringify({ action: 'synchronize', number: 7, pull_request: pullRequest }));
  return { GITHUB_EVENT_PATH: file };
}

for (const over of ['standard input', 'HTTP']) {
  test(`forms filled in over ${over} count once the person confirms them in the browser`, async ({
    team,
    open,
  }) => {
    const { owner } = team;
    const transport =
      over === 'HTTP'
        ? new StreamableHTTPClientTransport(new URL('/api/mcp', team.url), {
            requestInit: { headers: { authorization: `Bearer ${owner.agentToken}` } },
          })
        : new StdioClientTransport({
            command: process.execPath,
            args: [BIN, 'mcp'],
            cwd: repository.root,
            env: owner.agentEnv,
          });
    const { use, client } = await connectAgent(transport, { fill: takeFirstOptions });

    let story = await use('start_story', { text: SMALL_REQUEST });
    const storyId = story.id;
    while (story.questions.length > 0) story = await use('ask_questions', { storyId });
    expect(story.status).toBe('clarifying');

    const page = await open(owner, story.url);
    await page.getByRole('button', { name: /^Confirm \d+ assumptions/ }).click();
    await page.getByRole('button', { name: 'Yes, nothing more to add' }).click();
    await expect(page.getByText('Ready to build')).toBeVisible();
    expect((await use('get_story', { storyId })).document).toContain('profile picture');
    await client.close();
  });
}

test('three prompts, the CI run, the scanned merge and a later revert land on one task', async ({
  team: { owner },
}) => {
  const worked = async () =>
    (await owner.call(listTasks, {})).items.filter(({ origin }) => origin !== 'scan');
  await run(['scan', '--ref', 'main'], owner.agentEnv);
  for (const text of [
    'Add a banner to the shop',
    'Add a dismiss button to the banner',
    'yes, go on',
    'Add a border to the button',
  ]) {
    await prompt(text, owner.agentEnv);
  }
  repository.write({ 'src/banner.ts': sourceLines(5) }).commit('Show a banner');
  await run(['hook', 'Stop'], owner.agentEnv, stopEvent(repository.root));
  await expect.poll(queued).toEqual([]);

  const { token } = await owner.call(createToken, { name: 'CI', kind: 'report' });
  const event = pullRequestEvent('Show a banner');
  repository.git('checkout', '--quiet', '--detach');
  expect((await run(['ci'], { ...owner.env, ...event, PLUMBLINE_TOKEN: token })).stdout).toContain(
    'Recorded on T-',
  );

  repository.git('checkout', '--quiet', 'main');
  repository.git('merge', '--no-ff', 'work', '--message', 'Merge pull request #7 from acme/work');
  await run(['scan'], owner.agentEnv);
  expect(await worked()).toMatchObject([{ status: 'done', pullRequest: 7, regressedAt: null }]);
  repository.git('revert', '--no-edit', '--mainline', '1', 'HEAD');
  await run(['scan'], owner.agentEnv);

  const [{ id }] = await worked();
  expect(await owner.call(getTask, { id })).toMatchObject({
    origin: 'agent',
    regressedAt: expect.any(String),
  });
  expect(
    (await owner.call(listTasks, { q: 'banner' })).items.filter(({ text }) => !text.startsWith('Revert')),
  ).toHaveLength(1);
  expect((await owner.call(listRuns, { taskId: id })).items).toHaveLength(2);
  const { items: events } = await owner.call(listEvents, { subjectId: id });
  expect(events.filter(({ type }) => type === 'task.attached')).toHaveLength(3);
});

test('on the default branch, commands in the agent’s shell find the task of its conversation', async ({
  team: { owner },
}) => {
  repository.git('checkout', '--quiet', 'main');
  await prompt('Add a banner to the shop', owner.agentEnv);
  await expect.poll(queued).toEqual([]);
  const env = { ...owner.agentEnv, CLAUDE_CODE_SESSION_ID: 'first' };
  await run(['task', 'Add a dismiss button to the banner'], env);
  await run(['task', '--abandon'], env);
  expect((await owner.call(listTasks, {})).items).toMatchObject([{ origin: 'agent', status: 'abandoned' }]);
});

test('a merged pull request completes its task', async ({ team: { owner } }) => {
  repository.write({ 'src/banner.ts': sourceLines(5) }).commit('Show a banner');
  await run(['ci'], { ...owner.env, ...pullRequestEvent('Show a banner') });
  await run(['ci'], { ...owner.env, ...pullRequestEvent('Show a banner', { merged: true }) });
  expect((await owner.call(listTasks, {})).items).toMatchObject([{ origin: 'ci', status: 'done' }]);
});

test('a server that never answers holds up no hook, and nothing is lost', async () => {
  const held: Socket[] = [];
  const silent = createServer((socket) => held.push(socket)).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const env = {
    PLUMBLINE_URL: `http://127.0.0.1:${(silent.address() as AddressInfo).port}`,
    PLUMBLINE_TOKEN: 'token',
  };

  const { stdout, exitCode } = await prompt('Hash passwords with argon2', env);
  expect([exitCode, JSON.parse(String(stdout)).hookSpecificOutput.additionalContext.slice(0, 6)]).toEqual([
    0,
    'STRICT',
  ]);
  // The hook has ended, and its sender is still on the line.
  await expect.poll(() => held.filter((socket) => !socket.readableEnded).length).toBe(1);
  expect(queued()).toHaveLength(1);

  for (const socket of held) socket.destroy();
  await once(silent.close(), 'close');
});

test('bad input never blocks the person', async () => {
  for (const event of ['UserPromptSubmit', 'PreToolUse', 'Stop']) {
    expect(await run(['hook', event], {}, '{"prompt": ')).toMatchObject({ exitCode: 0, stdout: '' });
  }
  expect((await run(['hook', 'Start'])).exitCode).toBe(1);
  repository.write({ 'plumbline.yaml': 'rules: [' });
  expect(await prompt('fix a typo in the README', {})).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('"LIGHT'),
    stderr: expect.stringContaining('plumbline.yaml'),
  });
});

test('init a second time changes nothing', async () => {
  const init = ['init', '--claude', '--agents', '--github'];
  expect((await run(init)).stdout).toContain('created   .mcp.json');
  repository.commit('Set up Plumbline');
  expect((await run(init)).exitCode).toBe(0);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('CI keeps a title of shell characters as text, and takes its rules from the base', async () => {
  const title = 'Cap "$(touch owned)"; `id` | <img src=x>\n::error::made up';
  const summary = join(repository.outside, 'summary.md');
  repository
    .write({
      'src/cart.ts': sourceLines(3),
      'plumbline.yaml': 'rules:\n  criticalPaths: []\n',
      '.plumbline/tasks/T-1/spec.md': sampleSpec(),
      '.plumbline/tasks/T-1/evidence.md': '- A1: PASS — src/cart.ts:99 (the cap)\n',
    })
    .commit('Cap the cart');

  const env = { ...pullRequestEvent(title), PLUMBLINE_TITLE: title, GITHUB_STEP_SUMMARY: summary };
  const { exitCode, stdout, stderr } = await run(['ci', '--format', 'github'], env);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^::error file=.plumbline\/tasks\/T-1\/evidence.md,line=1,/m);
  expect(stdout).toMatch(/^::error file=plumbline.yaml,title=out-of-scope/m);
  expect(`${stdout}${stderr}`).not.toContain('made up');
  expect(existsSync(repository.path('owned'))).toBe(false);

  const markdown = readFileSync(summary, 'utf8');
  expect(markdown).toMatch(/^## Plumbline: STRICT, a gate failed/);
  expect(markdown).toContain('\\<img src=x\\> ::error::made up');
  expect(markdown).toContain('cannot swap its own checks');
});

test('another CI gives the same command its title and base, and a server that is down fails nothing', async () => {
  repository.write({ 'README.md': 'Shop\n' }).commit('Fix it');
  const env = {
    PLUMBLINE_TITLE: 'Fix a typo in the README',
    PLUMBLINE_BASE: 'main',
    PLUMBLINE_PULL_REQUEST: '',
  };
  const down = createHttpServer((_, response) => response.writeHead(502).end()).listen(0, '127.0.0.1');
  await once(down, 'listening');
  const login = {
    PLUMBLINE_URL: `http://127.0.0.1:${(down.address() as AddressInfo).port}`,
    PLUMBLINE_TOKEN: 'token',
  };

  const { exitCode, stdout, stderr } = await run(['ci', '--json'], { ...env, ...login });
  down.close();
  expect(exitCode).toBe(0);
  expect(JSON.parse(String(stdout))).toMatchObject({ passed: true, verdict: { tier: 'LIGHT' }, task: null });
  expect(stderr).toContain('Nothing is recorded');
});
