import { readFileSync, rmSync } from 'node:fs';
import { listInbox } from '@/lib/contracts/activity';
import { handOffStory } from '@/lib/contracts/stories/hand-off';
import { getTask } from '@/lib/contracts/tasks/tasks';
import { parsePacket, renderPacket } from '@/lib/core/verification/packet';
import { sampleSpec, sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { readyStory } from '@/test/stories';
import { expect, expectAccessible, PHONE, test, visit } from './support/fixtures';
import { plumbline } from './support/processes';

const FILE = 'src/auth/picture.ts';
const REVIEWER = [
  'sh',
  '-c',
  'grep -q "export const value5" && echo "Nothing leaks. " && echo "VERDICT: APPROVE"',
];

let repository: TestRepository;
test.afterEach(() => repository.remove());

/** A branch with one file edited, and a way to run the CLI there. */
function startWork(env = {}, verify = {}) {
  repository = new TestRepository({
    [FILE]: sourceLines(5),
    'plumbline.yaml': JSON.stringify({ verify: { test: 'test -f {paths}', ...verify } }),
  }).write({ [FILE]: sourceLines(6) });
  return (...args: string[]) => plumbline(args, { cwd: repository.root, env });
}

const files = (id: string) => ({
  spec: `.plumbline/tasks/${id}/spec.md`,
  evidence: `.plumbline/tasks/${id}/evidence.md`,
});

async function beginTask(run: ReturnType<typeof startWork>) {
  const { id } = JSON.parse(
    String(
      (await run('task', 'Check the password before a picture is deleted', '--force-strict', '--json'))
        .stdout,
    ),
  );
  repository.write({
    [files(id).spec]: sampleSpec({ fileScope: [FILE] }),
    [files(id).evidence]: `- A1: PASS — ${FILE}:6`,
  });
  return id;
}

test('a handed-off story breaks a gate, passes its retry, and is tested and reviewed', async ({
  team,
  open,
}) => {
  const story = await readyStory(team.owner.call);
  const [{ id }] = (await team.owner.call(handOffStory, { id: story.id })).tasks;
  const run = startWork(team.owner.agentEnv, { reviewer: REVIEWER });
  await run('task', '--id', id, '--start');

  const packet = parsePacket(readFileSync(repository.path(files(id).spec), 'utf8'))!;
  const evidence = (line: number) =>
    packet.assertions.map((each) => `| **${each.id}** | PASS | \`${FILE}:${line}\` |`).join('\n');
  repository.write({
    [files(id).spec]: renderPacket({ ...packet, fileScope: [FILE] }),
    [files(id).evidence]: evidence(60),
  });

  const first = await run('verify', '--submit');
  expect(first.exitCode).toBe(1);
  expect(first.stdout).toContain(
    `evidence.md:1: error line-not-found: A1 cites line 60 of ${FILE}, which has 6 lines.`,
  );
  expect(first.stdout).toContain('One retry is left');

  repository.write({ [files(id).evidence]: evidence(6) });
  const retry = await run('verify', '--submit', '--json');
  expect(JSON.parse(String(retry.stdout))).toMatchObject({
    passed: true,
    route: { name: 'CRITICAL' },
    tests: { status: 'passed', command: `test -f ${FILE}` },
    review: { verdict: 'APPROVE' },
  });

  const page = await open(team.owner, `${team.url}/tasks/${id}`);
  const timeline = page.getByRole('list', { name: 'Timeline' });
  for (const entry of [
    'wrote the packet',
    'assertion-audit failed',
    'the gates and the tests passed',
    'APPROVE: Nothing leaks.',
  ]) {
    await expect(timeline).toContainText(entry);
  }
  await expectAccessible(page);

  await visit(page, `${team.url}/dashboard?tab=checks`);
  await expect(page.getByRole('region', { name: 'Cache hit rate' })).toContainText('3 look-ups');
  await page.getByRole('link', { name: '100%: list the records behind Automatic checks' }).click();
  await expect(page.getByRole('list', { name: 'Records' })).toContainText('Stopped at assertion-audit');
});

test('a second failed submission ends BLOCKED in a maintainer’s inbox', async ({ team, open }) => {
  const [maintainer, worker] = [await team.add('maintainer', 'Max'), await team.add('contributor', 'Cleo')];
  const run = startWork(worker.agentEnv);
  const id = await beginTask(run);
  repository.write({ 'stray.txt': 'outside the scope' });
  expect((await run('verify', '--submit')).stdout).toContain('stray.txt is a new, untracked file');

  repository.write({ [files(id).spec]: sampleSpec({ fileScope: ['**'] }) });
  const second = await run('verify', '--submit');
  expect(second.stdout).toContain('Scope gained **');
  expect(second.stdout).toContain(`${id} is BLOCKED`);
  expect(await run('verify', '--submit')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('BLOCKED'),
  });

  const page = await open(maintainer, `${team.url}/inbox`);
  await page.getByRole('link', { name: `${id} waits for a maintainer` }).click();
  await page.getByRole('button', { name: 'Reopen' }).first().click();
  await expect.poll(async () => (await worker.call(getTask, { id })).status).toBe('active');

  expect((await run('verify', '--amend', 'It needs a fixture', '--gates-only')).exitCode).toBe(0);
  await expect(page.getByText("Amended by Cleo's agent: It needs a fixture")).toBeVisible();
});

