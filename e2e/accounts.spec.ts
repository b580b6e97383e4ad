import { httpCaller } from '@/lib/client/http';
import { getViewer } from '@/lib/contracts/teams/teams';
import { expect, expectAccessible, PHONE, test, visit } from './support/fixtures';
import { PASSWORD } from './support/people';
import { scratchFolder, startServer } from './support/processes';
import { fill, press } from './support/steps';

test('the set-up link makes the administrator and the first team, once', async ({ open }) => {
  const folder = scratchFolder();
  const server = await startServer(folder.path);
  try {
    const page = await open(null, server.setupLink!);
    await expectAccessible(page);
    await fill(page, {
      'Your name': 'Ada',
      Email: 'ada@example.test',
      Password: PASSWORD,
      'Team name': 'Night Shift',
    });
    await press(page, 'Create account and team');
    await expect(page).toHaveURL(`${server.url}/t/night-shift/inbox`);
    await expect(page.getByRole('link', { name: 'System' })).toBeVisible();
    await page.close();

    const latecomer = await open(null, server.setupLink!);
    await expect(latecomer).toHaveURL(`${server.url}/sign-in`);
  } finally {
    await server.stop();
    folder.remove();
  }
});

test('an invitation link lets one person join, on a phone', async ({ team, open }) => {
  const owner = await open(team.owner, `${team.url}/settings/members`);
  await press(owner, 'Invite');
  await owner.getByRole('radio', { name: /^Reviewer/ }).check();
  await press(owner, 'Create link');
  const link = await owner.getByText(/\/invite\//).innerText();

  const page = await open(null, link, PHONE);
  await expect(page.getByText('Olga Owner invited you as reviewer.')).toBeVisible();
  await fill(page, { 'Your name': 'Rui', Email: `rui@${team.slug}.test`, Password: PASSWORD });
  await press(page, 'Create account and join');
  await expect(page).toHaveURL(`${team.url}/inbox`);

  await visit(page, `${team.url}/inbox`);
  await press(page, 'Open navigation');
  await expect(page.getByRole('link', { name: 'System' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByText('Only an owner can change these.')).toBeVisible();

  await visit(page, link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test('sign-in returns to the page asked for, and a changed password holds', async ({ team, open }) => {
  const { email } = await team.add('contributor', 'Cleo');
  const page = await open(null, `${team.url}/settings/account`);
  await fill(page, { Email: email, Password: 'not the password' });
  await press(page, 'Sign in');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/password/i);
  await fill(page, { Password: PASSWORD });
  await press(page, 'Sign in');
  await page.waitForURL(`${team.url}/settings/account`, { waitUntil: 'networkidle' });

  await fill(page, { 'Current password': PASSWORD, 'New password': 'a better password' });
  await press(page, 'Change password');
  await expect(page.getByText('Password changed')).toBeVisible();
  await page.getByRole('button', { name: /Cleo/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL(/\/sign-in$/);

  await visit(page, `${page.url()}?next=//elsewhere.invalid`);
  await fill(page, { Email: email, Password: 'a better password' });
  await press(page, 'Sign in');
  await expect(page).toHaveURL(`${team.url}/inbox`);
});

test('a token is shown once, and works until it is revoked', async ({ server, team, open }) => {
  const page = await open(team.owner, `${team.url}/settings/tokens`);
  await press(page, 'New token');
  await fill(page, { Name: 'Laptop' });
  await press(page, 'Create token');
  const token = await page.locator('pre').first().innerText();
  const call = httpCaller({ url: server.url, token });
  expect((await call(getViewer, {})).actor.kind).toBe('agent');
  await press(page, 'Done');
  await expect(page.getByText(token)).toHaveCount(0);

  await press(page, 'Revoke Laptop');
  await press(page, 'Revoke token');
  await expect(page.getByText('Laptop')).toHaveCount(0);
  await expect(call(getViewer, {})).rejects.toMatchObject({ status: 401 });
});

test('a role changes only when confirmed, and a revoked invitation leaves the screen', async ({
  team,
  open,
}) => {
  const cleo = await team.add('contributor', 'Cleo');
  const page = await open(team.owner, `${team.url}/settings/members`);
  await press(page, 'Role of Cleo: contributor');
  await page.getByRole('radio', { name: /^Contributor/ }).press('ArrowUp');
  await expect(page.getByRole('radio', { name: /^Contributor/ })).not.toBeChecked();
  await press(page, 'Cancel');
  expect((await cleo.call(getViewer, {})).member.role).toBe('contributor');
  await press(page, 'Role of Cleo: contributor');
  await page.getByRole('radio', { name: /^Reviewer/ }).check();
  await press(page, 'Change role');
  await expect(page.getByText('Cleo is now reviewer')).toBeVisible();

  await press(page, 'Invite');
  await press(page, 'Create link');
  await expect(page.getByText(/\/invite\//)).toBeVisible();
  await press(page, 'Revoke');
  await expect(page.getByText(/\/invite\//)).toHaveCount(0);
});

test("a missing record's page has the status 404", async ({ team, open }) => {
  const page = await open(team.owner, `${team.url}/inbox`);
  for (const record of ['tasks/T-99999', 'stories/S-99999', 'plans/P-99999', 'conflicts/C-99999']) {
    expect((await page.goto(`${team.url}/${record}`)).status()).toBe(404);
    await expect(page.getByText('This team has no such record.')).toBeVisible();
  }
});
