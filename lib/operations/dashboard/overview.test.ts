import { expect, test } from 'vitest';
import { deliveries } from '@/db/schema';
import { dismissFollowUp, getTaskOutcomes } from '@/lib/contracts/history';
import { getRules, saveRules } from '@/lib/contracts/learning/rules';
import { digestSettings, getAreasInUse, getOverview, sendDigest } from '@/lib/contracts/overview';
import { overrideTier } from '@/lib/contracts/tasks/overrides';
import { reportDiff, reportMerge, reportRegression } from '@/lib/contracts/tasks/progress';
import { recordCommits } from '@/lib/contracts/tasks/scan';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { createWebhook } from '@/lib/contracts/teams/webhooks';
import { factsOf } from '@/lib/core/history/risk';
import { after, DAY } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { scheduleDigests } from './digest';

function setUp(environment = {}) {
  const site = newInstallation(environment, '2026-03-04T09:00:00.000Z');
  const owner = site.member('owner');
  let count = 0;
  function commit(daysAgo, subject, { path = 'src/cart/sum.ts', added = 10, ...outcome } = {}) {
    const at = after(site.now(), -daysAgo * DAY);
    const facts = factsOf({ files: [{ path, added }], earlierFixes: new Map() });
    return {
      ...{
        sha: String(++count).padStart(40, 'a'),
        subject,
        committedAt: at,
        landedAt: at,
        paths: [path],
        files: 1,
        lines: added,
      },
      outcome: {
        facts,
        fixed: [],
        writer: 'person',
        traced: true,
        withTests: true,
        reviewed: true,
        ...outcome,
      },
    };
  }
  const scan = (...commits) => owner.call(recordCommits, { repository: 'shop', commits });
  const changes = async (filters = {}) => (await owner.call(getOverview, filters)).changes;
  return { ...site, owner, commit, scan, changes };
}

test('the overview agrees with a small history worked out independently', async () => {
  const { owner, commit, scan, changes } = setUp();
  const [old, young] = [commit(100, 'Add the sum'), commit(20, 'Add a coupon', { writer: 'agent' })];
  await scan(
    old,
    commit(95, 'Add the list'),
    commit(80, 'Fix the sum', { fixed: [old.sha] }),
    young,
    commit(10, 'Fix the coupon', { fixed: [young.sha] }),
    commit(5, 'Fix the rounding'),
    commit(1, 'Hash passwords with a salt', { path: 'src/auth/hash.ts', added: 400, withTests: false }),
  );

  const overview = await changes();
  expect(overview).toMatchObject({
    isEarlier: false,
    figures: {
      risky: { part: 1, sample: 4 },
      byAgents: { part: 1 },
      fixed: { part: 1 },
      untested: { part: 1 },
      unreviewed: { part: 0 },
    },
    worthALook: [{ subject: 'Hash passwords with a salt', tier: 'STRICT' }],
    hotFolders: [{ folder: 'src/cart', fixes: { part: 3, sample: 4 }, isCritical: false }],
    writersCompared: 'Too few changes of like size to compare yet.',
  });
  // Only the first two have had their 90 days.
  expect(overview.byRisk.find(({ label }) => label === 'Low risk').fixed).toMatchObject({
    part: 1,
    sample: 2,
  });

  const [{ followUps }] = (await owner.call(getTaskOutcomes, { id: 'T-4' })).changes;
  await owner.call(dismissFollowUp, { id: followUps[0].id });
  expect((await changes()).figures.fixed.part).toBe(0);
  await owner.call(dismissFollowUp, { id: followUps[0].id, dismissed: false });
  expect((await changes()).figures.fixed.part).toBe(1);

  const { risk } = await owner.call(createTask, {
    text: 'Add a discount',
    paths: ['src/cart/sum.ts'],
    repository: 'shop',
  });
  expect(risk.reasons[0]).toBe('src/cart/sum.ts needed 3 fixes in 90 days');

  await owner.call(saveRules, {
    rules: { ...(await owner.call(getRules, {})), criticalPaths: [overview.hotFolders[0].glob] },
  });
  expect((await changes()).hotFolders[0].isCritical).toBe(true);
});

