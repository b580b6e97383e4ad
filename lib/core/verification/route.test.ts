import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withAffectedPaths } from './affected';
import { batchTimeLimit, planBatches } from './batches';
import { decideRoute } from './route';
import { DEFAULT_VERIFY_SETTINGS } from './settings';

describe('the route', () => {
  const file = (path) => ({ status: 'modified', lines: 1, ...(typeof path === 'string' ? { path } : path) });

  it.each([
    ['TRIVIAL', 'STRICT', ['docs/auth.md', { path: 'src/auth/login.ts', cosmetic: true }]],
    ['CRITICAL', 'LIGHT', ['legal/terms.md'], { criticalPaths: ['legal'] }],
    ['CRITICAL', 'LIGHT', ['src/auth/login.ts']],
    ['CRITICAL', 'STANDARD', ['app/models/order.rb']],
    ['CRITICAL', 'STANDARD', ['db/migrations/2.sql']],
    ['CRITICAL', 'STANDARD', ['app/api/cart/route.ts']],
    ['CRITICAL', 'STANDARD', ['services/payments.go']],
    [
      'CRITICAL',
      'STANDARD',
      [{ path: 'src/util/keys.ts', oldPath: 'src/crypto/keys.ts', status: 'renamed' }],
    ],
    ['CRITICAL', 'STANDARD', ['src/a.ts'], { risks: ['api'] }],
    ['CRITICAL', 'STANDARD', ['a.ts', 'b.ts', 'c.ts']],
    ['STANDARD', 'STANDARD', ['a.ts', 'b.ts', 'c.ts'], { criticalSourceFiles: 4 }],
    ['STANDARD', 'STANDARD', ['a.ts', 'b.ts', 'a.test.ts', 'README.md', 'package-lock.json']],
    ['STANDARD', 'LIGHT', ['tests/auth.test.ts']],
    ['CRITICAL', 'STRICT', ['tests/cart.test.ts']],
    ['TRIVIAL', 'LIGHT', ['src/cart.ts']],
    ['CRITICAL', 'LIGHT', ['src/cart.ts'], { wish: 'critical' }],
    ['CRITICAL', 'STRICT', ['src/cart.ts'], { wish: 'standard' }],
  ])('is %s for %s work on %j', (name, tier, paths, more) => {
    const input = {
      tier,
      files: paths.map(file),
      risks: [],
      criticalPaths: [],
      criticalSourceFiles: 3,
      ...more,
    };
    expect(decideRoute(input).name).toBe(name);
  });
});

it('passes affected paths as arguments that cannot be options', () => {
  const changed = ['src/cart.ts', '--watch.ts', 'README.md', 'tests/new one.test.ts'];
  const all = ['tests/cart.test.ts', 'tests/cart/add.ts', 'tests/other.test.ts'];
  expect(withAffectedPaths(['run', '{paths}'], changed, all)).toEqual([
    'run',
    'src/cart.ts',
    './--watch.ts',
    changed[3],
  ]);
  expect(withAffectedPaths(['run', '{tests}'], changed, all)).toEqual(['run', changed[3], all[0], all[1]]);
});

describe('batches', () => {
  const settings = DEFAULT_VERIFY_SETTINGS.batch;
  const small = { files: 1, tokens: 10, urgent: false };

  it.each([
    [[3, 3], Array(6).fill(small)],
    [[4], Array(4).fill(small)],
    [
      [1, 2],
      [small, small, { ...small, urgent: true }],
    ],
    [
      [2, 1],
      [small, { ...small, files: 19 }, small],
    ],
    [
      [1, 1],
      [small, { ...small, tokens: 9000 }],
    ],
  ])('have the sizes %j', (sizes, changes) => {
    expect(planBatches(changes, settings).map((batch) => batch.length)).toEqual(sizes);
  });

  it('get 30 s a change and 120 s at most', () => {
    expect([3, 5].map((count) => batchTimeLimit(count, settings))).toEqual([90_000, 120_000]);
  });

  it('hold every change once, within the limits', () => {
    const change = fc.record({ files: fc.nat(25), tokens: fc.nat(9000), urgent: fc.boolean() });
    fc.assert(
      fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
        const batches = planBatches(changes, settings);
        expect(batches.flat()).toHaveLength(changes.length);
        expect(new Set(batches.flat())).toEqual(new Set(changes));
        for (const batch of batches.filter(({ length }) => length > 1)) {
          expect(batch.length).toBeLessThanOrEqual(5);
          expect(batch.reduce((sum, { files }) => sum + files, 0)).toBeLessThanOrEqual(20);
          expect(batch.some(({ urgent }) => urgent)).toBe(false);
        }
      }),
    );
  });
});
