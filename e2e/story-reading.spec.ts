import { createStory } from '@/lib/contracts/stories/stories';
import { SMALL_REQUEST } from '../test/stories';
import { expect, expectAccessible, PHONE, test } from './support/fixtures';
import { answerEverything, press, questionForms } from './support/steps';

test('the reading comes first, is corrected in a click, and returns after two "does not apply"', async ({
  team,
  open,
}) => {
  const { id } = await team.owner.call(createStory, { text: 'Notify a seller that orders are paused' });
  const page = await open(team.owner, `${team.url}/stories/${id}`);
  const card = page.locator('#reading');
  await expect(card.getByRole('radio', { name: 'Screen' })).toBeChecked();
  await expectAccessible(page);
  await press(card, 'That is right');
  await expect(card).toBeHidden();

  for (const reason of ['nothing is sent to sellers', 'this only hides a banner']) {
    const form = questionForms(page).first();
    const name = await form.getByRole('heading').innerText();
    await form.getByLabel('Or in your own words').fill(`Does not apply: ${reason}`);
    await press(form, 'Save answer');
    await expect(page.getByRole('form', { name, exact: true })).toBeHidden();
  }
  await expect(card).toContainText('may have been misread');
  await page.setViewportSize(PHONE.viewport);
  await press(card, 'Remove the playbook Notification');
  await expect(card).toContainText('None');
  await card.getByRole('radio', { name: 'CLI' }).click();
  await expect(questionForms(page).filter({ hasText: 'What exactly would someone type' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await page.getByRole('tab', { name: 'Document' }).click();
  await expect(page.getByText('Does not apply: nothing is sent to sellers').first()).toBeVisible();
});

test('conventions are confirmed once, linked from the document, reworded in Settings and overridden', async ({
  team,
  open,
}) => {
  const first = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const page = await open(team.owner, `${team.url}/stories/${first.id}`);
  await expect(page.getByRole('heading', { name: 'Team conventions' })).toBeVisible();
  await answerEverything(page);
  await expect(page.getByText(/^[\d.]+ from people, [1-9][\d.]* from defaults$/)).toBeVisible();
  const link = page.getByRole('tabpanel').getByRole('link', { name: 'Settings' });
  await expect(link).toBeVisible();
  await page.goto(await link.evaluate(({ href }: HTMLAnchorElement) => href));

  await page.locator('summary', { hasText: 'Most stories' }).click();
  const form = page.getByRole('form', { name: 'Most stories' });
  await expect(form).toContainText('Confirmed by Olga Owner');
  await form.getByLabel('Tests').fill('One browser test of the main path.');
  await press(form, 'Confirm these');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expectAccessible(page);

  const second = await team.owner.call(createStory, { text: 'Let a member cancel a booking' });
  await page.goto(`${team.url}/stories/${second.id}?tab=settled`);
  await expect(page.getByRole('tabpanel')).toContainText('One browser test of the main path.');
  await press(page, /^Override: Tests/);
  await page.getByRole('dialog').getByLabel('Or in your own words').fill('Checked by hand on 2 phones');
  await press(page.getByRole('dialog'), 'Save answer');
  await expect(page.getByRole('tabpanel')).not.toContainText('One browser test');
  await page.getByRole('tab', { name: /Questions/ }).click();
  await expect(page.getByRole('heading', { name: 'Assumptions' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Team conventions' })).toBeHidden();
});

test('a partly filled table, a reason and a standing answer are not lost', async ({ team, open }) => {
  const { id } = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const page = await open(team.owner, `${team.url}/stories/${id}`);
  await questionForms(page).first().getByRole('radio').first().check();
  await press(page, 'Say why');
  await page.getByLabel('Why', { exact: true }).fill('Legal asked for it');
  await page.reload();
  await expect(page.getByLabel('Why', { exact: true })).toHaveValue('Legal asked for it');

  const cell = page.getByLabel('Exact message, row 1');
  await cell.fill('It is gone.');
  await page.getByLabel('Exact message, row 2').fill('');
  await press(questionForms(page).filter({ has: cell }), 'Save answer');
  await expect(page.getByText(/still lacks: exact message/)).toBeVisible();
  await page.reload();
  await expect(cell).toHaveValue('It is gone.');

  await page.goto(`${team.url}/settings/stories`);
  const standing = page.getByRole('textbox', { name: 'Retention' });
  await standing.fill('Purged after 30 days');
  await press(page, /playbook/i);
  await press(page.getByRole('dialog'), /^Save|^Add/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(standing).toHaveValue('Purged after 30 days');
});
