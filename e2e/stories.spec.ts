import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory, editStory } from '@/lib/contracts/stories/stories';
import { completeStory, GROWN_REQUEST, readyStory, SMALL_REQUEST } from '../test/stories';
import { expect, expectAccessible, PHONE, test } from './support/fixtures';
import { plumbline, scratchFolder } from './support/processes';
import { answerEverything, press, questionForms, takeFirstOption } from './support/steps';

const score = (page: Page) => page.getByRole('meter', { name: 'Clarity score' });

test('a pasted request is scored, answered to 100, confirmed, downloaded and handed off', async ({
  team,
  open,
}) => {
  const page = await open(team.owner, `${team.url}/stories/new`);
  await page.getByLabel('Request', { exact: true }).fill(`${SMALL_REQUEST} quickly`);
  await page.reload();
  await expect(page.locator('mark')).toHaveText('quickly');
  await expect(page.getByRole('meter')).toHaveCount(11);
  await press(page, 'Start the questions');

  await expect(questionForms(page)).toHaveCount(4);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft');
  await expectAccessible(page);
  await takeFirstOption(page);
  await expect(questionForms(page).first().getByRole('heading')).toBeFocused();
  await answerEverything(page);
  await page.locator('summary', { hasText: 'Error handling' }).click();
  await expect(page.getByText('Answered by Olga Owner').first()).toBeVisible();

  await press(page, 'Yes, nothing more to add');
  await expect(page.getByText('Ready to build')).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download Markdown' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Olga Owner confirmed revision 1');

  await press(page, 'Hand off');
  await press(page, 'Create the tasks');
  await expect(page.getByRole('list', { name: 'Tasks of this story' })).toContainText('profile picture');
});

test('a request that cannot be scored says so, and shows no earlier score', async ({ team, open }) => {
  const page = await open(team.owner, `${team.url}/stories/new`);
  const request = page.getByLabel('Request', { exact: true });
  await request.fill(SMALL_REQUEST);
  await expect(page.getByText('First reading')).toBeVisible();
  await page.context().setOffline(true);
  await request.fill(GROWN_REQUEST);
  await expect(page.getByText('It could not be scored.')).toBeVisible({ timeout: 15_000 });
  await expect(page.getByRole('meter')).toHaveCount(0);
  await expect(request).toHaveValue(GROWN_REQUEST);
});

test('on a phone, an edited table survives closing the tab, saved or not', async ({ team, open }) => {
  const { id } = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const url = `${team.url}/stories/${id}`;
  const page = await open(team.owner, url, PHONE);
  const cell = page.getByLabel('Exact message, row 1');
  await cell.fill('Your picture is already gone.');
  await page.reload();
  await expect(cell).toHaveValue('Your picture is already gone.');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await press(questionForms(page).filter({ has: cell }), 'Save answer');
  await expect(cell).toBeHidden();
  const reached = await score(page).getAttribute('aria-valuenow');
  await page.close();

  const again = await open(team.owner, url, PHONE);
  await expect(score(again)).toHaveAttribute('aria-valuenow', reached);
  await takeFirstOption(again);
  await again.getByRole('tab', { name: 'Document' }).click();
  await expect(again.getByRole('cell', { name: 'Your picture is already gone.', exact: true })).toBeVisible();
});

test('corrections show their difference, and a hand edit is marked', async ({ team, open }) => {
  const { id, settled } = await completeStory(team.owner.call);
  const { key } = settled.find(({ dimension }) => dimension === 'business_rules');
  const page = await open(team.owner, `${team.url}/stories/${id}`);
  await press(page, 'Corrections');
  await page.getByLabel('Part to correct').selectOption(key);
  await page
    .getByLabel('Or in your own words')
    .fill('The member deletes it; the picture is kept for 12 days.');
  await press(page, 'Apply the corrections');
  await expect(page.getByText(/^\+.*kept for 12 days/).first()).toBeVisible();

  await press(page, 'Edit Output by hand');
  await page.getByLabel('Markdown', { exact: true }).fill('See the **mock-up**.');
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Output Edited by hand' })).toBeVisible();
  await press(page, 'Yes, nothing more to add');
  await expect(page.getByText('Ready to build')).toBeVisible();
});

