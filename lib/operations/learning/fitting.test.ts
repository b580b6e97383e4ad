import { describe, expect, test } from 'vitest';
import { getDashboard } from '@/lib/contracts/dashboard';
import * as calibrations from '@/lib/contracts/learning/calibrations';
import { getOverrideReport } from '@/lib/contracts/learning/overrides';
import { getFeedback, rateTask, withdrawRating } from '@/lib/contracts/learning/ratings';
import * as rules from '@/lib/contracts/learning/rules';
import { overrideTier } from '@/lib/contracts/tasks/overrides';
import { classifyText, createTask } from '@/lib/contracts/tasks/tasks';
import { getViewer, updateTeam } from '@/lib/contracts/teams/teams';
import { newInstallation } from '@/test/installation';

const TOPICS = ['search', 'export', 'gallery', 'calendar', 'recipe', 'podcast', 'sidebar'];
const PARTS = ['filter', 'handler', 'worker', 'view'];
const ordinary = (index) => `Update the ${TOPICS[index % 7]} ${PARTS[index % 4]}`;

function newTeam() {
  const installation = newInstallation();
  const lead = installation.member('owner');
  const add = async (text, more = {}) => (await lead.call(createTask, { text, ...more })).id;
  const raise = async (text) =>
    (await lead.call(overrideTier, { id: await add(text), tier: 'STRICT', reason: 'It moves stock' })).id;
  const start = (input = {}) => lead.call(calibrations.startCalibration, input);
  const apply = ({ id, proposals }) =>
    lead.call(calibrations.applyCalibration, { id, proposalIds: proposals.map((proposal) => proposal.id) });
  const tierOf = async (text, more = {}) => (await lead.call(classifyText, { text, ...more })).tier;
  return { ...installation, lead, add, raise, start, apply, tierOf };
}

test('POST /classify reads a diff', async () => {
  const diff = '--- a/views.py\n+++ b/views.py\n@@ -4,2 +4,1 @@\n-@login_required\n def orders(request):\n';
  const { lead } = newTeam();
  expect(await lead.call(classifyText, { text: 'Simplify', diff })).toMatchObject({
    tier: 'STRICT',
    findings: [{ file: 'views.py', line: 4 }],
  });
  await expect(lead.call(classifyText, { text: 'Simplify', diff: 'words' })).rejects.toMatchObject({
    status: 422,
  });
});

test('a fitted correction is proposed, replayed, published, kept by Settings and rolled back', async () => {
  const { lead, add, start, apply, tierOf } = newTeam();
  // To this team, a small change to a template is ordinary work. No one word or folder says so.
  const template = (index) => ({ paths: [`part${index}/page${index}.html`], lines: 3 });
  for (let index = 0; index < 60; index++) {
    const id = await add(
      `Adjust item${index}`,
      index % 2 ? template(index) : { paths: [`part${index}/main${index}.go`], lines: 60 },
    );
    const { tier } = await lead.call(getFeedback, { id });
    await lead.call(rateTask, { id, rating: tier === 'STANDARD' ? 'right' : 'too_loose', tier: 'STANDARD' });
  }
  expect(await tierOf('Adjust item99', template(99))).toBe('LIGHT');

  const review = await start();
  const [proposal] = review.proposals;
  expect(review.proposals).toMatchObject([{ change: { kind: 'set_corrections' } }]);
  expect(proposal.lineExamples.flat().length).toBeGreaterThan(0);
  const { all } = await lead.call(calibrations.replayCalibration, {
    id: review.id,
    proposalIds: [proposal.id],
  });
  expect([all.rightBefore, all.rightAfter]).toEqual([30, 60]);
  await apply(review);
  const verdict = await lead.call(classifyText, { text: 'Adjust item99', ...template(99) });
  expect([
    verdict.tier,
    verdict.reasons.some(({ message }) => message.startsWith("From the team's ratings")),
  ]).toEqual(['STANDARD', true]);

  await lead.call(rules.saveRules, { rules: { version: 1, criticalPaths: ['ledger/**'] } });
  expect(await tierOf('Adjust item99', template(99))).toBe('STANDARD');
  await lead.call(rules.rollBackRules, { version: 0 });
  expect(await tierOf('Adjust item99', template(99))).toBe('LIGHT');
  expect((await start()).proposals).toMatchObject([{ rolledBackIn: 3 }]);
});

