import { writeFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/fixtures';
import { plumbline } from './support/processes';
import { press } from './support/steps';

const BACKLOG =
  'Wunsch;Warum;Created\nExport invoices;Für die Buchhaltung;01/02/2026\n;No title;\nPrint a menu;;03/04/2026\n';

test('a backlog is mapped and previewed in the browser, and the CLI updates it', async ({
  team,
  open,
}, testInfo) => {
  const page = await open(team.owner, `${team.url}/stories/import`);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'wishes.csv', mimeType: 'text/csv', buffer: Buffer.from(BACKLOG, 'latin1') });
  await expect(page.getByText('"01/02/2026" in row 2 is ambiguous')).toBeVisible();
  await page.getByLabel('Title').selectOption('Wunsch');
  await page.getByLabel('Description').selectOption('Warum');
  await page.getByLabel('01/02 means').selectOption('day-first');
  await expect(page.getByRole('row', { name: /Export invoices/ })).toContainText(
    /Für die Buchhaltung.*2026-02-01/,
  );
  await expect(page.getByText('Row 3: It has no title.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Import 2 stories');
  await expect(page.getByText('Imported: 2 new, 0 updated, 0 unchanged, 1 skipped')).toBeVisible();

  const file = testInfo.outputPath('wishes.csv');
  writeFileSync(file, BACKLOG.replace('Print a menu;', 'Print a menu;On one page'));
  const flags = ['--map', 'title=Wunsch', '--map', 'body=Warum', '--json'];
  const { stdout, stderr } = await plumbline(['import', file, ...flags], { env: team.owner.agentEnv });
  expect(JSON.parse(stdout)).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
  expect(stderr).toContain('--date-order');

  const upload = (title) =>
    page
      .getByLabel(/Choose or drop another/)
      .setInputFiles({
        name: 'backlog.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(`ID,Title\n1,${title}\n`),
      });
  await upload('Pay by card');
  await press(page, 'Import 1 story');
  await expect(page.getByText('Imported: 1 new')).toBeVisible();
  await upload('Moderate comments');
  await expect(page.getByRole('row', { name: /Pay by card/ })).toContainText('Moderate comments');
  await expect(page.getByRole('button', { name: 'Import 0 stories' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel(/^Row 2 and/).selectOption('add');
  await press(page, 'Import 1 story');
  await expect(page.getByText('Imported: 1 new, 0 updated')).toBeVisible();
  expect(await plumbline(['import', file, '--dry-run'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--map title='),
  });
});
