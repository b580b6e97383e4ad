import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { startGitHub } from '@/test/github/stand-in';
import { expect, expectAccessible, test as base, visit } from './support/fixtures';
import { plumbline } from './support/processes';
import { press } from './support/steps';

const RISKY_TITLE = 'Change how session tokens are checked at login';
const RISKY = { 'src/auth/session.ts': 'export const isAdmin = (user) => user.role === "admin";\n' };

const test = base.extend({
  async github({ browserName: _ }, provide) {
    const github = await startGitHub({ files: { 'plumbline.yaml': 'ci: { hold: strict }\n' } });
    await provide(github);
    github.close();
  },
});

test.use({ serverEnv: { PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' } });

test('an owner connects a repository, and its pull request and issue show in Plumbline', async ({
  team,
  open,
  github,
}) => {
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  const issue = github.addItem({ title: 'Let a member delete their profile picture', author: 'visitor' });
  const page = await open(team.owner, `${team.url}/settings/connections`);
  await press(page, 'New connection');
  await page.getByLabel('Address').fill(github.url);
  await page.getByLabel('Token', { exact: true }).fill('wrong');
  await page.getByRole('button', { name: 'Connect', exact: true }).click();
  await expect(page.getByText('refuses the credentials')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Token', { exact: true }).fill('test-token');
  await page.getByRole('button', { name: 'Connect', exact: true }).click();
  await page.getByLabel('acme/shop').check();
  await press(page, 'Save');

  await press(page, 'Link your account');
  await page.getByLabel('Your user name there').fill('ada');
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(page.getByText('Olga Owner is ada')).toBeVisible();
  await press(page, 'Test');
  await expect(page.getByText('The test passed')).toBeVisible();
  await expectAccessible(page);
  await press(page, /More for/);
  await page.getByRole('menuitem', { name: 'Webhook' }).click();
  await press(page, 'Make a secret');
  await expect(page.getByRole('dialog')).toContainText(/[\da-f]{64}/);

  await expect.poll(() => github.commentsOn(request)).toHaveLength(1);
  await visit(page, github.statusOf(request).target_url);
  await expect(page.getByRole('link', { name: 'acme/shop#1' })).toBeVisible();
  await expect(page.getByText('needs an approval from someone with write access')).toBeVisible();

  await visit(page, `${team.url}/stories/new`);
  await page.getByRole('textbox').first().fill(`${github.url}/acme/shop/issues/${issue.number}`);
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { name: issue.title })).toBeVisible();
  await press(page, 'Invite as a guest');
  await page.getByRole('button', { name: 'Invite', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Stakeholders' })).toContainText('Vera Visitor');

  delete github.tokens['test-token'];
  await visit(page, `${team.url}/settings/connections`);
  await press(page, 'Test');
  await expect(page.getByText('The test failed')).toBeVisible();
  await visit(page, `${team.url}/system`);
  await page.getByRole('tab', { name: 'Connections' }).click();
  await expect(page.getByRole('table', { name: 'Connections' })).toContainText(/Failing.*revoked/);
});

test("with no server, ci holds STRICT work until the workflow's token finds an approval", async ({
  github,
}, testInfo) => {
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  const { root, git } = github.repository;
  const examples = createRequire(import.meta.url)('@octokit/webhooks-examples');
  const exampleOf = (event) => examples.find(({ name }) => name === event).examples[0];

  async function ci(event, token = 'test-token') {
    writeFileSync(testInfo.outputPath('event.json'), JSON.stringify(event));
    const env = {
      GITHUB_EVENT_PATH: testInfo.outputPath('event.json'),
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_TOKEN: token,
    };
    const { exitCode, stderr } = await plumbline(['ci', '--format', 'github', '--status'], {
      cwd: root,
      env,
    });
    return {
      exitCode,
      stderr,
      state: github.statusOf({ head: git('rev-parse', 'HEAD') }, 'plumbline-ci')?.state,
    };
  }
  const reviewed = () => {
    const event = exampleOf('pull_request_review');
    const sides = {
      head: { ref: request.branch, sha: request.head },
      base: { ref: 'main', sha: request.mergeBase },
    };
    return {
      ...event,
      pull_request: { ...event.pull_request, number: request.number, title: RISKY_TITLE, ...sides },
    };
  };

  for (const login of ['ada', 'visitor', 'approver[bot]']) github.review(request, login);
  expect(await ci(reviewed())).toMatchObject({ exitCode: 1, state: 'pending' });
  github.review(request, 'rita');
  expect(await ci(reviewed(), 'revoked')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('could not be read'),
  });
  expect(await ci(reviewed())).toMatchObject({ exitCode: 0, state: 'success' });

  git('checkout', '-q', '--detach', 'main');
  git('merge', '-q', '--no-ff', '-m', 'Queue it', request.head);
  const merge_group = {
    head_sha: git('rev-parse', 'HEAD'),
    base_sha: request.mergeBase,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${request.mergeBase}`,
  };
  expect(await ci({ ...exampleOf('merge_group'), merge_group })).toMatchObject({
    exitCode: 0,
    state: 'success',
  });

  github.push(request, 'More', { 'src/auth/keys.ts': 'export {};\n' });
  expect(await ci(reviewed())).toMatchObject({ exitCode: 1, state: 'pending' });
});
