import { expect, test } from 'vitest';
import { classify } from '../tiers/classify';
import { DEFAULT_OPTIONS } from '../tiers/options';
import { DEFAULT_RULES } from '../tiers/rule-set';
import { reclassifyByDiff, reclassifyByPrompt } from './reclassify';
import { newProcess } from './task';

const rules = { ...DEFAULT_RULES, criticalPaths: ['ledger/**'] };
const file = (path, lines = 2, more = {}) => ({ path, lines, ...more });

function task(text, more = {}) {
  const process = newProcess({ text, paths: [], options: DEFAULT_OPTIONS }, classify({ text }));
  return { ...process, confirmation: 'not_needed', ...more };
}

test.each([
  ['fix a typo', [file('a.ts', 25), file('b.ts', 25)], 'LIGHT', null],
  ['fix a typo', [file('a.ts', 51)], 'STANDARD', /1 file and 51 lines/],
  ['fix a typo', [file('a.md'), file('b.md'), file('c.md')], 'STANDARD', /3 files/],
  ['fix a typo', [file('a.ts', 900, { formattingOnly: true }), file('locales/de.json', 900)], 'LIGHT', null],
  ['fix a typo', [file('src/auth/login.ts')], 'LIGHT', null],
  ['fix a typo', [file('src/auth/login.ts', 200)], 'STRICT', /riskier paths.*login\.ts/],
  ['fix a typo', [file('ledger/post.ts')], 'STRICT', /ledger/],
  ['add a search box', [file('db/migrations/0002_search.sql', 20)], 'STRICT', /riskier paths/],
  ['add a search box', [file('x.ts', 9, { oldPath: 'ledger/x.ts' })], 'STRICT', /ledger/],
  ['add a search box', [file('src/auth/login.ts')], 'STRICT', /riskier paths/],
  ['add a search box', [file('README.md')], 'STANDARD', null],
  ['explain the cache', [file('docs/cache.md', 300)], 'EXEMPT', null],
  ['explain the cache', [file('src/cache.ts', 80)], 'STANDARD', /changes no code/],
])('"%s" with the diff %j is %s', (text, files, tier, why) => {
  const result = reclassifyByDiff(task(text), { files }, rules);
  expect(result.changes.tier).toBe(tier);
  expect(result.why.join(' ')).toMatch(why ?? /^$/);
});

test('a lowered tier holds for the paths that were known when it was lowered', () => {
  const lowered = task('add a retry', { tier: 'STANDARD', paths: ['ledger/post.ts'] });
  expect(reclassifyByDiff(lowered, { files: [file('ledger/post.ts')] }, rules).changes.tier).toBe('STANDARD');
});

test('a diff settles an unconfirmed verdict, but an empty one does not', () => {
  const unsure = task('do the thing', { confirmation: 'pending' });
  expect(reclassifyByDiff(unsure, { files: [file('a.ts')] }, rules).changes.confirmation).toBe('settled');
  expect(reclassifyByDiff(unsure, { files: [] }, rules).changes).toEqual({});
});

test('a diff never lowers a task that is STRICT for security', () => {
  const unsure = task('tidy up', { confirmation: 'pending', tier: 'STRICT', risks: ['security'] });
  expect(reclassifyByDiff(unsure, { files: [file('README.md')] }, rules).changes.tier).toBe('STRICT');
});

test.each([
  ['also change how passwords are hashed', 'STRICT'],
  ['add a CSV export to the orders page', 'STANDARD'],
  ['yes, go on', undefined],
  ['why did that fail?', undefined],
])('the later prompt "%s" raises a LIGHT task to %s', (text, tier) => {
  expect(reclassifyByPrompt(task('fix a typo'), text, classify({ text })).changes.tier).toBe(tier);
});
