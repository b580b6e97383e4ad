import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { getGate } from '@/lib/contracts/approvals/gates';
import { getPlan, updatePlan } from '@/lib/contracts/approvals/plans';
import { giveVerdict, reclassifyStep } from '@/lib/contracts/approvals/reviews';
import { approvalSettings } from '@/lib/contracts/approvals/settings';
import { handOffStory } from '@/lib/contracts/stories/hand-off';
import { answer, BRIEF, brief, build, easy, hard, letRun, runningPlan } from '@/test/plans';
import { readyStory } from '@/test/stories';
import { expect, expectAccessible, PHONE, test, visit } from './support/fixtures';
import { plumbline } from './support/processes';
import { press } from './support/steps';

async function submitDialog(page: Page, name: string) {
  await press(page.getByRole('dialog'), name);
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a plan from a story goes through a BLOCK, all four responses and wrap-up to its report', async ({
  team,
  open,
}) => {
  test.slow();
  const { owner } = team;
  const dev = await team.add('contributor', 'Dev');
  await owner.call(approvalSettings.update, { version: 0, values: { budget: 10 } });
  const story = await dev.call(handOffStory, {
    id: (await readyStory(dev.call, 'Let a member reset their password')).id,
  });
  const author = await open(dev, `${team.url}/stories/${story.id}`);
  await press(author, 'Make a plan of these tasks');
  await press(author, 'Submit for review');
  await expect(author.getByText('Waiting for the security review')).toBeVisible();
  const id = author.url().split('/').at(-1)!;

  const lead = await open(owner, `${team.url}/plans/${id}`);
  await press(lead, 'Give the security verdict');
  await lead.getByRole('radio', { name: /^BLOCK/ }).click();
  await lead.getByLabel('Issue').fill('The old reset links are never removed.');
  await lead.getByLabel('Risk').fill('Personal data stays on disk.');
  await lead.getByLabel('Suggestion').fill('Add steps that purge them.');
  await submitDialog(lead, 'Give the verdict');

  await author.getByRole('link', { name: 'Revise the plan' }).click();
  await expect(author.getByLabel('Your reply to the BLOCK')).toBeVisible();
  for (const title of [
    'Purge the files',
    'Purge the backups',
    'Drop the column',
    'Mail every member',
    'Answer the replies',
  ]) {
    await press(author, 'Add a step');
    const step = author.getByRole('group', { name: /^Step \d+$/ }).last();
    await step.getByRole('textbox').fill(title);
    if (title === 'Answer the replies')
      await step.getByLabel('Depends on').selectOption({ label: 'Mail every member' });
    else await step.getByLabel('Hard to reverse').check();
  }
  await author.getByLabel('Your reply to the BLOCK').fill('They are purged now.');
  await expectAccessible(author);
  await press(author, 'Submit the revision');
  await expect(author.getByText('Revision 2', { exact: true })).toBeVisible();

  for (const domain of (await owner.call(getPlan, { id })).may.review) {
    await owner.call(giveVerdict, { id, revision: 2, domain, verdict: 'APPROVE' });
  }
  await press(lead, 'Approve the plan');
  await expect(lead.getByText('Running', { exact: true })).toBeVisible();
  await expectAccessible(lead);

  const [files, backups, column, mail] = ['step-1', 'step-2', 'step-3', 'step-4'];
  for (const key of [files, backups, column, mail]) await brief(dev.agent, id, key);
  const phone = await open(owner, `${team.url}/inbox?kind=gate`, PHONE);
  const row = (title: string) => phone.getByRole('listitem').filter({ hasText: `decision on “${title}”` });
  await row('Purge the files').getByText('Reasons, alternatives and impact').click();
  await expect(row('Purge the files').getByText('That locks orders')).toBeVisible();
  await expectAccessible(phone);
  await press(row('Purge the files'), 'Approve');
  // The inbox ignores a tap while its rows move, so each answered gate must have left first.
  await expect(row('Purge the files')).toBeHidden();

  await press(row('Purge the backups'), 'Request changes');
  await phone.getByLabel('What should change').fill('Keep the last one.');
  await submitDialog(phone, 'Send it back');
  await expect(row('Purge the backups')).toBeHidden();
  await expect(phone.getByRole('listitem').filter({ hasText: 'decision on' })).toHaveCount(2);

  await press(row('Mail every member'), 'Reject');
  await expect(phone.getByRole('list', { name: 'Steps that fall with it' }).getByRole('listitem')).toHaveText(
    [/Mail every member/, /Answer the replies/],
  );
  expect((await dev.call(getGate, { id, key: mail })).status).toBe('pending');
  await submitDialog(phone, 'Reject and cancel 2 steps');
  await expect(row('Mail every member')).toBeHidden();

  await press(row('Drop the column'), 'Skip');
  await expect(phone.getByText('No gates wait for you')).toBeVisible();

  await visit(author, `${team.url}/plans/${id}/gates/${backups}`);
  await press(author, 'Change the brief');
  await author.getByRole('textbox', { name: 'Deliverable' }).fill('Purge all but the last backup.');
  await submitDialog(author, 'Send for a decision');
  await expect(row('Purge the backups')).toContainText('Keep the last one.');
  await press(row('Purge the backups'), 'Approve');
  await expect(row('Purge the backups')).toBeHidden();

  await workUntilWrapUp();
  await expect(row('Drop the column')).toContainText('deferred');
  await press(row('Drop the column'), 'Approve');
  await expect(row('Drop the column')).toBeHidden();
  await workUntilWrapUp();

  await press(lead, 'Finish');
  await submitDialog(lead, 'Finish the plan');
  const [download] = await Promise.all([
    lead.waitForEvent('download'),
    lead.getByRole('link', { name: 'Download report' }).click(),
  ]);
  const report = readFileSync(await download.path(), 'utf8');
  for (const part of [
    'outcome: "partial"',
    'The author: They are purged now.',
    '**Status:** rejected',
    'Step “Answer the replies”: cancelled',
  ]) {
    expect(report).toContain(part);
  }

  await visit(lead, `${team.url}/dashboard?tab=approvals`);
  await expect(lead.getByRole('tabpanel')).toContainText('Approved unchanged');

  /** Builds what is ready and clears the gates of the story's own steps. */
  async function workUntilWrapUp() {
    for (
      let plan = await dev.call(getPlan, { id });
      plan.status === 'running';
      plan = await dev.call(getPlan, { id })
    ) {
      for (const { key } of plan.steps.filter(({ status }) => status === 'ready'))
        await build(dev.call, id, key);
      for (const { key } of plan.gates.filter(({ status }) => status === 'awaiting_brief')) {
        await brief(dev.agent, id, key).then(() => answer(owner.call, id, key, 'approve'));
      }
    }
  }
});

