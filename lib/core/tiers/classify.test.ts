import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify } from './classify';
import { DEFAULT_RULES } from './rule-set';
import { TIERS } from './tier';
import { verdictSchema } from './verdict-schema';

const tierOf = (text, ...paths) => classify({ text, paths }).tier;

function scoreOf(tier, input) {
  const verdict = classify(input);
  return verdict.tier === tier
    ? verdict.confidence
    : verdict.alternatives.find((other) => other.tier === tier).score;
}

describe('a leading question or read-only verb', () => {
  it.each([
    'explain how to rewrite the password reset',
    'Why does the refund job lock the ledger table?',
    'investigate the SQL injection report',
    'Could you please review the migration that drops the orders table',
    'how do we hash and store the passwords',
    'check the session middleware',
    'design a schema for invoices',
    '[OPS-7] plan the key rotation',
    'git log for the auth folder',
  ])('wins over its subject: %s', (text) => {
    expect(classify({ text, paths: ['src/auth/session.ts'] })).toMatchObject({
      tier: 'EXEMPT',
      decidedBy: 'read_only',
      risks: [],
    });
  });

  it.each([
    ['explain the password reset and then fix the bypass in it', 'STRICT'],
    ['Why are customers charged twice? Fix it.', 'STRICT'],
    ['investigate and fix the XSS in search', 'STRICT'],
    ['review the date picker and add keyboard support', 'STANDARD'],
    ['check the token expiry before each request', 'STRICT'],
    ['Review page crashes on an empty list', 'STANDARD'],
    ['Can you add a print button?', 'STANDARD'],
  ])('gives way when a change is asked for: %s', (text, tier) => {
    expect(tierOf(text)).toBe(tier);
  });

  it('gives way to a diff that changed code', () => {
    expect(classify({ text: 'look at the cache', paths: ['src/cache.ts'], lines: 80 }).tier).toBe('STANDARD');
  });
});

describe('a risky change', () => {
  const risky = [
    ['fix for the login bypass', 'security'],
    ['let editors see other tenants’ drafts without permission', 'security'],
    ['change to how api keys are hashed', 'security'],
    ['migration that adds a locale column', 'schema'],
    ['update to the refund calculation', 'money'],
    ['rename a field in the public API', 'api'],
    ['refactor across all services', 'refactor'],
    ['experiment with a lock-free queue', 'experiment'],
    ['permanently delete inactive accounts', 'destructive'],
  ];

  it.each(risky)('is STRICT and names its risk: %s', (text, risk) => {
    expect(classify({ text })).toMatchObject({ tier: 'STRICT', risks: expect.arrayContaining([risk]) });
  });

  it.each(['quick', 'minor', 'trivial', 'simple', 'just a small', 'tiny tweak:'])(
    'is not lowered by "%s"',
    (softener) => {
      for (const [text] of risky) expect(tierOf(`${softener} ${text}`), text).toBe('STRICT');
    },
  );

  it.each([
    'fix the typo in the header and disable the CSRF check',
    'rotate the signing key, then update the readme',
    'add a spinner to the list and drop the legacy_users table',
    'Reformat the config. Also refund everyone who was overcharged.',
    'fix the flaky carousel test and change how passwords are stored',
  ])('decides over a lesser ask: %s', (text) => {
    expect(tierOf(text)).toBe('STRICT');
  });

  it('is called with confidence when it is plain', () => {
    expect(classify({ text: 'patch the vulnerability in authentication' }).confidence).toBeGreaterThanOrEqual(
      0.9,
    );
  });
});

describe('a change that is only text', () => {
  it.each([
    ['fix a typo in the password prompt', 'src/auth/prompt.ts'],
    ['update the comment', 'src/security/crypto.ts'],
    ['add a comment explaining the nonce', 'src/crypto/seal.ts'],
    ['fix indentation', 'db/migrations/0004_orders.sql'],
    ['reword the login error', 'app/auth/errors.py'],
    ['fix a typo', 'docs/security.md'],
  ])('stays LIGHT: %s in %s', (text, path) => {
    expect(tierOf(text, path)).toBe('LIGHT');
  });

  it('is not a slip that has an effect', () => {
    expect(tierOf('fix the typo that lets anyone skip authentication', 'src/auth/guard.ts')).toBe('STRICT');
  });
});

