import { existsSync } from 'node:fs';
import { listEvents } from '@/lib/contracts/activity';
import { attachTask, getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { TestRepository } from '@/test/repository';
import { expect, test } from './support/fixtures';
import { plumbline } from './support/processes';

let repository: TestRepository;
test.beforeEach(() => void (repository = new TestRepository({ 'README.md': 'Shop\n' })));
test.afterEach(() => repository.remove());

const run = (args: string[], env = {}) => plumbline(args, { cwd: repository.root, env });
const json = async (args: string[], env = {}) => JSON.parse((await run([...args, '--json'], env)).stdout);

test('with no server, task prints the brief and says that nothing was recorded', async () => {
  repository.write({ '.mcp.json': JSON.stringify({ mcpServers: { playwright: {}, magic: {} } }) });
  const { stdout, stderr, exitCode } = await run(['task', 'fix', 'the authentication bypass', '--with-ui']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^STRICT █.*Who else can reach this.*Playwright.*Magic/s);
  expect(stdout).not.toContain('Context7');
  expect(stderr).toContain('Nothing was recorded');
  expect((await run(['task', 'show'])).stdout).toMatch(/^STRICT/);
  expect(existsSync(repository.path(/\.plumbline\S+spec\.md/.exec(stderr)![0]))).toBe(true);
});

test('the older spellings work, and name the current ones', async () => {
  const { stdout, stderr } = await run([
    'task-mcp',
    'add a filter',
    '--tier',
    'LIGHT',
    '--skip-mcp',
    '--reason',
    'A demo',
  ]);
  expect(stdout).toMatch(/^LIGHT, detected as STANDARD/);
  expect(stderr).toMatch(/plumbline task\..*--compliance.*--skip-compliance/s);
});

test('with no server, nobody can approve lowering security work', async () => {
  const task = await json([
    'task',
    'fix the authentication bypass',
    '--compliance',
    'light',
    '--reason',
    'Small',
  ]);
  expect(task).toMatchObject({ tier: 'STRICT', recorded: false });
});

test('bad usage gets one line that names the cause', async () => {
  const cases = [
    [['task'], /description is empty/],
    [['task', 'add a filter', '--compliance', 'light'], /needs a reason/],
    [['task', 'add a filter', '--strategy', 'fast'], /systematic, agile/],
    [['scan', repository.outside, '--dry-run'], /not in a git repository/],
    [['scan'], /needs a server/],
  ] as const;
  for (const [args, cause] of cases) {
    const { stderr, exitCode } = await run([...args]);
    expect({ exitCode, lines: stderr.split('\n') }).toEqual({
      exitCode: 2,
      lines: [expect.stringMatching(cause)],
    });
  }
});

test('a typo fix that outgrows LIGHT must pass the checklist', async ({ team }) => {
  const env = team.owner.agentEnv;
  expect(await json(['task', 'fix a typo'], env)).toMatchObject({
    tier: 'LIGHT',
    status: 'active',
    branch: 'work',
  });
  repository.write({ 'src/cart.ts': 'total += 1;\n'.repeat(80) });

  const refused = await run(['task', '--done'], env);
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr).toMatch(/real diff makes T-\d+ STANDARD.*\(tests\)/s);
  const done = await json(['task', '--tick', 'tests', '--note', 'Checked by hand', '--done'], env);
  expect(done).toMatchObject({ status: 'done', summary: expect.stringContaining('src/cart.ts') });
});

test('prompts, a CI run, the scanned merge and a later revert all land on one task', async ({ team }) => {
  const { env, call } = team.owner;
  const { id } = await json(['task', 'add a CSV export'], env);
  expect(await json(['task', 'add a header row'], env)).toMatchObject({ id });
  await call(attachTask, {
    text: 'CSV export',
    repository: 'work',
    branch: 'work',
    pullRequest: 4,
    origin: 'ci',
  });
  repository
    .write({ 'src/export.ts': 'one' })
    .commit('Add the export')
    .write({ 'src/export.ts': 'two' })
    .commit('Add a header');
  repository.git('checkout', 'main');
  repository.git('merge', '--no-ff', 'work', '-m', 'Merge pull request #4 from acme/work');

  const first = await run(['scan', '--json'], env);
  expect(first.stderr).toContain('3/3 commits');
  expect(JSON.parse(first.stdout)).toMatchObject({ commits: 3, added: 1, attached: 2, completed: 1 });
  repository.git('revert', '--no-edit', '-m', '1', 'HEAD');
  expect(await json(['scan'], env)).toMatchObject({ added: 0, reverted: 1 });
  expect((await run(['scan'], env)).stdout).toContain('Nothing is new');

  expect((await call(listTasks, {})).items).toHaveLength(2);
  expect(await call(getTask, { id })).toMatchObject({ status: 'done', regressedAt: expect.any(String) });
  const types = (await call(listEvents, { subjectId: id })).items.map(({ type }) => type);
  expect(types.filter((type) => type === 'task.regressed')).toHaveLength(1);
  expect(await json(['scan', '--dry-run'])).toMatchObject({ commits: 4, merges: 1, reverts: 1 });
});
