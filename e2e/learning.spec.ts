import { readFileSync } from 'node:fs';
import { startCalibration } from '@/lib/contracts/learning/calibrations';
import { getFeedback, getRatingQueue, rateTask } from '@/lib/contracts/learning/ratings';
import { getRules, saveRules } from '@/lib/contracts/learning/rules';
import { overrideTier } from '@/lib/contracts/tasks/overrides';
import { reportMerge } from '@/lib/contracts/tasks/progress';
import { recordCommits } from '@/lib/contracts/tasks/scan';
import { classifyText, createTask } from '@/lib/contracts/tasks/tasks';
import { TestRepository } from '@/test/repository';
import { expect, expectAccessible, PHONE, test, visit } from './support/fixtures';
import { plumbline } from './support/processes';

const TOPICS = ['search', 'export', 'gallery', 'calendar', 'recipe'];
const PARTS = ['filter', 'handler', 'worker', 'view'];
const ordinary = (index) => `Update the ${TOPICS[index % 5]} ${PARTS[index % 4]}`;

function scan({ call }, subjects) {
  const at = new Date().toISOString();
  const commits = subjects.map((subject, index) => ({
    sha: `abcdef${index}f`,
    subject,
    committedAt: at,
    landedAt: at,
    paths: [`src/part${index}.ts`],
    files: 1,
    lines: 30,
  }));
  return call(recordCommits, { repository: 'shop', commits });
}

async function override({ call }, text, tier) {
  const { id } = await call(createTask, { text });
  await call(overrideTier, { id, tier, reason: 'We know this area' });
}

test('a review, from ratings to roll-back', async ({ team, open }) => {
  const lead = await team.add('maintainer', 'Mia Lead');
  const tierOf = async (text) => (await lead.call(classifyText, { text })).tier;
  const vantry = ['Add', 'Update', 'Extend', 'Fix', 'Implement'].map(
    (verb) => `${verb} the vantry ${PARTS[verb.length % 4]}`,
  );
  await scan(lead, [...Array.from({ length: 14 }, (_, index) => ordinary(index)), ...vantry]);
  for (const part of PARTS) await override(lead, `Update the quillon ${part}`, 'STRICT');

  const page = await open(lead, `${team.url}/calibration/queue`);
  await expectAccessible(page);
  for (let rated = 0; rated < 19; rated++) {
    await expect(page.getByText(`${rated} of 19`, { exact: true })).toBeVisible();
    const subject = await page.getByRole('article').getByRole('heading').textContent();
    await page.keyboard.press(subject.includes('vantry') ? '1' : 'a');
  }
  await expect(page.getByText('You went through 19 tasks')).toBeVisible();

  await page.getByRole('link', { name: 'Overrides' }).click();
  await expect(page.getByText('Calibration needed')).toBeVisible();
  const pattern = page.getByRole('article', { name: 'Pattern quillon' });
  await pattern.getByText('Examples').click();
  await expect(pattern.getByRole('listitem')).toHaveCount(4);
  await expectAccessible(page);
  await pattern.getByRole('button', { name: 'Carry into a review' }).click();

  const history = page.getByRole('row', { name: 'The whole history' });
  await expect(history).toContainText('60.9% → 100% of 23');
  await page.getByRole('checkbox', { name: 'vantry' }).uncheck();
  await page.getByText('4 supporting tasks').click();
  await page.getByRole('list', { name: 'Support for' }).getByRole('link').first().click();
  await page.waitForURL(/tasks\/T-/);
  await page.goBack();
  await expect(page.getByRole('checkbox', { name: 'vantry' })).not.toBeChecked();
  await expect(history).toContainText('4 of 23');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Accuracy' }).click();
  await expect(page.getByText('Not counting 15 ratings picked for uncertainty')).toBeVisible();

  await page.getByRole('button', { name: 'Sign off' }).click();
  await page.getByRole('button', { name: 'Sign off and publish' }).click();
  await expect(page.getByText('This published rule set version 1.')).toBeVisible();
  expect([await tierOf('Add a quillon list'), await tierOf('Add a vantry list')]).toEqual([
    'STRICT',
    'STANDARD',
  ]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export Markdown' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Decision: rejected');

  await page.getByRole('link', { name: 'Compare or roll back' }).click();
  await page.getByRole('button', { name: 'Roll back to version 0' }).click();
  await expect(page.getByRole('dialog')).toContainText('Drop the keyword "quillon"');
  await page.getByRole('button', { name: 'Roll back', exact: true }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'In force' })).toContainText('Version 2');
  expect(await tierOf('Add a quillon list')).toBe('STANDARD');
});

test('an edit that loses a true STRICT is a loud warning', async ({ team: { owner, url }, open }) => {
  await owner.call(saveRules, { rules: { keywords: { STRICT: ['quillon', 'vantry'] } } });
  for (const text of [...Array.from({ length: 15 }, (_, index) => ordinary(index)), 'Add a vantry list']) {
    await owner.call(rateTask, { id: (await owner.call(createTask, { text })).id, rating: 'right' });
  }
  for (const part of PARTS) await override(owner, `Update the quillon ${part}`, 'STANDARD');

  const page = await open(owner, `${url}/calibration`);
  await page.getByRole('button', { name: 'Start a review' }).click();
  await page.getByRole('tab', { name: 'Proposals' }).click();
  await page.getByRole('button', { name: 'Edit: Drop the keyword' }).click();
  await page.getByLabel('Word or phrase').fill('vantry');
  await page.getByRole('button', { name: 'Use this' }).click();
  await expect(page.getByRole('alert').filter({ hasText: '1 task that rightly had STRICT' })).toBeVisible();

  await page.getByRole('button', { name: 'Sign off' }).click();
  await page.getByRole('button', { name: 'Sign off and publish' }).click();
  await expect(page.getByRole('checkbox', { name: 'I accept' })).toBeFocused();
  expect((await owner.call(getRules, {})).version).toBe(1);
});