test('a brief that changes under an approver cannot be approved unseen', async ({
  team: { owner, url },
  open,
}) => {
  const key = 'drop/old 100%';
  const { id } = await runningPlan(owner.agent, owner.call, [hard(key)]);
  await brief(owner.agent, id, key);
  const page = await open(owner, `${url}/inbox?kind=gate`, PHONE);
  await expect(page.getByText(BRIEF.summary)).toBeVisible();

  await brief(owner.agent, id, key, { summary: 'Delete every order.' });
  await expect(page.getByText('The brief changed while you had it open')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Approve' })).toBeHidden();
  await press(page, 'Read the new brief');
  await page.getByRole('link', { name: /waits for a decision/ }).click();
  await expect(page.getByRole('heading', { name: `Do ${key}` })).toBeVisible();
  await press(page, 'Approve');
  await expect(page.getByText('approved this brief, their own')).toBeVisible();
});

test('a script submits a plan and a brief, then waits for a person', async ({ team: { owner } }) => {
  const agent = (args: string[], input?: object) =>
    plumbline(args, { env: owner.agentEnv, input: JSON.stringify(input) });
  const person = (...args: string[]) => plumbline(['gate', ...args], { env: owner.env, input: '' });
  const submitted = await agent(['plan', 'submit', '-', '--json'], {
    title: 'Move invoices',
    steps: [hard('a'), hard('b'), easy('c', 'b')],
  });
  const { id } = JSON.parse(String(submitted.stdout));
  await letRun(owner.call, id);
  const { hash } = JSON.parse(
    String((await agent(['gate', 'brief', id, 'a', '-', '--json'], BRIEF)).stdout),
  ).brief;

  expect((await agent(['gate', 'wait', id, 'a', '--timeout', '0'])).exitCode).toBe(5);
  const waiting = agent(['gate', 'wait', id, 'a']);
  expect(await agent(['gate', 'approve', id, 'a', '--seen', hash])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`/plans/${id}/gates/a`),
  });
  expect(await person('approve', id, 'a')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--seen'),
  });
  await person('approve', id, 'a', '--seen', hash);
  expect(await waiting).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('is approved') });

  const seen = (await brief(owner.agent, id, 'b')).brief!.hash;
  expect((await person('reject', id, 'b', '--seen', seen)).stderr).toContain('cancels b and c');
  await person('reject', id, 'b', '--seen', seen, '--yes');
  expect((await agent(['gate', 'wait', id, 'b'])).exitCode).toBe(1);
});

