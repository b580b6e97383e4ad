import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './decode';

const TEXTS = [
  '',
  'Title\nCafé',
  'Let a guest pay “now” – €5\n',
  'Größe ändern\n',
  `${'Title,Pay\n'.repeat(30_000)}Café\n`,
];

it.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', false],
  ['utf16le', true],
  ['utf16be', false],
  ['utf16be', true],
  ['win1252', false],
])('reads %s (byte-order mark: %s)', (encoding, addBOM) => {
  for (const text of TEXTS) expect(decodeText(iconv.encode(text, encoding, { addBOM })) === text).toBe(true);
});
