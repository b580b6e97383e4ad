import { describe, expect, test } from 'vitest';
import { openRequirements } from '../checklist';
import { classify } from '../classify';
import { checkVerifyOption, DEFAULT_OPTIONS, requestedTier } from '../options';
import { buildBrief } from './brief';
import { reasonToSuggestTask } from './suggest';

function brief({ options = {}, ...input } = {}, names = {}) {
  const base = { text: 'change it', paths: [], risks: [], tier: 'STANDARD', ticks: {} };
  const flags = { waived: false, peerReview: false, testsFailing: false };
  return buildBrief({ ...base, ...flags, ...input, options: { ...DEFAULT_OPTIONS, ...options } }, names);
}

const open = (input) => openRequirements(brief(input).checklist).map(({ id }) => id);

describe('the checklist', () => {
  test('has six parts for STRICT', () => {
    expect(new Set(brief({ tier: 'STRICT' }).checklist.map(({ part }) => part)).size).toBe(6);
  });

  test.each([
    [{ tier: 'STANDARD' }, ['context', 'impact', 'tests']],
    [{ tier: 'LIGHT' }, []],
    [{ tier: 'LIGHT', testsFailing: true }, ['tests']],
    [{ tier: 'LIGHT', peerReview: true }, ['peer_review']],
    [{ tier: 'EXEMPT', peerReview: true, risks: ['destructive'] }, []],
    [{ tier: 'EXEMPT', options: { strategy: 'enterprise' } }, ['sign_off']],
    [{ tier: 'STANDARD', waived: true }, []],
    [{ tier: 'STANDARD', waived: true, testsFailing: true }, ['tests']],
    [{ tier: 'STRICT', waived: true, risks: ['schema'] }, ['destructive']],
  ])('%j requires %j', (input, ids) => expect(open(input)).toEqual(ids));
});

describe('the brief', () => {
  test.each([
    [{ paths: ['services/mail.ts'] }, ['backend']],
    [{ paths: ['src\\Components\\Nav.vue'] }, ['frontend']],
    [{ text: 'fix the typo in Nav.tsx' }, ['frontend']],
    [{ paths: ['Dockerfile'] }, ['infrastructure']],
    [{ options: { withInfra: true } }, ['infrastructure']],
    [{ paths: ['lib/auth/x.ts'] }, ['security', 'quality-engineer']],
    [{ tier: 'STRICT' }, ['security', 'quality-engineer']],
    [{ options: { verify: 'critical' } }, ['quality-engineer']],
    [{ text: 'format the output' }, []],
  ])('%j adds the personas %j', (input, added) => {
    expect(brief(input).personas).toEqual(['architect', 'analyzer', 'qa', 'refactorer', ...added]);
  });

  test.each([
    [{ paths: ['a.tsx'] }, []],
    [{ tier: 'STRICT', paths: ['a.go'] }, []],
    [{ tier: 'STRICT', paths: ['a.tsx'] }, ['Playwright']],
    [{ options: { withUi: true, withBulkEdit: true } }, ['Magic', 'Morphllm']],
  ])('%j adds the helper servers %j', (input, added) => {
    expect(brief(input).helperServers.map(({ name }) => name)).toEqual([
      'Sequential',
      'Context7',
      'Serena',
      ...added,
    ]);
  });

  test('uses the team’s names for helper servers, and leaves out the dropped', () => {
    const { helperServers } = brief({}, { docs: 'DevDocs', memory: null });
    expect(helperServers.map(({ name }) => name)).toEqual(['Sequential', 'DevDocs']);
  });

  test('is systematic across domains, and agile for one increment', () => {
    expect(brief({ paths: ['api/a.go', 'ui/a.tsx'] }).strategy).toBe('systematic');
    expect(brief({ paths: ['api/a.go'] }).strategy).toBe('agile');
  });

  test('asks the questions that fit the risk', () => {
    const questions = brief({ tier: 'STRICT', risks: ['schema'] }).adversarialQuestions.join();
    expect(questions).toMatch(/existing rows.*rolled back/);
    expect(questions).not.toMatch(/Who else/);
  });

  test('verifies again once a task that skipped verification has risen', () => {
    expect(brief({ tier: 'STRICT', options: { verify: 'skip' } }).verification.route).toBe('critical');
    expect(() => checkVerifyOption('skip', 'STANDARD')).toThrow(/Only LIGHT and EXEMPT/);
  });
});

test.each([
  [{ compliance: 'LIGHT' }, /needs a reason/],
  [{ compliance: 'STRICT', reason: ' ' }, /needs a reason/],
  [{ skipCompliance: true }, /needs a reason/],
  [{ forceStrict: true, compliance: 'LIGHT', reason: 'x' }, /cannot both/],
  [{ forceStrict: true, skipCompliance: true, reason: 'x' }, /cannot both/],
])('the request %j is refused', (request, message) => {
  expect(() => requestedTier(request, 'STANDARD')).toThrow(message);
});

test.each([
  ['update a.ts, bb.ts, cc.ts and dd.ts to the new logger', /3 files|4 files/],
  ['add a retry to src/auth/session.ts', /security path/],
  ['refactor the report builder', /refactor/],
  ['fix the failing tests', /tests/],
  ['explain src/auth/session.ts', null],
  ['add a tooltip', null],
])('a task is suggested for "%s": %s', (text, reason) => {
  expect(reasonToSuggestTask(text, classify({ text }))).toEqual(reason && expect.stringMatching(reason));
});

test('the brief says what verify will do', () => {
  expect(brief({ tier: 'STRICT', options: { verify: 'standard' } }).verification.route).toBe('critical');
  const { tools } = brief({ options: { verify: 'critical' } });
  expect([tools.required.at(-1), tools.ruledOut]).toEqual(['independent verifier', []]);
});

test('a strategy changes the steps, and --parallel gives batches', () => {
  const firstStep = (strategy) => brief({ options: { strategy } }).steps.planning[0];
  expect([firstStep('systematic'), firstStep('agile')]).toEqual([
    expect.stringMatching(/write a plan/),
    expect.stringMatching(/one increment/),
  ]);
  const paths = ['tests/a.test.ts', 'api/a.go', 'api/b.go', 'ui/a.tsx', 'db/migrations/1.sql'];
  expect(brief({ paths, options: { parallel: true } }).batches).toEqual([
    ['db/migrations/1.sql'],
    ['api/a.go + api/b.go', 'ui/a.tsx'],
    ['tests/a.test.ts'],
  ]);
});