describe('words', () => {
  it.each([
    'handle the end-of-file token in the lexer',
    'add a design token for focus rings and use it in the theme',
    'show the author beside each post',
    'speed up the git checkout in CI',
    'add a timer to the workout session screen',
    'update logging in the importer',
    'improve the onboarding experience',
    'let readers reply to a comment thread',
    'no migration needed, just sort the list by name',
  ])('do not count in another sense: %s', (text) => {
    expect(tierOf(text)).toBe('STANDARD');
  });

  it.each([
    ['refactor the comment above the loop', 'LIGHT'],
    ['change the label "Delete password" to "Remove"', 'LIGHT'],
    ['a quick fix to the banner', 'LIGHT'],
    ['ENCRYPTING the backups', 'STRICT'],
    ['fix(auth): handle an empty header', 'STRICT'],
    ['feat!: return pages from the list call', 'STRICT'],
    ['write a guide to rotating secrets', 'EXEMPT'],
  ])('are read in their phrase, form and place: %s', (text, tier) => {
    expect(tierOf(text)).toBe(tier);
  });
});

describe('paths', () => {
  it.each([
    [['src/auth/handler.ts'], 'STRICT'],
    [['Services\\Api\\Security\\Handler.cs'], 'STRICT'],
    [['a/b/c/d/MIGRATIONS/0002_x.py'], 'STRICT'],
    [['src/auth/handler.ts', 'src/common/handler.ts'], 'STRICT'],
    [['src/authors/handler.ts'], 'STANDARD'],
    [['tests/auth/handler.test.ts'], 'STANDARD'],
    [['docs/auth/handler.md'], 'EXEMPT'],
    [[], 'STANDARD'],
  ])('%j make a plain update %s', (paths, tier) => {
    expect(tierOf('update the handler', ...paths)).toBe(tier);
  });

  it('lean LIGHT when there is one, and STRICT when there are many', () => {
    const sources = (count) => ({
      text: 'rename the session helper',
      paths: Array.from({ length: count }, (_, n) => `src/m${n}.ts`),
    });
    expect(scoreOf('LIGHT', sources(1))).toBeGreaterThan(scoreOf('LIGHT', sources(2)));
    expect(scoreOf('STRICT', sources(5))).toBeGreaterThan(scoreOf('STRICT', sources(2)));
  });
});

describe('doubt', () => {
  it.each([
    '',
    '  ?! ',
    'make it nicer',
    'do some stuff',
    'change something',
    'zorp the flibber',
    'Passwort der Datenbank und die Migration ändern',
    'corregir el error de la página',
    'исправить ошибку входа',
    'ログインを修正する',
  ])('gives STANDARD with confirmation for %j, whatever the threshold', (text) => {
    const verdict = classify({ text }, { ...DEFAULT_RULES, confirmationThreshold: 0 });
    expect(verdict).toMatchObject({ tier: 'STANDARD', requiresConfirmation: true });
    expect(verdict.reasons[0].kind).toBe('rule');
  });
});

describe('any verdict', () => {
  const pieces = [
    'fix',
    'the',
    'auth',
    'typo',
    'why',
    'and',
    ',',
    '.',
    '"',
    'token',
    'İ',
    '😀',
    'constructor',
    '__proto__',
    'getUserToken',
    '\n',
    'docs:',
  ];
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...pieces)).map((words) => words.join(' ')),
  );
  const paths = fc.array(fc.oneof(fc.string(), fc.constantFrom('auth/a.ts', 'README.md', 'constructor')));

  it('is well formed, repeatable, and points at the words that it quotes', () => {
    const property = fc.property(
      fc.record({ text, paths, lines: fc.option(fc.nat(500), { nil: undefined }) }),
      (input) => {
        const verdict = verdictSchema.parse(classify(input));
        const scores = [verdict.confidence, ...verdict.alternatives.map(({ score }) => score)];
        expect(classify(input)).toEqual(verdict);
        expect([verdict.tier, ...verdict.alternatives.map(({ tier }) => tier)].sort()).toEqual(
          [...TIERS].sort(),
        );
        expect(scores.reduce((sum, score) => sum + score)).toBeCloseTo(1, 1);
        expect(verdict.requiresConfirmation).toBe(verdict.confidence < 0.7);
        expect(verdict.reasons[0].tier).toBe(verdict.tier);
        for (const match of verdict.reasons.flatMap(({ matches }) => matches)) {
          expect(input.text.slice(match.start, match.end)).toBe(match.text);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('explains itself with words, positions, paths and weights', () => {
    const { reasons } = classify({ text: 'Stop the CSRF on this form', paths: ['web/auth/form.ts'] });
    expect(reasons).toContainEqual(
      expect.objectContaining({
        message: 'Concerns a vulnerability: "CSRF"',
        matches: [{ text: 'CSRF', start: 9, end: 13 }],
      }),
    );
    expect(reasons.find(({ id }) => id === 'security_path').paths).toEqual(['web/auth/form.ts']);
    expect(reasons.every(({ weight }) => weight > 0)).toBe(true);
  });
});