test('a regression is shown, a second escalates, and the architect resolves it', async ({ team, open }) => {
  const ada = await team.add('contributor', 'Ada');
  const { id, settled } = await completeStory(ada.call);
  const [first, second, third] = settled.filter(({ questionId }) => questionId);
  const unsettle = async (...parts) => {
    for (const { questionId } of parts) await ada.call(answerQuestion, { id: questionId, text: 'tbd' });
  };
  await unsettle(first, second, first);

  const page = await open(team.owner, `${team.url}/stories/${id}`);
  await expect(page.getByText(/^The score fell from/)).toBeVisible();
  await expect(page.getByText('Round 2 was a regression')).toBeVisible();
  await unsettle(third, first, second);
  await expect(page.getByRole('heading', { name: 'Escalated to Olga Owner' })).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Decide');
  const dialog = page.getByRole('dialog');
  for (const { text, options } of [first, second, third])
    await dialog.getByLabel(text).fill(options[0].label);
  await dialog.getByLabel('Reason', { exact: true }).fill('The first answers were right');
  await press(dialog, 'Decide');
  await expect(page.getByText('Is this what you want built?')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Olga Owner, on escalation' })).toHaveCount(3);
});

test('a story that has grown is split, and a child keeps the answers', async ({ team, open }) => {
  const { id, questions } = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const answered = questions.find(({ table }) => !table);
  await team.owner.call(answerQuestion, { id: answered.id, optionId: 'b' });
  await team.owner.call(editStory, { id, text: GROWN_REQUEST });

  const page = await open(team.owner, `${team.url}/stories/${id}`);
  await expect(page.getByText('Waiting for a choice of scope')).toBeVisible();
  await press(page, 'Split');
  await page.getByLabel('Part 1', { exact: true }).fill(SMALL_REQUEST);
  await press(page.getByRole('dialog'), 'Split');
  await page.getByRole('list', { name: 'Stories made from this one' }).getByRole('link').first().click();
  await expect(page.getByRole('link', { name: `From ${id}` })).toBeVisible();
  await page.getByRole('tab', { name: /Settled/ }).click();
  await expect(page.getByRole('tabpanel')).toContainText(answered.options[1].label);
});

test('the CLI answers in text mode, and pulls a document under its hand edits', async ({ team }) => {
  const { path: cwd, remove } = scratchFolder();
  const run = (args: string[], input?: string) => plumbline(args, { cwd, env: team.owner.env, input });
  const { id } = JSON.parse((await run(['story', 'new', '-', '--json'], SMALL_REQUEST)).stdout);
  expect((await run(['story', 'answer', id, '1a', '2: Only the member, for 30 days'])).stdout).toMatch(
    /^Saved 1, 2\./,
  );
  const { stdout } = await run(['story', 'answer', id], 'z\nthe first one\n');
  expect(stdout).toMatch(/Question 3 takes a[^]*Saved 3\./);

  const ready = await readyStory(team.owner.call);
  const file = (suffix: string) => join(cwd, '.claude/stories', ready.id + suffix);
  expect((await run(['story', 'ask', ready.id, 'Also in the app?'])).stdout).toMatch(
    /^Asked as question \d+/,
  );
  expect((await run(['story', 'show', ready.id])).stdout).toContain('Also in the app?');
  await run(['story', 'pull', ready.id]);
  writeFileSync(file('.overrides.md'), '## Output\n\nSee the mock-up.\n');
  await run(['story', 'pull', ready.id, '--format', 'md', 'feature']);
  expect(readFileSync(file('.md'), 'utf8')).toContain('## Output\n\nSee the mock-up.\n\n## Errors');
  expect(readFileSync(file('.feature'), 'utf8')).toContain('Feature: ');

  const generated = readFileSync(file('.generated.md'), 'utf8');
  writeFileSync(file('.generated.md'), generated.replace('## Output\n', '## Output\n\nNew.\n'));
  expect(await run(['overlay', file('.md'), '--check'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Flagged "Output"'),
  });
  remove();
});
