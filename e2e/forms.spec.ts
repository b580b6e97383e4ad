import { expect, expectAccessible, test } from './support/fixtures';

test('what a contract refuses shows at the field, under its label, until it is mended', async ({
  team,
  open,
}) => {
  const page = await open(team.owner, `${team.url}/settings/tokens`);
  await page.getByRole('button', { name: 'New token' }).click();
  const name = page.getByLabel('Name');
  await name.fill('   ');
  await page.getByRole('button', { name: 'Create token' }).click();
  await expect(name).toHaveAccessibleDescription('“Name” must not be empty.');
  await expect(name).toBeFocused();
  await expectAccessible(page);

  await name.fill('laptop');
  await expect(name).toHaveAttribute('aria-invalid', 'false');
  await page.getByRole('button', { name: 'Create token' }).click();
  await expect(page.getByRole('list', { name: 'Tokens' })).toContainText('laptop');

  await page.getByRole('button', { name: 'New token' }).click();
  await expect(name).toHaveValue('');
});
