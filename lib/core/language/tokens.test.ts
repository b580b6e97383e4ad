import { expect, it } from 'vitest';
import { keywordKey, tokenize } from './tokens';

it.each([
  ['Ledger entries', 'ledger entry'],
  ['dropping', 'drops'],
  ['migrated', 'migrate'],
  ['sanitised', 'sanitize'],
  ['cookies', 'cookie'],
  ['patches', 'patch'],
  ['user’s', 'user'],
  ['multi-file', 'multi file'],
])('%s is a form of %s', (one, other) => {
  expect(keywordKey(one)).toBe(keywordKey(other));
});

it.each([
  ['author', 'authorization'],
  ['experience', 'experiment'],
  ['plane', 'plan'],
  ['important files', 'imported files'],
])('%s is not a form of %s', (one, other) => {
  expect(keywordKey(one)).not.toBe(keywordKey(other));
});

it('keeps compounds and grouped numbers whole, and punctuation apart', () => {
  expect(tokenize('Sign-in for 10,000 users, in <= 2s').map(({ text }) => text)).toEqual(
    'Sign-in for 10,000 users , in <= 2s'.split(' '),
  );
});
