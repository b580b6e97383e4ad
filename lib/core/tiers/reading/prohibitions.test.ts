import { expect, it } from 'vitest';
import { classify } from '../classify';

it.each([
  '. The auth middleware is off limits',
  ", and make sure you don't break authentication",
  ', keep the auth code unchanged',
  " but don't touch auth, billing, or the migrations",
  '. No database migration for this',
])('raises nothing for a request followed by %j', (prohibition) => {
  expect(classify({ text: `Add a dismiss button to the banner${prohibition}` }).tier).toBe('STANDARD');
});

it.each([
  "Hash the reset tokens, and don't break the login page",
  "Don't touch the banner, expire idle sessions",
  "Add a profile page. Guests shouldn't change passwords",
])('still hears the risk in %j', (text) => expect(classify({ text }).tier).toBe('STRICT'));
