import { expect, type Locator, type Page } from '@playwright/test';

const button = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const press = (page: Page | Locator, name: string | RegExp) => button(page, name).click();

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

export const questionForms = (page: Page) =>
  page.locator('form').filter({ has: button(page, 'Save answer') });

export async function takeFirstOption(page: Page) {
  const form = questionForms(page).first();
  const name = await form.getByRole('heading').innerText();
  await form.getByRole('radio').first().check();
  await form.getByRole('button', { name: 'Save answer' }).click();
  await expect(page.getByRole('form', { name, exact: true })).toBeHidden();
}

/** Takes a story's form to 100. */
export async function answerEverything(page: Page) {
  await expect(questionForms(page).first()).toBeVisible();
  while ((await questionForms(page).count()) > 0) await takeFirstOption(page);
  await press(page, /^Confirm \d+ (?:assumption|convention)/);
  await expect(page.getByRole('meter', { name: 'Clarity score' })).toHaveAttribute('aria-valuenow', '100');
}
