import { readFileSync } from 'node:fs';
import { TestRepository } from '@/test/repository';
import { SMALL_REQUEST } from '@/test/stories';
import { expect, test, visit } from './support/fixtures';
import { PASSWORD } from './support/people';
import { plumbline, scratchFolder, startServer } from './support/processes';
import { answerEverything, press } from './support/steps';

test('a new user goes from the set-up link to a dashboard of their own work', async ({ open }) => {
  const folder = scratchFolder();
  const repository = new TestRepository({ 'README.md': 'Shop\n' });
  const server = await startServer(folder.path);
  const page = await open(null, server.setupLink);
  const goTo = (name) =>
    page.getByRole('navigation').getByRole('link', { name, exact: true }).first().click();

  try {
    await test.step('make a team', async () => {
      const fields = {
        'Your name': 'Ada',
        Email: 'ada@example.test',
        Password: PASSWORD,
        'Team name': 'Shop',
      };
      for (const [label, value] of Object.entries(fields))
        await page.getByLabel(label, { exact: true }).fill(value);
      await press(page, 'Create account and team');
      await expect(page.getByText('0 of 5 done')).toBeVisible();
    });

    await test.step('type, override and rate a task', async () => {
      await page.getByRole('link', { name: 'Type a task' }).click();
      await page.getByLabel('What needs doing?').fill('Fix the authentication bypass');
      await expect(page.getByRole('region', { name: 'Verdict' }).getByRole('status')).toContainText('STRICT');
      await page.keyboard.press('Enter');
      await press(page, 'Override tier');
      await page.getByRole('radio', { name: /^STANDARD/ }).check();
      await page.getByLabel('Reason', { exact: true }).fill('Only the test double is affected');
      await press(page, 'Override');
      await page.getByRole('button', { name: 'About right' }).click();
      await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('rated');
    });

    await test.step('make a story clear', async () => {
      await visit(page, `${server.url}/t/shop/stories/new`);
      await page.getByLabel('Request', { exact: true }).fill(SMALL_REQUEST);
      await press(page, 'Start the questions');
      await answerEverything(page);
      await press(page, 'Yes, nothing more to add');
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Download Markdown' }).click();
      expect(readFileSync(await (await download).path(), 'utf8')).toContain(SMALL_REQUEST);
    });

    await test.step('sign the CLI in, and scan a repository twice', async () => {
      const who = ['--data', folder.path, '--email', 'ada@example.test', '--team', 'shop'];
      const { stdout: token } = await plumbline(['admin', 'add-token', ...who]);
      const shell = { cwd: repository.root, env: { PLUMBLINE_CONFIG: folder.path } };
      expect((await plumbline(['login', server.url], { ...shell, input: token })).exitCode).toBe(0);

      repository.git('checkout', '--quiet', 'main');
      repository
        .write({ 'db/migrations/001_orders.sql': 'create table orders (id);' })
        .commit('Add the orders table');
      expect((await plumbline(['scan'], shell)).exitCode).toBe(0);
      repository.write({ 'src/cart.ts': 'export {};' }).commit('Add a cart');
      expect((await plumbline(['scan'], shell)).exitCode).toBe(0);
    });

    await test.step('read the dashboard and the override report', async () => {
      await goTo('Dashboard');
      const figure = (name) => page.getByRole('link', { name: new RegExp(`records behind ${name}`) });
      await expect(figure('Changes merged')).toHaveText('3');
      await page.getByRole('tab', { name: 'Tiers' }).click();
      await expect(figure('Tasks by tier')).toHaveText('4');
      await expect(figure('Classification accuracy')).toHaveText(/%$/);
      await expect(figure('Override rate')).toHaveText('100%');
      await figure('Override rate').click();
      await expect(page.getByRole('link', { name: /authentication bypass/ })).toBeVisible();
      await expect(page.getByRole('link', { name: /Add a cart/ })).toBeHidden();

      await goTo('Overrides');
      await expect(page.getByRole('main')).toContainText(/Ada.*Only the test double is affected/s);
    });
    await page.close();
  } finally {
    await server.stop();
    folder.remove();
    repository.remove();
  }
});
