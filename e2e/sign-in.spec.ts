import { URI } from 'otpauth';
import { httpCaller } from '@/lib/client/http';
import { createInvitation } from '@/lib/contracts/teams/invitations';
import { deactivateMember, listMembers } from '@/lib/contracts/teams/teams';
import { startMailbox } from '@/test/mailbox';
import { expect, expectAccessible, test, visit } from './support/fixtures';
import { PASSWORD, post, signIn } from './support/people';
import { addOwner, plumbline, scratchFolder, startServer } from './support/processes';
import { startProvider } from './support/provider';
import { fill, press } from './support/steps';

let folder, provider, mailbox, server, owner;

test.beforeAll(async () => {
  [folder, provider, mailbox] = [scratchFolder(), await startProvider(), await startMailbox()];
  const token = await addOwner(folder.path);
  server = await startServer(folder.path, { env: { ...provider.env, PLUMBLINE_SMTP_URL: mailbox.url } });
  provider.trust(server.url);
  owner = httpCaller({ url: server.url, token });
});

test.afterAll(async () => {
  await Promise.all([server.stop(), provider.stop(), mailbox.stop()]);
  folder.remove();
});

const inbox = () => `${server.url}/t/acme/inbox`;
const refusal = (page) => page.getByRole('main').getByRole('alert');
const invitation = async (email?) => (await owner(createInvitation, { role: 'reviewer', email })).url;
const memberWith = async (address) =>
  (await owner(listMembers, {})).items.find(({ email }) => email === address);

async function addMember(email) {
  const token = (await invitation()).split('/').at(-1);
  await post(server.url, '/invitations/accept', {
    token,
    account: { name: 'Cleo', email, password: PASSWORD },
  });
}

async function throughProvider(page, address) {
  await press(page, 'Continue with Acme ID');
  await fill(page, { Address: address });
  await press(page, 'Log in');
  return page;
}

async function withPassword(page, email, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
}

test('an invitation is accepted through the provider, until the member is deactivated', async ({ open }) => {
  const link = await invitation('rui@example.test');
  await expect(refusal(await throughProvider(await open(null, link), 'other@example.test'))).toContainText(
    'another address',
  );

  const page = await open(null, link);
  await expectAccessible(page);
  await expect(await throughProvider(page, 'rui@example.test')).toHaveURL(inbox());
  const rui = await memberWith('rui@example.test');
  expect(rui.role).toBe('reviewer');

  await owner(deactivateMember, { id: rui.id });
  const again = await throughProvider(await open(null, `${server.url}/sign-in`), 'rui@example.test');
  await expect(again.getByRole('heading', { name: 'You were deactivated' })).toBeVisible();
  expect((await again.request.get(`${server.url}/api/v1/tasks?team=acme`)).status()).toBe(404);
  await expect(
    refusal(await throughProvider(await open(null, await invitation()), 'rui@example.test')),
  ).toContainText('Reactivate');
});

test('an account links only on a verified address, and keeps its password', async ({ open }) => {
  const attempt = async (address) => throughProvider(await open(null, `${server.url}/t/acme/tasks`), address);
  for (const address of ['unverified@acme.test', 'silent@example.test']) {
    await addMember(address);
    await expect(refusal(await attempt(address))).toContainText('has not verified');
  }
  await expect(refusal(await attempt('stranger@acme.test'))).toContainText('invitation link');

  await addMember('silent@acme.test');
  await expect(await attempt('silent@acme.test')).toHaveURL(`${server.url}/t/acme/tasks`);
  expect(await signIn(server.url, 'silent@acme.test')).toContain('session_token');
});

