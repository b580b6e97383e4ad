import { TestRepository } from '@/test/repository';
import { expect, expectAccessible, test } from './support/fixtures';
import { PASSWORD } from './support/people';
import { plumbline } from './support/processes';

test('a lead scans, follows a figure, dismisses a hint and makes a hot folder critical', async ({
  team,
  open,
}) => {
  const repository = new TestRepository();
  for (const [round, subject] of ['Add the sum', 'Fix the sum', 'Fix the tax', 'Fix the rounding'].entries())
    repository.write({ 'src/cart/sum.ts': `export const sum = ${round};\n` }).commit(subject);
  expect((await plumbline(['scan'], { cwd: repository.root, env: team.owner.agentEnv })).stdout).toContain(
    'lines of 3 changes',
  );
  repository.remove();

  const page = await open(team.owner, `${team.url}/dashboard`);
  const fixed = page.getByRole('link', { name: /records behind Needed a follow-up fix/ });
  await expect(fixed).toHaveText('3');
  await expect(page.getByRole('tab')).toHaveText(['Overview', 'Tiers']);
  await expect(page.getByRole('main')).not.toContainText('No data');
  await expectAccessible(page);

  await fixed.click();
  await expect(page.getByRole('list', { name: 'Records' }).getByRole('listitem')).toHaveCount(3);
  await page.getByRole('link', { name: 'Add the sum' }).click();
  await page.getByRole('button', { name: 'Dismiss Fix the sum' }).click();
  await expect(page.getByRole('list', { name: 'Follow-up fixes' })).toContainText('dismissed by Olga Owner');
  await page.getByRole('link', { name: 'Dashboard' }).first().click();
  await expect(fixed).toHaveText('2');

  await page.getByRole('button', { name: 'Make critical: src/cart' }).click();
  await expect(page.getByRole('list', { name: 'Hot folders' })).toContainText('Critical path');
});

test('a filtered address outlasts signing in, and names a repository that is gone', async ({
  team,
  open,
}) => {
  const address = `${team.url}/dashboard?period=6m&repository=acme%2Fgone`;
  const page = await open(null, address);
  await page.getByLabel('Email').fill(team.owner.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page).toHaveURL(address);
  await expect(page.getByLabel('Repository')).toHaveValue('acme/gone');
  await expect(page.getByText('No merged change of acme/gone is known')).toBeVisible();
});
