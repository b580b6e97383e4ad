import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { parseConfig, unknownSections } from '@/lib/core/config-schema';
import { TestRepository } from '@/test/repository';
import { readConfig } from './config';
import { writeConfig } from './config-writer';

const repository = new TestRepository().write({ 'src/deep/a.ts': '' });
afterAll(() => repository.remove());

const read = (text) => readConfig(repository.write({ 'plumbline.yaml': text }).path('src/deep'));

it('reads the settings from any subfolder, with defaults for the rest', async () => {
  expect(
    await read('\uFEFFrules:\r\n  criticalPaths: [billing]\r\nverify:\r\n  test: run -t "a b" {paths}\r\n'),
  ).toMatchObject({
    rules: { criticalPaths: ['billing'] },
    verify: { test: ['run', '-t', 'a b', '{paths}'], testSeconds: 600 },
  });
  expect((await read('# Nothing yet.\nrules:\nverify:\n')).rules).toBeUndefined();
});

it.each([
  ['verify:\n  tests: npm test', 'Unrecognized key: "tests"'],
  ['verify:\n  test: npm test && npm run lint', 'without a shell'],
  ['verify:\n  batch:\n    maxChanges: 16', 'line 3: verify.batch.maxChanges'],
  ['verify: [', 'plumbline.yaml, line 1'],
])('names the mistake in %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

it('keeps comments and other sections when it writes', async () => {
  await read(
    '# Ours.\nrules:\n  criticalPaths:\n    - billing # Money.\n    - old\nverify:\n  test: npm test # All.\n',
  );
  const file = writeConfig(repository.root, { rules: { criticalPaths: ['billing', 'auth'] } });
  expect(readFileSync(file, 'utf8')).toBe(
    '# Ours.\nrules:\n  criticalPaths:\n    - billing # Money.\n    - auth\nverify:\n  test: npm test # All.\n',
  );
});

it('reads a section in any letter case, and names one that it does not know', () => {
  expect(parseConfig('Rules:\n  criticalPaths: [src/ledger/**]', 'a').rules.criticalPaths).toEqual([
    'src/ledger/**',
  ]);
  expect(() => parseConfig('rules: {}\nRULES: {}', 'a')).toThrow('appears twice');
  expect(unknownSections('CI: {}\nrule: {}', 'a')).toEqual(['rule']);
});