test('the editor keeps what was typed, through a reload and through changes by others', async ({
  team,
  open,
}) => {
  const { owner } = team;
  const dev = await team.add('contributor', 'Dev');
  const page = await open(dev, `${team.url}/plans/new`);
  await page.getByRole('radio', { name: 'YAML or JSON' }).click();
  await page
    .getByLabel('The plan, as')
    .fill('# Archive\n- [ ] 1. Copy the orders\n- [ ] 2. Drop the production orders table');
  await press(page, 'Submit for review');
  await expect(page.getByText('Read from a task list')).toBeVisible();
  await press(page, 'Record a decision');
  await page.getByLabel('What was decided').fill('Copy at night');
  await page.getByLabel('Rationale').fill('Nobody orders then.');
  await page.getByLabel('Title', { exact: true }).press('Enter');
  await page.reload();
  await expect(page.getByText('Your unsaved edits are back')).toBeVisible();
  await expect(page.getByLabel('Rationale')).toHaveValue('Nobody orders then.');
  await expectAccessible(page);
  await press(page, 'Submit for review');
  await expect(page.getByText('Can it really be undone?')).toBeVisible();
  await expect(page.getByText('Decision: Copy at night')).toBeVisible();
  const id = page.url().split('/').at(-1)!;

  await page.getByRole('link', { name: 'Change the step' }).click();
  await page.getByRole('group', { name: 'Step 2' }).getByLabel('Hard to reverse').check();
  await owner.call(reclassifyStep, { id, key: '1', gate: 'optional', reason: 'Check the copy.' });
  await press(page, 'Submit the revision');
  await expect(page.getByText('Revision 2', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Revise', exact: true }).click();
  await page.getByLabel('Title', { exact: true }).fill('Archive old orders');
  await owner.call(updatePlan, { id, title: 'Theirs', steps: [easy('x')] });
  await press(page, 'Submit the revision');
  await press(page, 'Keep my version');
  await press(page, 'Submit the revision');
  await expect(page.getByRole('heading', { name: /Archive old orders/ })).toBeVisible();

  await letRun(owner.call, id);
  const lead = await open(owner, `${team.url}/plans/${id}/gates/2`);
  await press(lead, 'Write the brief');
  await lead.getByLabel('Impact').fill('The table goes.');
  await lead.reload();
  await press(lead, 'Write the brief');
  await expect(lead.getByLabel('Impact')).toHaveValue('The table goes.');
  await lead.keyboard.press('Escape');
  await press(lead, 'Turn the gate off');
  await lead.getByLabel('Why', { exact: true }).fill('The table is empty.');
  await submitDialog(lead, 'Turn it off');
  await visit(lead, `${team.url}/plans/${id}`);
  await lead.getByRole('tab', { name: 'Decision report' }).click();
  await expect(lead.getByText(/turned off .*: The table is empty/)).toBeVisible();

  const observer = await open(await team.add('observer', 'Obi'), `${team.url}/plans/new`);
  await expect(observer.getByText('You need the contributor role to write a plan')).toBeVisible();
  await visit(observer, `${team.url}/plans/${id}/edit`);
  await expect(observer.getByText('You cannot edit this plan')).toBeVisible();
  await visit(observer, `${team.url}/stories/import`);
  await expect(observer.getByText('You need the contributor role to import stories')).toBeVisible();
});
