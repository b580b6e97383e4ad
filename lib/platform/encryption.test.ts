import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '@/test/installation';
import { readConfig } from './config';
import { dataPaths } from './data-folder';
import { decrypt, encrypt } from './encryption';

const newConfig = (environment = {}) => readConfig({ PLUMBLINE_DATA: temporaryFolder(), ...environment });

test('any credential comes back as it was, under a key that only its owner can read', () => {
  const config = newConfig();
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (text) => decrypt(config, encrypt(config, text), 'It') === text,
    ),
  );
  expect(encrypt(config, 'same')).not.toBe(encrypt(config, 'same'));
  expect(statSync(dataPaths(config.dataFolder).encryptionKey).mode & 0o777).toBe(0o600);
});

test('a database restored beside another key, or none, says what happened and what to do', () => {
  const stored = encrypt(newConfig(), 'placeholder');
  const elsewhere = newConfig();
  const read = () => decrypt(elsewhere, stored, 'The token');
  expect(read).toThrow(/^The token was stored under another encryption key.*Enter it again/);
  encrypt(elsewhere, 'makes a key');
  expect(read).toThrow('another encryption key');
});

test('a key from the environment goes with it to another folder', () => {
  const environment = { PLUMBLINE_ENCRYPTION_KEY: 'k'.repeat(32) };
  expect(decrypt(newConfig(environment), encrypt(newConfig(environment), 'kept'), 'It')).toBe('kept');
});
