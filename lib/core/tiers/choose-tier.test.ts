import { describe, expect, it } from 'vitest';
import { classify, createClassifier } from './classify';
import { ruleSetSchema } from './rule-set-schema';

const under = (rules, text, ...paths) => classify({ text, paths }, ruleSetSchema.parse(rules));

describe('the order of a team’s rules', () => {
  const rules = {
    version: 4,
    criticalPaths: ['engine/**'],
    defaultTier: 'strict',
    keywords: { strict: ['dosage table'] },
  };

  it.each([
    ['explain the dosage table', 'engine/dose.ts', 'EXEMPT', 'read_only'],
    ['fix a typo', 'apps\\Engine\\dose.ts', 'STRICT', 'critical_path'],
    ['fix a typo in the dosage table', 'ui/list.ts', 'LIGHT', 'text_only'],
    ['sort the Dosage Tables by name', 'ui/list.ts', 'STRICT', 'team_word'],
    ['add paging to the list', 'ui/list.ts', 'STRICT', 'default_tier'],
    ['write a guide to the dosage table', 'docs/dose.md', 'EXEMPT', 'score'],
  ])('%s in %s is %s by %s', (text, path, tier, decidedBy) => {
    expect(under(rules, text, path)).toMatchObject({
      tier,
      decidedBy,
      ruleSetVersion: 4,
      requiresConfirmation: false,
    });
  });

  it('names the critical path', () => {
    const { reasons, risks } = under(rules, 'add a cache', 'ui/a.ts', 'engine/b.ts');
    expect(reasons[0]).toMatchObject({
      message: expect.stringContaining('engine/**'),
      paths: ['engine/b.ts'],
    });
    expect(risks).toEqual(['critical_path']);
  });

  it('has a floor that raises a small tweak and lowers nothing', () => {
    expect(under({}, 'small tweak to the retry count').tier).toBe('LIGHT');
    expect(under({ defaultTier: 'STANDARD' }, 'small tweak to the retry count').tier).toBe('STANDARD');
    expect(under({ defaultTier: 'STANDARD' }, 'rotate the signing key').tier).toBe('STRICT');
  });
});

describe('a team’s vocabulary', () => {
  it.each([
    [{ keywords: { LIGHT: ['banner'] } }, 'add the spring banners', 'STANDARD', 'LIGHT'],
    [{ keywords: { LIGHT: ['banner'] } }, 'fix the XSS in the banner', 'STRICT', 'STRICT'],
    [{ keywords: { STANDARD: ['password game'] } }, 'add a level to the password game', 'STRICT', 'STANDARD'],
    [{ keywords: { STANDARD: ['banner'] } }, 'fix the XSS in the banner', 'STRICT', 'STRICT'],
    [{ keywords: { STRICT: ['banner'], LIGHT: ['spring'] } }, 'add the spring banner', 'STANDARD', 'STRICT'],
    [{ keywords: { STRICT: ['quotaKeeper'] } }, 'speed up QuotaKeeper', 'STANDARD', 'STRICT'],
    [{ keywords: { STRICT: ['quota'] } }, 'speed up the quotation list', 'STANDARD', 'STANDARD'],
    [{ keywords: { STRICT: ['決済'] } }, '決済画面を直す', 'STANDARD', 'STRICT'],
    [{ keywords: { STRICT: ['b.*x'] } }, 'add a box', 'STANDARD', 'STANDARD'],
    [{ droppedKeywords: ['certificate'] }, 'print the certificate', 'STRICT', 'STANDARD'],
  ])('%j turns "%s" from %s to %s', (rules, text, before, after) => {
    expect([under({}, text).tier, under(rules, text).tier]).toEqual([before, after]);
  });

  it('sets the confirmation threshold', () => {
    expect(under({}, 'add paging to the list').requiresConfirmation).toBe(false);
    expect(under({ confirmationThreshold: 1 }, 'add paging to the list').requiresConfirmation).toBe(true);
  });

  it.each([
    { keywords: { STRICT: ['***'] } },
    { keywords: { HEAVY: [] } },
    { criticalPath: [] },
    { criticalPaths: ['{a,b}'.repeat(20)] },
  ])('refuses %j', (rules) => expect(ruleSetSchema.safeParse(rules).success).toBe(false));
});

describe('a near tie', () => {
  it.each([
    [[0.42, 0.5, 0.04, 0.04], 'STRICT', 'near_tie'],
    [[0.02, 0.35, 0.33, 0.3], 'EXEMPT', 'near_tie'],
    [[0.02, 0.5, 0.46, 0.02], 'LIGHT', 'near_tie'],
    [[0.4, 0.52, 0.04, 0.04], 'STANDARD', 'score'],
  ])('of %j goes to %s', (chances, tier, decidedBy) => {
    const weights = { id: 'test', planned: {}, changed: {}, words: { gizmo: chances.map(Math.log) } };
    expect(createClassifier(weights)({ text: 'gizmo' })).toMatchObject({
      tier,
      decidedBy,
      requiresConfirmation: true,
    });
  });
});
