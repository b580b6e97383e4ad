import { listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { vote } from '@/lib/contracts/conflicts/resolution';
import { addStakeholder, copyGuestLink } from '@/lib/contracts/conflicts/stakeholders';
import { addStoryQuestion, answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { startMailbox } from '@/test/mailbox';
import { expect, expectAccessible, PHONE, test as base } from './support/fixtures';
import { press } from './support/steps';

const test = base.extend<object, { mailbox }>({
  mailbox: [
    async ({}, provide) => {
      const mailbox = await startMailbox();
      await provide(mailbox);
      await mailbox.stop();
    },
    { scope: 'worker' },
  ],
  serverEnv: [({ mailbox }, provide) => provide({ PLUMBLINE_SMTP_URL: mailbox.url }), { scope: 'worker' }],
});

const KEPT = 'How long is a deleted account kept?';

const optionOf = ({ options }, start) => options.find(({ label }) => label.startsWith(start)).id;

async function voteFor(page, label) {
  await page.getByRole('radio', { name: new RegExp(`^${label}`) }).click();
  await press(page, `Vote for ${label}`);
}

test('three stakeholders settle a retention period, one from a mailed link on a phone', async ({
  team,
  open,
  mailbox,
}) => {
  const [product, techLead] = [team.owner, await team.add('contributor', 'Tom Tech')];
  const { id } = await product.call(createStory, {
    text: 'Let a customer delete their account',
    stakeholders: [
      { memberId: product.id, function: 'product' },
      { memberId: techLead.id, function: 'tech_lead' },
      { name: 'Lena Legal', email: 'lena@example.test', function: 'legal' },
    ],
  });
  const question = await product.call(addStoryQuestion, { id, text: KEPT });
  const mailToLegal = (subject) =>
    mailbox.mails.findLast((mail) => mail.to[0] === 'lena@example.test' && subject.test(mail.subject));
  await expect.poll(() => mailToLegal(/for you/)).toBeTruthy();
  const link = /http\S+/.exec(mailToLegal(/for you/).text)[0];
  const legal = await open(null, link, { ...PHONE, locale: 'en-GB', timezoneId: 'Asia/Tokyo' });

  await product.call(answerQuestion, {
    id: question.id,
    text: 'immediately',
    reason: 'Delete means delete.',
  });
  const card = legal.getByRole('form', { name: KEPT });
  await expect(card).toContainText('Delete means delete.');
  await card.getByRole('textbox').fill('at least 7 days');
  await press(card, 'Save answer');
  await expect(legal.getByText('Ruled out by Lena Legal (Legal)')).toBeVisible();
  await techLead.call(answerQuestion, { id: question.id, text: '30 days' });
  await expect.poll(() => mailToLegal(/^Vote/)).toBeTruthy();

  const [conflict] = (await product.call(listConflicts, { storyId: id })).items;
  const { score: blockedScore } = await product.call(getStory, { id });
  const [productPage, techPage] = await Promise.all(
    [product, techLead].map((person) => open(person, `${team.url}/conflicts/${conflict.id}`)),
  );
  await expect(productPage.getByRole('radio', { name: /^immediately/ })).toBeDisabled();
  await expect(productPage.getByRole('radio', { name: /^(7|14|30) days/ })).toHaveCount(3);
  await expect(legal.getByRole('radio', { name: /^14 days.*Recommended/ })).toBeVisible();
  const inTokyo = new Date(conflict.closesAt).toLocaleTimeString('en-GB', {
    timeStyle: 'short',
    timeZone: 'Asia/Tokyo',
  });
  await expect(legal.getByText(/^Closes/)).toContainText(inTokyo);
  await expectAccessible(productPage);
  await expectAccessible(legal);

  await voteFor(productPage, '14 days');
  await expect(techPage.getByRole('list', { name: 'Ballots' })).toContainText('Has voted');
  await expect(legal.getByText('1 of 3 voted')).toBeVisible();
  await voteFor(legal, '14 days');
  await expect(productPage.getByText('2 of 3 voted')).toBeVisible();
  await voteFor(techPage, '30 days');
  for (const page of [productPage, techPage, legal])
    await expect(page.getByText('2 of 3 voters chose it.')).toBeVisible();
  expect(await legal.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  expect((await product.call(getStory, { id })).score).toBeGreaterThan(blockedScore);
  await productPage.getByRole('link', { name: /Let a customer/ }).click();
  await productPage.getByRole('tab', { name: 'Document' }).click();
  await expect(
    productPage.getByText('agreed by Olga Owner and Lena Legal; Tom Tech dissented'),
  ).toBeVisible();
});

test('a split vote goes to the architect, whose decision is logged', async ({ team, open }) => {
  const people = [await team.add('contributor', 'Pia Product'), await team.add('contributor', 'Tom Tech')];
  const { id } = await people[0].call(createStory, { text: 'Keep stock levels in step with the warehouse' });
  const question = await people[0].call(addStoryQuestion, { id, text: 'When are stock levels updated?' });
  await people[0].call(answerQuestion, { id: question.id, text: 'In real time' });
  await people[1].call(answerQuestion, { id: question.id, text: 'In a nightly batch' });
  const [conflict] = (await team.owner.call(listConflicts, { storyId: id })).items;
  await people[0].call(vote, { id: conflict.id, optionId: conflict.options[0].id });

  const voter = await open(people[1], `${team.url}/conflicts/${conflict.id}`);
  await voteFor(voter, 'In a nightly batch');
  await expect(voter.getByText('Escalated to the architect')).toBeVisible();

  const architect = await open(team.owner, `${team.url}/inbox`);
  await architect.getByRole('link', { name: /^Decide: When are stock/ }).click();
  await press(architect, 'Decide');
  await architect.getByRole('radio', { name: /^In real time/ }).click();
  await architect.getByLabel('Reason').fill('Overselling costs more than the traffic.');
  await press(architect, 'Record the decision');
  await expect(voter.getByText('Escalation, by Olga Owner')).toBeVisible();

  await architect.goto(`${team.url}/conflicts?tab=decisions&q=oversell`);
  await expect(architect.getByText('Overselling costs more than the traffic.')).toBeVisible();
});

test('a guest named with the request gets a copied link, which stops when it is revoked', async ({
  team,
  open,
}) => {
  const page = await open(team.owner, `${team.url}/stories/new`);
  await page.getByLabel('Request').fill('Let a customer delete their account');
  await press(page, 'Add a stakeholder');
  await page.getByLabel('Who').selectOption('guest');
  await page.getByLabel('Name').fill('Dana Design');
  await page.getByLabel('Function').selectOption('design');
  await press(page, 'Add');
  await press(page, 'Start the questions');

  await press(page, 'Actions for Dana Design');
  await page.getByRole('menuitem', { name: 'Copy a link' }).click();
  const guest = await open(null, await page.getByText(/\/guest\//).innerText(), PHONE);
  await expect(guest.getByText('Hello Dana Design. Acme asks for your view')).toBeVisible();

  await page.keyboard.press('Escape');
  await press(page, 'Actions for Dana Design');
  await page.getByRole('menuitem', { name: 'Revoke their links' }).click();
  await expect(guest.getByText('This link was revoked.')).toBeVisible();
});

test('a guest on a phone holds a veto in words, and the vote cannot get round it', async ({ team, open }) => {
  const [product, techLead] = [team.owner, await team.add('contributor', 'Tom Tech')];
  const { id } = await product.call(createStory, {
    text: 'Let staff read customer files',
    stakeholders: [product, techLead].map((person) => ({ memberId: person.id, function: 'product' })),
  });
  const guest = await product.call(addStakeholder, { id, name: 'Lena Legal', function: 'legal' });
  const question = await product.call(addStoryQuestion, { id, text: 'Who may open a sealed file?' });
  const legal = await open(null, (await product.call(copyGuestLink, { id, personId: guest.id })).url, PHONE);
  const answer = async (text) => {
    const card = legal.getByRole('form', { name: 'Who may open a sealed file?' });
    await card.getByRole('textbox').fill(text);
    await press(card, 'Save answer');
  };
  for (const person of [product, techLead])
    await person.call(answerQuestion, { id: question.id, text: 'Everyone who works on the case' });
  await answer('Those with a signed confidentiality agreement');

  const check = legal.getByRole('region', { name: 'Do you mean the same as Olga Owner?' });
  await expect(check).toContainText('Everyone who works on the case');
  await expectAccessible(legal);
  await press(check, 'Different');
  await press(legal, 'Make it a hard constraint');
  const waiting = legal.getByRole('list', { name: 'Waiting for your word' });
  await expect(waiting).toContainText('Everyone who works on the case');

  const [conflict] = (await product.call(listConflicts, { storyId: id })).items;
  const page = await open(product, `${team.url}/conflicts/${conflict.id}`);
  const popular = page.getByRole('radio', { name: /^Everyone who/ });
  await expect(popular).toHaveAccessibleName(/Cannot win until cleared by Lena Legal/);
  await expect(page.getByRole('radio', { name: /^Those with.*Recommended/ })).toBeVisible();
  await techLead.call(vote, { id: conflict.id, optionId: optionOf(conflict, 'Everyone') });
  await product.call(vote, { id: conflict.id, optionId: optionOf(conflict, 'Everyone') });
  await legal.getByRole('radio', { name: /^Those with/ }).click();
  await legal.getByRole('button', { name: /^Vote for/ }).click();
  await expect(page.getByText('Waiting for the winning option to be cleared')).toBeVisible();
  await expectAccessible(legal);
  expect(await legal.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await press(waiting, 'Rule it out');
  await expect(popular).toBeDisabled();
  await product.call(vote, { id: conflict.id, optionId: optionOf(conflict, 'Those') });
  await techLead.call(vote, { id: conflict.id, optionId: null });
  await expect(legal.getByText('2 of 2 voters chose it.')).toBeVisible();
});

test('veto holders make an answer a constraint before anyone disagrees', async ({ team, open }) => {
  const sam = await team.add('contributor', 'Sam Security');
  const { id } = await team.owner.call(createStory, { text: 'Let a customer delete their account' });
  const guest = await team.owner.call(addStakeholder, { id, name: 'Lena Legal', function: 'legal' });
  await team.owner.call(addStakeholder, { id, memberId: sam.id, function: 'security' });
  const question = await team.owner.call(addStoryQuestion, { id, text: KEPT });
  const link = await team.owner.call(copyGuestLink, { id, personId: guest.id });
  const vetoes = (page) => page.getByRole('list', { name: 'Answers of veto holders' });

  const legal = await open(null, link.url, PHONE);
  const card = legal.getByRole('form', { name: KEPT });
  await card.getByRole('textbox').fill('10 years');
  await card.getByLabel('Make this a hard constraint').check();
  await press(card, 'Save answer');
  await press(vetoes(legal), 'Withdraw');
  await expect(vetoes(legal)).toContainText('Can be outvoted');
  await press(vetoes(legal), 'Make it a hard constraint');
  await expect(vetoes(legal).getByText('Hard constraint', { exact: true })).toBeVisible();
  await expectAccessible(legal);
  expect(await legal.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await sam.call(answerQuestion, { id: question.id, text: 'Ten years' });
  const page = await open(sam, `${team.url}/stories/${id}`);
  await press(vetoes(page), 'Make it a hard constraint');
  await expect(vetoes(page).getByText('Hard constraint', { exact: true })).toHaveCount(2);

  await team.owner.call(answerQuestion, { id: question.id, text: '1 year' });
  await expect(legal.getByRole('radio', { name: /^1 year/ })).toHaveAccessibleName(
    /Cannot win until cleared by Lena Legal/,
  );
});

test('a conflict over a table fits a phone, and stays open when an answer is saved unchanged', async ({
  team,
  open,
}) => {
  const tom = await team.add('contributor', 'Tom Tech');
  const story = await tom.call(createStory, { text: 'Let a customer delete their account' });
  const { id, table } = story.questions.find((question) => question.table?.kind === 'errors');
  const row = (message) => [
    'The database is down',
    message,
    'It keeps the account.',
    'Tries again in a minute.',
  ];
  await team.owner.call(answerQuestion, { id, rows: [row('We could not delete your account.')] });
  await tom.call(answerQuestion, { id, rows: [row('Call our support line.')] });
  const [conflict] = (await tom.call(listConflicts, { storyId: story.id })).items;

  const page = await open(tom, `${team.url}/conflicts/${conflict.id}`, { ...PHONE, colorScheme: 'dark' });
  await press(page, 'Change my answer');
  await expect(page.getByLabel(`${table.columns[1]}, row 1`)).toHaveValue('Call our support line.');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('group', { name: "Tom Tech's answer" })).toContainText(
    'Call our support line.',
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  for (const person of [tom, team.owner])
    await person.call(vote, { id: conflict.id, optionId: conflict.options[0].id });
  await page.goto(`${team.url}/inbox`);
  await expect(page.getByRole('button', { name: 'Clear' }).first()).toBeVisible();
  await expectAccessible(page);
});
