import { expect, it } from 'vitest';
import { scopeMatcher } from './file-scope';

it.each([
  [true, ['src/a.ts'], 'src/a.ts'],
  [true, ['./src'], 'src/deep/a.ts'],
  [true, ['src\\deep\\'], 'src/deep/a.ts'],
  [true, ['src/**'], 'src/.env'],
  [true, ['src/*.{ts,tsx}'], 'src/a.tsx'],
  [true, ['packages/*/src/'], 'packages/a/src/deep/a.ts'],
  [true, ['app/(shop)/[id]/page.tsx'], 'app/(shop)/[id]/page.tsx'],
  [true, ['app/(shop)/[id]/**'], 'app/(shop)/[id]/a/page.tsx'],
  [true, ['docs/cafe\u0301 menu.md'], 'docs/caf\u00e9 menu.md'],
  [true, ['src/a.ts (new)'], 'src/a.ts'],
  [true, ['app/\\[id\\]/*.tsx'], 'app/[id]/page.tsx'],
  [true, ['pages/[id].*'], 'pages/[id].tsx'],
  [true, ['src/*.[jt]s', 'v[0-9]/**'], 'src/a.js'],
  [true, ['[Mm]akefile'], 'Makefile'],
  [true, ['src/*.ts?(x)'], 'src/a.tsx'],
  [true, ['src/!(*.test).ts'], 'src/a.ts'],
  [false, ['src/!(*.test).ts'], 'src/a.test.ts'],
  [false, ['app/[lang]/page.tsx'], 'app/a/page.tsx'],
  [false, ['app/[[...slug]]/**', 'app/[user-id]/*'], 'app/s/page.tsx'],
  [false, ['pages/[id].*'], 'pages/i.tsx'],
  [true, ['**.ts'], 'src/a.ts'],
  [false, ['bin/test*/'], 'bin/tests'],
  [false, ['SRC/*'], 'src/a.ts'],
  [false, [`${'*a'.repeat(40)}b`], 'a'.repeat(200)],
  [false, ['src'], 'src-old/a.ts'],
  [false, ['src/a.ts'], 'src/a.tsx'],
  [false, ['src/a.ts'], 'vendor/src/a.ts'],
  [false, ['src/*'], 'src/deep/a.ts'],
  [false, ['src', '!src/auth'], 'src/auth/a.ts'],
  [false, ['!src/auth'], 'lib/a.ts'],
  [false, [''], 'a.ts'],
])('says %s of the scope %j and %s', (expected, scope, path) => {
  expect(scopeMatcher(scope)(path)).toBe(expected);
});
