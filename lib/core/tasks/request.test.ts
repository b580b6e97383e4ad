import { expect, it } from 'vitest';
import { requestIn } from './request';

it.each([
  "actually don't touch the auth code, just keep it to the template",
  'Leave the migrations alone.',
  'please do not modify src/auth/session.ts',
  '<ide_opened_file>The user opened src/auth.js in the IDE.</ide_opened_file> yes, go on',
  '<ide_selection>const password = 1;</ide_selection>',
  '/code-review high --fix',
  'write the PR description',
  'ok, now draft a commit message for these changes',
  'commit and open a pull request',
])('finds no request in %j', (prompt) => expect(requestIn(prompt)).toBeNull());

it.each([
  ["Don't log passwords", false],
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