test('a wrong state and a replayed code sign nobody in', async ({ open }) => {
  const first = await open(null, `${server.url}/sign-in`);
  const returning = first.waitForRequest(/\/api\/auth\/callback\//);
  await expect(await throughProvider(first, 'owner@example.test')).toHaveURL(inbox());
  const used = new URL((await returning).url());

  const page = await open(null, `${server.url}/sign-in`);
  await page.goto(used.href);
  await expect(refusal(page)).toContainText('was used already');

  for (const [mangle, message] of [
    [(state) => `${state.slice(1)}x`, 'another browser'],
    [(state) => state, 'did not accept'],
  ]) {
    await visit(page, `${server.url}/sign-in`);
    const leaving = page.waitForRequest(/response_type=code/);
    await press(page, 'Continue with Acme ID');
    await page.getByLabel('Address').waitFor();
    used.searchParams.set('state', mangle(new URL((await leaving).url()).searchParams.get('state')));
    await page.goto(used.href);
    await expect(refusal(page)).toContainText(message);
  }
  expect((await page.request.get(`${server.url}/api/v1/account`)).status()).toBe(401);
});

test('a second factor guards the password, also after a reset by mail', async ({ open }) => {
  const email = 'cleo@example.test';
  await addMember(email);
  const settings = await open(
    { cookie: await signIn(server.url, email) },
    `${server.url}/t/acme/settings/account`,
  );
  await press(settings, 'Set up a second factor');
  await fill(settings, { Password: PASSWORD });
  const made = settings.waitForResponse(/set-up$/);
  await press(settings, 'Continue');
  const authenticator = URI.parse((await (await made).json()).uri);
  await expect(settings.getByText(authenticator.secret.base32)).toBeVisible();
  await expectAccessible(settings);
  await fill(settings, { Code: authenticator.generate() });
  await press(settings, 'Turn on');
  const [recoveryCode] = (await settings.locator('pre').innerText()).split('\n');
  await expect(settings.getByText('On: your password needs a code')).toBeVisible();
  await settings.close();

  const page = await open(null, `${server.url}/sign-in`);
  await page.getByRole('link', { name: 'Lost your password?' }).click();
  await page.getByRole('button', { name: 'Send a link' }).waitFor();
  await fill(page, { Email: email });
  await press(page, 'Send a link');
  await expect.poll(() => mailbox.mails).toMatchObject([{ to: [email] }]);
  const [link] = /http\S+/.exec(mailbox.mails[0].text);
  for (const outcome of ['Password changed', 'was used or has expired']) {
    await visit(page, link);
    await fill(page, { 'New password': 'a better password' });
    await press(page, 'Set password');
    await expect(page.getByText(outcome)).toBeVisible();
  }

  async function giveCode(code) {
    await page.context().clearCookies();
    await visit(page, `${server.url}/sign-in`);
    await withPassword(page, email, 'a better password');
    await fill(page, { Code: code });
    expect((await page.request.get(`${server.url}/api/v1/account`)).status()).toBe(401);
    await press(page, 'Sign in');
  }
  for (const code of [recoveryCode, authenticator.generate()]) {
    await giveCode(code);
    await expect(page).toHaveURL(inbox());
  }
  await giveCode(recoveryCode);
  await expect(page.getByText('This code is wrong')).toBeVisible();

  await plumbline(['admin', 'reset-second-factor', '--email', email, '--data', folder.path], {
    reject: true,
  });
  expect(await (await post(server.url, '/session', { email, password: 'a better password' })).json()).toEqual(
    { secondFactorNeeded: false },
  );
});

test('with passwords off and the provider down, the command line is the way in', async ({ open }) => {
  const [closed, gone] = [scratchFolder(), await startProvider()];
  gone.stop();
  await addOwner(closed.path);
  const { url, stop } = await startServer(closed.path, { env: { ...gone.env, PLUMBLINE_PASSWORDS: 'off' } });
  await expect(signIn(url, 'owner@example.test')).rejects.toThrow('Passwords are turned off');
  const page = await open(null, `${url}/sign-in`);
  await expect(page.getByLabel('Password')).toHaveCount(0);
  await press(page, 'Continue with Acme ID');
  await expect(refusal(page)).toContainText('cannot be reached');

  const who = ['--email', 'owner@example.test', '--data', closed.path, '--public-url', url];
  const { stdout: link } = await plumbline(['admin', 'sign-in-link', ...who]);
  await visit(page, link);
  await press(page, 'Sign in');
  await expect(page).toHaveURL(`${url}/t/acme/inbox`);
  await visit(page, link);
  await press(page, 'Sign in');
  await expect(refusal(page)).toContainText('was used');
  await page.close();
  await stop();
  closed.remove();
});