test('with no reviewer command, a person reads the diff and reviews on a phone', async ({ team, open }) => {
  const reviewer = await team.add('reviewer', 'Remy');
  const run = startWork(team.owner.agentEnv);
  const id = await beginTask(run);
  expect(await run('verify', '--submit')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Review is pending'),
  });
  expect((await reviewer.call(listInbox, {})).items).toMatchObject([{ kind: 'review' }]);

  const page = await open(reviewer, `${team.url}/tasks/${id}`, PHONE);
  await expect(page.getByRole('group', { name: 'Diff' })).toContainText('+export const value5');
  await expectAccessible(page);
  await page.getByText('It may be merged.', { exact: true }).click();
  await page.getByRole('button', { name: 'Submit review' }).click();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Remy gave the verdict APPROVE');
  expect(JSON.parse(String((await run('verify', '--json')).stdout)).outcome).toBe('passed');

  await page.getByRole('button', { name: 'Paste to lint' }).click();
  await page.getByRole('textbox', { name: 'Evidence' }).fill('- A1: PASS');
  await page.getByRole('button', { name: 'Lint', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('A1 cites no location');
});

test('a BLOCK waits for the author, and an approval does not outlive an edit', async ({ team, open }) => {
  const [reviewer, worker] = [await team.add('reviewer', 'Remy'), await team.add('contributor', 'Cleo')];
  const run = startWork(worker.agentEnv);
  const id = await beginTask(run);
  await run('verify', '--submit');

  const page = await open(reviewer, `${team.url}/tasks/${id}`);
  const review = async (verdict: string) => {
    await page.getByText(verdict, { exact: true }).click();
    await page.getByRole('textbox', { name: 'Notes' }).fill('Off by one');
    await page.getByRole('button', { name: 'Submit review' }).click();
  };
  await expect(page.getByText('Behaviour changed, and no test did.')).toBeVisible();
  await review('It must be mended first.');
  await expect(page.getByText('its author to mend what Remy blocked')).toBeVisible();

  repository.write({ [FILE]: sourceLines(7) });
  await run('verify', '--submit');
  await expect(page.getByRole('group', { name: 'Diff' })).toContainText('value6');
  await review('It may be merged.');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Remy gave the verdict APPROVE');

  repository.write({ [FILE]: sourceLines(8), 'stray.txt': 'x' });
  expect(await run('task', 'done', '--tick', 'callers,failure_paths')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/checks were about other content.*approval from Remy has lapsed/),
  });
  await expect(page.getByText('The work has changed since it was checked')).toBeVisible();
  await expect(page.getByText('is ticked, but no test changed')).toBeVisible();
  await expectAccessible(page);

  rmSync(repository.path('stray.txt'));
  repository.write({ [FILE]: sourceLines(7) });
  const done = await run('task', 'done');
  expect(done).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Was STRICT right?') });
});

test('with no server, the gates print every format and count the retry', async () => {
  const run = startWork();
  repository.write({
    'spec.md': sampleSpec({ fileScope: [FILE] }),
    'evidence.md': '- A1: PASS — src/invented.ts:1',
  });
  const verify = (...args: string[]) =>
    run(
      'verify',
      '--spec',
      'spec.md',
      '--evidence',
      'evidence.md',
      '--base',
      'main',
      '--gates-only',
      ...args,
    );

  const finding = { rule: 'file-not-found', severity: 'error', file: 'evidence.md', line: 1 };
  expect(JSON.parse(String((await verify('--json')).stdout))).toMatchObject({
    passed: false,
    gates: [
      { id: 'spec-lint', passed: true },
      { id: 'assertion-audit', findings: [finding] },
      { id: 'file-scope', passed: true },
    ],
  });
  expect((await verify('--format', 'github')).stdout).toMatch(
    /^::error file=evidence.md,line=1,title=file-not-found::/,
  );
  expect(JSON.parse(String((await verify('--format', 'sarif')).stdout)).runs[0].results).toHaveLength(1);
  expect((await verify('--submit')).stdout).toContain('One retry is left');
  expect((await verify('--submit')).stdout).toContain('BLOCKED');

  expect([(await run('lint', 'spec.md')).exitCode, (await run('lint', 'evidence.md')).exitCode]).toEqual([
    0, 1,
  ]);
  expect(await run('lint', 'nowhere.md')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('nowhere.md'),
  });
  expect(JSON.parse(String((await run('doctor', '--json')).stdout)).passed).toBe(true);
});