test('a tier that was overridden counts as wrong, wherever accuracy is shown', async () => {
  const { lead, add, raise, start } = newTeam();
  for (let index = 0; index < 10; index++)
    await lead.call(rateTask, { id: await (index < 8 ? raise : add)(ordinary(index)), rating: 'right' });
  await raise('Update the map');
  const { id, evidence } = await start();
  expect(evidence.accuracy).toMatchObject({ rated: 10, right: 2 });
  expect(evidence.trend.at(-1)).toMatchObject({ rated: 10, right: 2 });
  expect(evidence.confusion.STANDARD).toMatchObject({ STANDARD: 2, STRICT: 8 });
  expect(JSON.stringify(await lead.call(getDashboard, {}))).toMatch(/"accuracy"[^}]*"value":0\.2\b/);
  const { content } = await lead.call(calibrations.exportCalibration, { id });
  expect([
    content.includes('Too loose: 9 tasks'),
    content.match(/\| STANDARD \| STRICT \|\n/g).length,
  ]).toEqual([true, 9]);
});

test('a small team that raises most of its tasks sees each pattern, and can carry one', async () => {
  const { lead, add, raise, start } = newTeam();
  for (let index = 0; index < 16; index++)
    await raise(`${ordinary(index)} in the ${['dispatch', 'inventory', 'quillon'][index % 3]} service`);
  for (let index = 0; index < 5; index++) await add(`${ordinary(index)} in the ${TOPICS[index]} service`);
  const { patterns } = await lead.call(getOverrideReport, {});
  expect(patterns.map(({ term }) => term).sort()).toEqual(['dispatch', 'inventory', 'quillon']);
  const { suggestion } = patterns[0];
  expect((await start({ carry: [suggestion] })).proposals).toMatchObject([
    { change: suggestion, carried: true },
  ]);
});

describe('a rating', () => {
  test('can be withdrawn by its author, and then teaches nothing', async () => {
    const { lead, member, add, start } = newTeam();
    const id = await add(ordinary(0));
    await lead.call(rateTask, { id, rating: 'too_loose' });
    await expect(member('contributor').call(withdrawRating, { id })).rejects.toMatchObject({ status: 403 });
    expect((await lead.call(withdrawRating, { id })).rating).toBeNull();
    expect(await start()).toMatchObject({ lessons: 0, evidence: { accuracy: { rated: 0 } } });
  });
});

describe('rules as people type them', () => {
  test('paths on one line are parted, or refused where that is unsure', async () => {
    const { lead } = newTeam();
    const save = (line) => lead.call(rules.saveRules, { rules: { criticalPaths: [line] } });
    await expect(save('src/ledger src/stock')).rejects.toThrow('could be two paths');
    expect((await save('ledger/** *.{sql,prisma}, stock')).criticalPaths).toEqual([
      'ledger/**',
      '*.{sql,prisma}',
      'stock',
    ]);
  });

  test('a keyword with signs matches as typed, and a preview shows what it matches', async () => {
    const { lead, add, tierOf } = newTeam();
    const texts = ['Add option c', 'Update the c++ bindings', 'Update the C# bindings', 'Add the net weight'];
    for (const text of texts) await add(text);
    const entered = { keywords: { STRICT: ['C++', '.NET'] } };
    expect((await lead.call(rules.previewRules, { rules: entered })).items).toMatchObject([
      { matches: 1, changed: 1, examples: [{ text: texts[1], to: 'STRICT' }] },
      { matches: 0 },
    ]);
    await lead.call(rules.saveRules, { rules: entered });
    expect(await Promise.all(texts.map((text) => tierOf(text)))).toEqual([
      'STANDARD',
      'STRICT',
      'STANDARD',
      'STANDARD',
    ]);
  });
});

test("an exported review has the team's date", async () => {
  const lead = newInstallation({}, '2026-03-03T02:00:00.000Z').member('owner');
  await lead.call(updateTeam, { ...(await lead.call(getViewer, {})).team, timeZone: 'America/New_York' });
  const { id } = await lead.call(calibrations.startCalibration, {});
  expect((await lead.call(calibrations.exportCalibration, { id })).content).toContain(
    'Started on 2026-03-02',
  );
});
