import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rebuildTotals } from '@/db/roll-ups';
import { checkRuns, ratings, tasks, taskTotals } from '@/db/schema';
import { createPlan, updatePlan } from '@/lib/contracts/approvals/plans';
import { giveVerdict } from '@/lib/contracts/approvals/reviews';
import { costSettings, getDashboard, listRatings } from '@/lib/contracts/dashboard';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { updateTeam } from '@/lib/contracts/teams/teams';
import { TIERS } from '@/lib/core/tiers/tier';
import { HOUR, MINUTE } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { BLOCK, easy, hard } from '@/test/plans';

const someone = { kind: 'person', id: 'M-1', name: 'The owner' };
const march = (day) => `2026-03-${day}T12:00:00.000Z`;

function newTeam() {
  const site = newInstallation({}, march(31));
  const owner = site.member('owner');
  const { db } = site.app;
  const change = (id, facts) => db.update(tasks).set(facts).where(eq(tasks.id, id)).run();

  /** A task with these facts, whatever the classifier would have said. */
  async function task(tier, createdAt, facts = {}) {
    const { id } = await owner.call(createTask, { text: 'Add a filter' });
    change(id, { tier, detectedTier: tier, neededConfirmation: false, type: 'feature', createdAt, ...facts });
    const row = { teamId: 'TEAM-1', taskId: id, tier, createdAt };
    return {
      id,
      rate: (rating, picked = false) =>
        db
          .insert(ratings)
          .values({
            ...row,
            rating,
            picked,
            detectedTier: facts.detectedTier ?? tier,
            rightTier: rating === 'right' ? tier : 'EXEMPT',
            ratedBy: someone,
          })
          .run(),
      fail: (caught) =>
        db
          .insert(checkRuns)
          .values({
            ...row,
            outcome: 'failed',
            failedStage: 'tests',
            caught,
            author: someone,
            gates: [],
            files: [],
          })
          .run(),
    };
  }
  const moveTo = (timeZone) =>
    owner.call(updateTeam, { name: 'acme', timeZone, architectId: null, productOwnerId: null, version: 1 });
  return { ...site, owner, task, change, moveTo, read: (filters = {}) => owner.call(getDashboard, filters) };
}

const done = (day, taskMs, processMs) => ({ status: 'done', doneAt: march(day), taskMs, processMs });

async function smallHistory() {
  const team = newTeam();
  const a = await team.task('STRICT', march(10), { ...done(11, 4 * HOUR, HOUR), repository: 'shop' });
  const b = await team.task('STRICT', march(12), { ...done(12, HOUR, 30 * MINUTE), regressedAt: march(20) });
  const c = await team.task('STRICT', march(13), {
    detectedTier: 'STANDARD',
    overridden: true,
    neededConfirmation: true,
  });
  await team.task('STANDARD', march(14), { ...done(14, 5 * HOUR, 30 * MINUTE), skipped: true });
  const scanned = await team.task('LIGHT', march(15), {
    origin: 'scan',
    neededConfirmation: true,
    regressedAt: march(16),
    doneAt: march(15),
  });
  const earlier = await team.task('LIGHT', '2026-02-20T12:00:00.000Z', { overridden: true });
  a.rate('right');
  b.rate('right');
  c.rate('too_loose');
  scanned.rate('too_loose', true);
  earlier.rate('too_strict');
  for (const caught of [true, true, true, false]) a.fail(caught);
  return team;
}

test('each metric agrees with a small history worked out independently', async () => {
  const team = await smallHistory();
  await team.owner.call(costSettings.update, {
    version: 0,
    values: { currency: 'EUR', hourlyCost: 50, regressionCost: 200 },
  });
  const dashboard = await team.read();

  expect(dashboard).toMatchObject({
    accuracy: { value: 2 / 3, sample: 3, previous: 0 },
    pickedRatings: 1,
    overrideRate: { value: 1 / 4, sample: 4, previous: 1 },
    skipRate: { value: 1 / 4 },
    confusion: { value: 1 / 4 },
    tasks: { value: 5, previous: 1 },
    prevention: { value: 3 / 4, sample: 4, previous: null, verdict: 'too_few' },
    // Three faults at 200 were saved, and two hours at 50 were spent.
    verificationReturn: { value: (600 - 100) / 100, sample: 3, verdict: 'assumed' },
    strictOverhead: { value: 1.5 / 5, sample: 2 },
  });
  expect(dashboard.tiers.map(({ overrideRate }) => overrideRate.value)).toEqual([0, 1 / 2, null, null]);
  expect(dashboard.overheadBoxes.find(({ tier }) => tier === 'STRICT')).toMatchObject({
    min: 0.25,
    median: 0.375,
    max: 0.5,
  });
});

