import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { readConfig } from '@/lib/workspace/config';
import { isInstalled } from '@/lib/workspace/doctor/setup';
import { newCheckout } from '@/test/checkout';
import { agentsSetup } from './agents';
import { claudeSetups } from './claude';
import { configSetup } from './config';
import { addCriticalPaths, findCriticalPaths } from './critical-paths';
import { applySetups } from './files';
import { githubSetup, WORKFLOW_FILE } from './github';
import { installedFrom, requireSource } from './source';

const SOURCE = 'git+https://git.example.test/tools/plumbline.git#0123abc';

function project(files: Record<string, string> = {}, source: string | null = SOURCE) {
  const checkout = newCheckout().write(files);
  const { root } = checkout;
  return {
    root,
    init: () =>
      applySetups(root, [configSetup(root), ...claudeSetups(root), agentsSetup, githubSetup(source)]),
    read: (path: string) => readFileSync(checkout.path(path), 'utf8'),
  };
}

it('keeps what the user had, and changes nothing the second time', () => {
  const theirs = { matcher: 'Bash', hooks: [{ type: 'command', command: './guard.sh' }] };
  const kept = {
    'plumbline.yaml': '# ours\n',
    '.claude/commands/sc/task.md': 'Ours.',
    [WORKFLOW_FILE]: 'name: Ours\n',
  };
  const { init, read } = project({
    ...kept,
    '.claude/settings.json': JSON.stringify({ model: 'opus', hooks: { PreToolUse: [theirs] } }, null, '\t'),
    '.mcp.json': '\ufeff{"mcpServers": {"docs": {"command": "docs"}}}',
    'AGENTS.md': '# Rules\r\n\r\nUse tabs.',
  });
  const paths = init().map(({ path }) => path);

  for (const [path, content] of Object.entries(kept)) expect(read(path)).toBe(content);
  expect(read('.claude/settings.json')).toMatch(/^\{\n\t"model": "opus"/);
  expect(JSON.parse(read('.claude/settings.json')).hooks).toMatchObject({
    PreToolUse: [theirs, { hooks: [{ command: 'plumbline hook PreToolUse' }] }],
    UserPromptSubmit: [{ hooks: [{ command: 'plumbline hook UserPromptSubmit' }] }],
    Stop: [{ hooks: [{ command: 'plumbline hook Stop' }] }],
  });
  expect(Object.keys(JSON.parse(read('.mcp.json')).mcpServers)).toEqual(['docs', 'plumbline']);
  expect(read('AGENTS.md')).toMatch(/^# Rules\r\n\r\nUse tabs.\r\n\r\n[^]*## Plumbline\r\n/);

  const first = paths.map(read);
  expect(init().map(({ status }) => status)).toEqual(paths.map(() => 'unchanged'));
  expect(paths.map(read)).toEqual(first);
});

it.each(['{"hooks": ', '[]', '{"hooks": []}', '{"hooks": {"Stop": {}}}'])(
  'writes nothing beside settings of %j',
  (text) => {
    const { init, read, root } = project({ '.claude/settings.json': text });
    expect(init).toThrow('Cannot add to .claude/settings.json');
    expect(read('.claude/settings.json')).toBe(text);
    expect(existsSync(`${root}/plumbline.yaml`)).toBe(false);
  },
);

it('finds the test command, and a copy that is installed in the project', async () => {
  const { init, read, root } = project({
    'package.json': '{"scripts": {"test": "vitest"}}',
    'node_modules/.bin/plumbline': '',
  });
  init();
  expect((await readConfig(root)).verify.test).toEqual(['npm', 'test']);
  expect(read('.claude/settings.json')).toContain(
    '${CLAUDE_PROJECT_DIR}/node_modules/plumbline/bin/plumbline.js\\" hook Stop',
  );
});

describe('the workflow', () => {
  it('pins its source, and puts no expression into a script', () => {
    const { init, read } = project();
    init();
    const { on, permissions, jobs } = parse(read(WORKFLOW_FILE));
    expect(Object.keys(on)).toEqual(['pull_request', 'pull_request_review', 'merge_group']);
    expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'read', statuses: 'write' });
    expect(jobs.gates.steps[2].env.PLUMBLINE_SOURCE).toBe(SOURCE);
    for (const { run = '' } of jobs.gates.steps) expect(run).not.toContain('${{');
  });

  it.runIf(isInstalled('.', 'actionlint')).each([SOURCE, './vendor/plumbline.tgz', null])(
    'passes actionlint with %s',
    (source) => {
      const { init, root } = project({}, source);
      init();
      expect(spawnSync('actionlint', { cwd: root, encoding: 'utf8' })).toMatchObject({
        status: 0,
        stdout: '',
      });
    },
  );

  it.each([
    [
      'https://ci:token@files.example.test/plumbline-1.0.0.tgz',
      'https://files.example.test/plumbline-1.0.0.tgz',
    ],
    [SOURCE, SOURCE],
    ['git+ssh://git@git.example.test:2222/a/b.git#c', 'git+https://git.example.test/a/b.git#c'],
    ['file:vendor/plumbline-1.0.0.tgz', './vendor/plumbline-1.0.0.tgz'],
    [undefined, null],
  ])('takes %s from npm’s record', async (resolved, source) => {
    const lockfile = JSON.stringify({ packages: { 'node_modules/plumbline': { resolved } } });
    const { root } = project({ 'node_modules/.package-lock.json': lockfile });
    expect(await installedFrom(root, `${root}/node_modules/plumbline`)).toBe(source);
  });

  it('takes the origin and commit of a checkout', async () => {
    const checkout = newCheckout();
    checkout.git('remote', 'add', 'origin', 'git@git.example.test:tools/plumbline.git');
    const commit = checkout.git('rev-parse', 'HEAD');
    expect(await installedFrom('.', checkout.root)).toBe(
      `git+https://git.example.test/tools/plumbline.git#${commit}`,
    );
  });

  it('refuses a source that needs an SSH key, and says what to give', () => {
    expect(() => requireSource('git+ssh://git@git.example.test:a/b.git#c')).toThrow(
      'git+https://git.example.test/a/b.git#c',
    );
  });

  it.each(['plumbline', 'plumbline@1', '', 'https://example.test/${{ secrets.KEY }}.tgz'])(
    'refuses the source %j',
    (source) => {
      expect(() => requireSource(source)).toThrow('a tarball or a git URL');
    },
  );
});