test('one tap rates a task on a phone', async ({ team: { owner, url }, open }) => {
  const { id } = await owner.call(createTask, { text: ordinary(0) });
  await owner.call(reportMerge, { id });
  const page = await open(owner, `${url}/tasks/${id}`, PHONE);
  await page.getByRole('button', { name: 'Too little process' }).tap();
  await expect(page.getByLabel('The right tier')).toHaveValue('STRICT');
  expect((await owner.call(getFeedback, { id })).rating).toBe('too_loose');
  await visit(page, `${url}/calibration/trust`);
  await expect(page.getByText('1 task done, 0 regressions')).toBeVisible();
});

test('rules from Settings reach the offline CLI, which says when they are stale', async ({
  team: { owner, url },
  open,
}) => {
  const repository = new TestRepository({ 'plumbline.yaml': '# Ours\n' });
  const online = (...args) => plumbline(args, { cwd: repository.root, env: owner.agentEnv });
  const classify = () => plumbline(['classify', 'Add a quillon list', '--json'], { cwd: repository.root });

  await owner.call(createTask, { text: 'Update the quillon view' });
  const page = await open(owner, `${url}/settings/rules`);
  await page.getByLabel('STRICT words').fill('quillon, cold chain');
  await page.getByRole('button', { name: 'Publish as version 1' }).click();
  await expect(page.getByRole('dialog')).toContainText('Matches 1 task, and changes the tier of 1');
  await expect(page.getByRole('dialog')).toContainText('Matches nothing');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Publish as version 2' })).toBeVisible();
  await expectAccessible(page);

  expect((await online('rules', 'show')).stderr).toContain('is stale');
  expect(JSON.parse((await classify()).stdout)).toMatchObject({
    tier: 'STANDARD',
    staleRules: { latestVersion: 1 },
  });
  expect((await online('rules', 'pull')).stdout).toContain('Add the phrase "cold chain" to STRICT');
  const fresh = await classify();
  expect([JSON.parse(fresh.stdout).tier, fresh.stderr]).toEqual(['STRICT', '']);
  expect(readFileSync(repository.path('plumbline.yaml'), 'utf8')).toContain('# Ours');
  repository.remove();
});

test('the queue takes one answer a key, undoes it, and saves what was rated offline', async ({
  team: { owner, url },
  open,
}) => {
  await scan(
    owner,
    Array.from({ length: 8 }, (_, index) => ordinary(index)),
  );
  const remaining = async () => (await owner.call(getRatingQueue, {})).remaining;
  const page = await open(owner, `${url}/calibration/queue`);
  const first = await page.getByRole('article').getByRole('link').textContent();

  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('1');
  await page.keyboard.up('1');
  await expect(page.getByText('1 of 8', { exact: true })).toBeVisible();
  await page.keyboard.press('u');
  // A capital without Shift, as Caps Lock gives.
  await page.locator('body').dispatchEvent('keydown', { key: 'S' });
  await expect.poll(async () => (await owner.call(getFeedback, { id: first })).rating).toBe('skip');

  await page.context().setOffline(true);
  for (const position of [2, 3, 4]) {
    await page.keyboard.press('a');
    await expect(page.getByText(`${position} of 8`, { exact: true })).toBeVisible();
  }
  await expect(page.getByText('3 answers not saved yet')).toBeVisible();
  await expect(page.getByText('1 of your 3 ratings counts toward accuracy')).toBeVisible();
  await page.context().setOffline(false);
  await expect.poll(remaining).toBe(4);
});

test('a fitted correction shows its lines, and one can be left out', async ({
  team: { owner, url },
  open,
}) => {
  for (let index = 0; index < 54; index++) {
    const [file, lines] = index % 2 ? ['page.html', 3] : ['main.go', 60];
    const { id, tier } = await owner.call(createTask, {
      text: `Adjust item${index}`,
      paths: [`part${index}/${file}`],
      lines,
    });
    await owner.call(rateTask, { id, rating: tier === 'STANDARD' ? 'right' : 'too_loose', tier: 'STANDARD' });
  }
  const { id, proposals } = await owner.call(startCalibration, {});
  const page = await open(owner, `${url}/calibration/${id}?tab=proposals`);
  await page.getByRole('list', { name: 'Fitted lines' }).getByRole('checkbox').last().uncheck();
  await expect(page.getByRole('row', { name: 'The whole history' })).toContainText('→ 100%');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Sign off' }).click();
  await page.getByRole('button', { name: 'Sign off and publish' }).click();
  await expect(page.getByText('This published rule set version 1.')).toBeVisible();

  const repository = new TestRepository({ 'plumbline.yaml': '' });
  await plumbline(['rules', 'pull'], { cwd: repository.root, env: owner.agentEnv });
  const args = ['classify', 'Adjust item99', '--path', 'page.html', '--lines', '3'];
  expect((await plumbline(args, { cwd: repository.root })).stdout).toMatch(
    /^STANDARD[^]*From the team's ratings/,
  );
  expect((await owner.call(getRules, {})).corrections).toEqual(proposals[0].change.corrections.slice(0, -1));
  repository.remove();
});