test('a team with an old scan alone sees its last changes, and no tab that would be empty', async () => {
  const { owner, commit, scan, changes } = setUp();
  expect(await changes()).toBeNull();
  await scan(commit(400, 'Add the sum'), commit(200, 'Add the list'));
  expect(await changes()).toMatchObject({ isEarlier: true, figures: { risky: { sample: 1 } } });
  expect(await changes({ repository: 'gone' })).toBeNull();
  const areas = await owner.call(getAreasInUse, {});
  expect(Object.keys(areas).filter((area) => areas[area])).toEqual(['tiers']);
});

test('a reported merge and regression count with no scan, and claim nothing of follow-up fixes', async () => {
  const { owner, changes } = setUp();
  const { id } = await owner.agent(createTask, { text: 'Add a filter', paths: ['src/filter.ts'], lines: 30 });
  await owner.call(reportMerge, { id });
  await owner.call(reportRegression, { id, reason: 'It hid every order' });
  expect(await changes()).toMatchObject({
    isScanned: false,
    figures: { regressed: { part: 1, sample: 1 }, byAgents: { part: 1 } },
    byTier: [{ fixed: { sample: 0 }, regressed: { part: 1 } }],
  });
});

test('risk changes a tier only once a rule says so', async () => {
  const { owner, commit, scan } = setUp();
  await scan(...[9, 8, 7, 6].map((daysAgo) => commit(daysAgo, 'Fix the sum')));
  async function tierOfWork() {
    const { id } = await owner.call(createTask, { text: 'Add a column to the list', repository: 'shop' });
    const { tier, risk } = await owner.call(reportDiff, {
      id,
      files: [{ path: 'src/cart/sum.ts', lines: 600 }],
    });
    return [tier, risk.level];
  }
  expect(await tierOfWork()).toEqual(['STANDARD', 'high']);
  await owner.call(saveRules, { rules: { ...(await owner.call(getRules, {})), riskThreshold: 0.35 } });
  expect(await tierOfWork()).toEqual(['STRICT', 'high']);
});

test('a metric is off target only from 20 records on', async () => {
  const { owner } = setUp();
  const offTarget = async () => (await owner.call(getOverview, {})).offTarget.map(({ id }) => id);
  for (let count = 0; count < 20; count++) {
    if (count === 19) expect(await offTarget()).toEqual([]);
    const { id } = await owner.call(createTask, { text: 'Add a CSV export to the orders page' });
    await owner.call(overrideTier, { id, tier: 'STRICT', reason: 'It holds addresses' });
  }
  expect(await offTarget()).toContain('overrideRate');
});

test('the digest goes out each Monday where the settings say, unless there is nothing to tell', async () => {
  const { app, owner, member, commit, scan, pass } = setUp({ PLUMBLINE_SMTP_URL: 'smtp://127.0.0.1:1' });
  member('contributor');
  await owner.call(createWebhook, { url: 'https://hooks.example.test/in', format: 'slack' });
  const sent = () =>
    app.db
      .select()
      .from(deliveries)
      .all()
      .filter(({ message }) => message.type === 'digest.weekly');
  await expect(owner.call(sendDigest, {})).rejects.toThrow('nothing to tell');

  await scan(commit(0, 'Hash passwords with a salt', { path: 'src/auth/hash.ts', added: 400 }));
  scheduleDigests(app);
  await pass(4 * DAY);
  expect(sent()).toEqual([]);
  await pass(DAY);
  scheduleDigests(app);
  await pass(DAY);
  expect(sent().map(({ channel }) => channel)).toEqual(['mail', 'webhook']);
  expect(sent()[0].message.lines.join('\n')).toMatch(/^1 change merged.*Worth a look: T-1 Hash passwords/s);

  await owner.call(digestSettings.update, { version: 0, values: { mail: false, webhooks: true } });
  await pass(DAY);
  await scan(commit(0, 'Add the list'));
  await pass(5 * DAY);
  expect(sent().map(({ channel }) => channel)).toEqual(['mail', 'webhook', 'webhook']);

  await owner.call(digestSettings.update, { version: 1, values: { mail: false, webhooks: false } });
  await expect(owner.call(sendDigest, {})).rejects.toThrow('nowhere to go');
});
