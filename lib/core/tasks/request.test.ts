import { expect, it } from 'vitest';
import { requestIn } from './request';

it.each([
  "actually don't touch the auth code, just keep it to the template",
  'Leave the migrations alone.',
  'please do not modify src/auth/session.ts',
  'no changes to the payment code please',
  'no database migration for this',
  'the auth middleware is off limits',
  "we shouldn't change how login works",
  "make sure you don't break authentication",
  'hands off the login code',
  'keep the auth code unchanged',
  "don't touch auth, billing, or the migrations",
  '<ide_opened_file>The user opened src/auth.js in the IDE.</ide_opened_file> yes, go on',
  '<ide_selection>const password = 1;</ide_selection>',
  '/code-review high --fix',
  'write the PR description',
  'ok, now draft a commit message for these changes',
  'commit and open a pull request',
])('finds no request in %j', (prompt) => expect(requestIn(prompt)).toBeNull());

it.each([
  ["Don't log passwords", false],
  ["Guests shouldn't change passwords", false],
  ['No error is shown when the login fails', false],
  ['The password stays unchanged after a reset', false],
  ["Don't touch auth, fix the header", false],
  ['Never store tokens in plain text', false],
  ["Add a button, but don't touch the auth code", false],
  ['/api/orders returns 500, fix it', false],
  ['Wrap the list in <my-card> and <details>', false],
  ['Write a summary page for the orders', false],
  ['Move the export to a new task, then retry it', false],
  ['Fix the unrelated imports', false],
  ['Unrelated: add a CSV export', true],
  ['This is unrelated to the above, but the footer has the wrong year', true],
  ['Thanks. Separately, rename the cart button', true],
  ['ok, new task: add a tooltip', true],
])('takes %j as a request, set apart: %s', (text, separate) => {
  expect(requestIn(`<ide_opened_file>src/auth.js</ide_opened_file>\n${text}`)).toEqual({ text, separate });
});