it('holds STRICT merges from now on, and offers critical paths from folders and CODEOWNERS', async () => {
  const sources = [
    'src/auth/keys/load.ts',
    'src/auth/login.ts',
    'db/migrations/1.sql',
    'src/ledger/post.ts',
    'infra/my app.tf',
  ];
  const { init, root } = project({
    ...Object.fromEntries(
      [...sources, 'tests/auth/a.test.ts', 'docs/a.md', 'src/a.ts', 'src/b.ts'].map((path) => [path, '']),
    ),
    '.github/CODEOWNERS': [
      '\ufeff# Owners',
      '* @shop/all',
      '[Money] @shop/books',
      'src/ledger/ @shop/books # The books',
      '/src/auth/keys/ @shop/security',
      'docs/ @shop/writers',
      '/infra/my\\ app.tf ops@example.com',
      '/src/gone/ @shop/nobody',
    ].join('\r\n'),
  });
  init();
  const offered = await findCriticalPaths(root);
  const paths = ['/src/auth/**', '/db/migrations/**', '/src/ledger/**', '/infra/my app.tf'];
  expect(offered.map(({ path }) => path).sort()).toEqual(paths.toSorted());
  expect((await readConfig(root)).rules).toBeUndefined();

  await addCriticalPaths(root, offered);
  expect(await readConfig(root)).toMatchObject({
    ci: { hold: 'strict' },
    rules: { criticalPaths: { length: 4 } },
  });
  expect(await findCriticalPaths(root)).toEqual([]);
});
