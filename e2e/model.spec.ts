import { createPlan } from '@/lib/contracts/approvals/plans';
import { listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { rateTask } from '@/lib/contracts/learning/ratings';
import { connectModel } from '@/lib/contracts/model/connection';
import { addStoryQuestion, answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory } from '@/lib/contracts/stories/stories';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { ALLOW_LOOPBACK, asks, FAILURES, says, startModel, UNSURE } from '@/test/model';
import { hard } from '@/test/plans';
import { SMALL_REQUEST } from '@/test/stories';
import { expect, expectAccessible, PHONE, test as base, visit } from './support/fixtures';
import { press } from './support/steps';

const test = base.extend<{ model }>({
  serverEnv: [ALLOW_LOOPBACK, { scope: 'worker' }],
  async model({}, provide) {
    const model = await startModel();
    await provide(model);
    model.stop();
  },
});

const modelCard = (page) => page.locator('#from-the-model');

async function look(page, name) {
  await expectAccessible(page);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/model-${name}.png`, fullPage: true });
}

test('an owner connects a model, and it raises a task and drafts the reviews of a plan', async ({
  team,
  open,
  model,
}) => {
  model.replies.tier = says('STRICT');
  const page = await open(team.owner, `${team.url}/settings/model`);
  await expect(page.getByText('"request": "Let owners export')).toBeVisible();
  await page.getByLabel('Address').fill(model.url);
  await page.getByLabel('Model', { exact: true }).fill('scripted');
  await page.getByLabel('Key (optional)').fill('placeholder-key');
  await page.getByRole('checkbox', { name: /^Conflicts/ }).uncheck();
  await press(page, 'Connect');
  await press(page, 'Test');
  await expect(page.getByText('The model answered')).toBeVisible();
  await expect(page.getByLabel('Key (optional)')).toHaveValue('');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(4);
  await look(page, 'settings');

  const concern = {
    stepKey: 'drop',
    issue: 'No backup is taken.',
    risk: 'Invoices are lost.',
    suggestion: 'Take one first.',
  };
  model.replies['plan-review'] = { reviews: [{ domain: 'security', verdict: 'BLOCK', ...concern }] };
  const task = await team.owner.call(createTask, { text: UNSURE });
  const plan = await team.owner.call(createPlan, { title: 'Move invoices', steps: [hard('drop')] });
  await visit(page, `${team.url}/tasks/${task.id}`);
  await expect(modelCard(page)).toContainText('That raised the tier from STANDARD');
  await expect(page.getByText(/^It runs as STRICT/)).toBeVisible();
  await look(page, 'task');

  await visit(page, `${team.url}/plans/${plan.id}`);
  await expect(modelCard(page)).toContainText('No backup is taken.');
  await look(page, 'plan');
  await press(page, 'Give as my security review');
  await expect(page.getByRole('list', { name: 'Verdicts' })).toContainText('Take one first.');

  await team.owner.call(rateTask, { id: task.id, rating: 'right' });
  await visit(page, `${team.url}/dashboard`);
  await page.getByRole('tab', { name: 'Model' }).click();
  await expect(page.getByRole('row', { name: /^Tiers rated right/ })).toContainText(/0 of 1.*1 of 1/);
  await look(page, 'dashboard');
});

test('its questions arrive without moving what is being typed, and a person overrules it', async ({
  team,
  open,
  model,
}) => {
  await team.owner.call(connectModel, model.settings);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  model.replies.analyst = () => held;
  model.replies.answer = { verdict: 'does_not_answer', reason: 'Say how long.', quote: '' };
  const { id } = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const question = 'How long is a removed picture kept?';
  await team.owner.call(addStoryQuestion, { id, text: question });

  const page = await open(team.owner, `${team.url}/stories/${id}`, PHONE);
  const form = page.getByRole('form', { name: question });
  const field = form.getByRole('textbox').first();
  await field.fill('Penguins lay');
  const place = await field.boundingBox();
  release(asks('Do old comments keep the picture?', 'Is the button blue?'));
  await expect(modelCard(page)).toContainText('Do old comments keep the picture?');
  expect(await field.boundingBox()).toEqual(place);
  await page.keyboard.type(' 2 eggs');
  await press(form, 'Save answer');

  await expect(form).toContainText('Say how long.');
  await look(page, 'story');
  await press(modelCard(page).getByRole('listitem').filter({ hasText: 'blue' }), 'Dismiss');
  await expect(modelCard(page)).not.toContainText('blue');
  await press(page, 'Add to the questions');
  await expect(page.getByRole('form', { name: 'Do old comments keep the picture?' })).toBeVisible();

  await press(page, 'Overrule');
  await page.getByRole('dialog').getByLabel('Reason').fill('That is our name for two days');
  await press(page, 'Let it count');
  await expect(form).toBeHidden();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByText(/overruled the model .*our name for two days/)).toBeVisible();
});

test('it drafts a compromise, which a participant puts to the vote', async ({ team, open, model }) => {
  await team.owner.call(connectModel, { ...model.settings, jobs: ['conflicts'] });
  const label = 'Hidden at once, erased after 10 days';
  model.replies.conflict = { same: [], breaks: [], compromise: { label, reason: 'It serves both.' } };
  const { id } = await team.owner.call(createStory, { text: SMALL_REQUEST });
  const question = await team.owner.call(addStoryQuestion, {
    id,
    text: 'How long is a removed picture kept?',
  });
  await team.owner.call(answerQuestion, { id: question.id, text: 'immediately' });
  await (
    await team.add('contributor', 'Tom Tech')
  ).call(answerQuestion, { id: question.id, text: '30 days' });
  const [conflict] = (await team.owner.call(listConflicts, { storyId: id })).items;

  const page = await open(team.owner, `${team.url}/conflicts/${conflict.id}`);
  await expect(modelCard(page)).toContainText(label);
  await look(page, 'conflict');
  await press(page, 'Add as an option');
  await expect(page.getByRole('radio', { name: new RegExp(`^${label}`) })).toBeVisible();
});

test('each failure leaves the result of the rules and a quiet notice', async ({ team, open, model }) => {
  const settings = { ...model.settings, timeoutSeconds: 3 };
  await team.owner.call(connectModel, settings);
  model.replies.tier = ({ paths: [way] }) => way;
  // The 429 is tried three times, so it is started first and looked at last.
  const ways = Object.keys(FAILURES).toSorted((a, b) => Number(b === 'busy') - Number(a === 'busy'));
  const ids = [];
  for (const way of ways) ids.push((await team.owner.call(createTask, { text: UNSURE, paths: [way] })).id);

  const page = await open(team.owner, `${team.url}/tasks`);
  async function expectNotice(id, notice) {
    await page.goto(`${team.url}/tasks/${id}`);
    await expect(page.getByRole('status').filter({ hasText: notice })).toContainText(
      'The result of the rules stands.',
      { timeout: 40_000 },
    );
    await expect(page.getByText(/^It runs as STANDARD/)).toBeVisible();
  }
  for (const [index, way] of [...ways.entries()].reverse()) await expectNotice(ids[index], FAILURES[way]);

  await team.owner.call(connectModel, { ...settings, monthlyTokens: 300 });
  await expectNotice(
    (await team.owner.call(createTask, { text: UNSURE })).id,
    'budget of 300 tokens is spent',
  );
  await look(page, 'failure');

  await team.owner.call(connectModel, settings);
  model.replies.tier = says('STRICT');
  await press(page, 'Ask again');
  await expect(page.getByText(/^It runs as STRICT/)).toBeVisible();
});