test('filters narrow every figure, and the lists hold the records that were counted', async () => {
  const team = await smallHistory();
  expect(await team.read({ repository: 'shop' })).toMatchObject({
    accuracy: { value: 1, sample: 1 },
    strictOverhead: { value: 0.25 },
  });
  expect(await team.read({ tier: 'STANDARD' })).toMatchObject({
    overrideRate: { value: 1 / 2 },
    strictOverhead: { value: null },
  });

  const { from, to } = await team.read();
  const ids = async (filters) =>
    (await team.owner.call(listTasks, { from, to, ...filters })).items.map(({ id }) => id);
  expect(await ids({ mark: 'overridden', detectedTier: 'STANDARD' })).toEqual(['T-3']);
  expect(await ids({ dated: 'regressed' })).toEqual(['T-2']);
  const first = await team.owner.call(listRatings, { limit: 2 });
  const second = await team.owner.call(listRatings, { cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ taskId }) => taskId)).toEqual(['T-3', 'T-2', 'T-1']);
});

test('an empty period has no data, which is not zero', async () => {
  const metrics = Object.values(await (await smallHistory()).read({ period: '7d' })).filter(
    (value) => value?.series,
  );
  expect(metrics.map(({ value, sample }) => [value, sample])).toEqual(Array(8).fill([null, 0]));
});

test("a month ends at the team's midnight, also for what was stored before the zone changed", async () => {
  const team = newTeam();
  const lastTwoMonths = async () =>
    (await team.read({ period: '6m' })).tasks.series.slice(-2).map(({ value }) => value);
  // 23:30 on 28 February and 00:30 on 1 March in Kolkata.
  await team.task('LIGHT', '2026-02-28T18:00:00.000Z');
  await team.task('LIGHT', '2026-02-28T19:00:00.000Z');
  expect(await lastTwoMonths()).toEqual([2, null]);

  await team.moveTo('Asia/Kolkata');
  await team.task('LIGHT', '2026-02-28T18:30:00.000Z');
  expect(await lastTwoMonths()).toEqual([1, 2]);
});

test('after any changes, the kept totals equal a count from scratch', async () => {
  const team = newTeam();
  const { db } = team.app;
  await team.moveTo('America/New_York');
  const made = [await team.task('LIGHT', march(10)), await team.task('STRICT', march(11))];
  const time = fc.option(fc.constantFrom(march(10), march(11), '2026-03-11T03:00:00.000Z'));
  const facts = fc.record(
    {
      tier: fc.constantFrom(...TIERS),
      repository: fc.option(fc.constant('shop')),
      skipped: fc.boolean(),
      doneAt: time,
      regressedAt: time,
      taskMs: fc.nat(3),
    },
    { requiredKeys: ['skipped'] },
  );
  const totals = () =>
    db
      .select()
      .from(taskTotals)
      .orderBy(taskTotals.day, taskTotals.repository, taskTotals.tier)
      .all()
      .filter((row) => Object.values(row).some((value) => typeof value === 'number' && value !== 0));

  fc.assert(
    fc.property(fc.constantFrom(...made), facts, ({ id }, changes) => {
      team.change(id, { ...changes });
      const kept = totals();
      rebuildTotals(db.$client, 'TEAM-1');
      expect(kept).toEqual(totals());
    }),
    { numRuns: 50 },
  );
});

test('a BLOCK on a plan is a catch once a change follows it, but not if only a reply does', async () => {
  const { owner, read } = newTeam();
  const plan = { title: 'Move invoices', steps: [hard('schema')] };
  const { id } = await owner.call(createPlan, plan);
  await owner.call(giveVerdict, { id, revision: 1, domain: 'security', ...BLOCK });
  await owner.call(updatePlan, { ...plan, id, reply: 'The table is empty.' });
  await owner.call(giveVerdict, { id, revision: 2, domain: 'security', ...BLOCK });
  expect((await read()).balance.caught).toBe(0);

  await owner.call(updatePlan, { ...plan, id, steps: [easy('backup'), hard('schema', 'backup')] });
  expect(await read()).toMatchObject({
    balance: { caught: 1, caughtInPlans: 1, saved: 500 },
    prevention: { value: 1 },
  });
  expect((await read({ repository: 'another' })).balance.caught).toBe(0);
});
