import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { stories } from '@/db/schema';
import { listInbox } from '@/lib/contracts/activity';
import { resolveEscalation } from '@/lib/contracts/stories/decisions';
import { addStoryQuestion } from '@/lib/contracts/stories/questions';
import { abandonStory, createStory } from '@/lib/contracts/stories/stories';
import { reportBreakers } from '@/lib/contracts/system/reports';
import { getSystemStatus, listIncidents, writeUpIncident } from '@/lib/contracts/system/status';
import { ALERT_KINDS, ALERTS, SEVERITIES } from '@/lib/core/running/alerts';
import { after, HOUR, MINUTE } from '@/lib/core/time';
import { CLOSED_BREAKER } from '@/lib/core/breaker';
import { dataPaths } from '@/lib/platform/data-folder';
import { asProblem } from '@/lib/platform/failures';
import { newInstallation } from '@/test/installation';
import { changeStory } from '../stories';
import { checkAlerts } from './check-alerts';

function newSite(environment = {}) {
  const site = newInstallation({ PLUMBLINE_LOW_DISK_BYTES: '1', ...environment });
  const admin = site.member('owner');
  return {
    ...site,
    admin,
    newStory: () => admin.call(createStory, { text: 'Add a monthly report' }),
    ask: (id, count) =>
      admin.call(addStoryQuestion, { id, text: `Who reads column ${count}?`, dimension: 'actor' }),
    async check() {
      await checkAlerts(site.app);
      return (await admin.call(getSystemStatus, {})).alerts.map(({ kind }) => kind);
    },
  };
}

const failOften = ({ app }) =>
  Array.from({ length: 101 }, (_, count) => asProblem(app, new Error(`fault ${count}`)));

/** The workflow's own tests show how a story comes to such a history. */
const escalatedBy = (history) => async (site) => {
  const { id } = await site.newStory();
  site.within((context) => changeStory(context, id, ({ story }) => history(story.progress, context.now)));
  return () => site.admin.call(resolveEscalation, { id, resolution: 'continue', note: 'Go on' });
};

/** Each brings its alert about, and gives back what mends it. */
const TROUBLES = {
  async at_capacity(site) {
    site.app.config.capacity = 1;
    const made = [await site.newStory(), await site.newStory()];
    return () => Promise.all(made.map(({ id }) => site.admin.call(abandonStory, { id })));
  },
  async low_disk({ app }) {
    app.config.lowDiskBytes = 2 ** 60;
    return () => (app.config.lowDiskBytes = 1);
  },
  async large_stories(site) {
    const { id } = await site.newStory();
    site.app.db.update(stories).set({ historyBytes: 600_000 }).where(eq(stories.id, id)).run();
    // The alert's own response, archiving, is what mends it.
    return () => {};
  },
  async too_many_questions(site) {
    const { id } = await site.newStory();
    for (let count = 0; count < 50; count++) await site.ask(id, count);
    return () => site.admin.call(resolveEscalation, { id, resolution: 'continue', note: 'Go on' });
  },
  async stuck_clarification(site) {
    const { id } = await site.newStory();
    const workOn = async (steps) => {
      for (const step of steps) {
        await site.pass(25 * MINUTE);
        await site.ask(id, step);
      }
    };
    await workOn([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    return () => workOn([11]);
  },
  async breaker_open({ admin, now }) {
    const report = (reviewer) => admin.agent(reportBreakers, { breakers: { reviewer } });
    await report({ ...CLOSED_BREAKER, retryAt: after(now(), MINUTE), trips: 1 });
    return () => report({ ...CLOSED_BREAKER, trips: 1 });
  },
  async error_rate(site) {
    failOften(site);
    return () => site.pass(HOUR);
  },
  regression_loop: escalatedBy(({ rounds }, now) =>
    rounds.unshift(...[1, 2, 3].map(() => ({ ...rounds[0], endedAt: now, endScore: 0, regression: true }))),
  ),
  rejection_limit: escalatedBy(({ confirmations }, at) => {
    const author = { kind: 'person', id: 'M-1', name: 'The owner' };
    confirmations.push(
      ...[1, 2, 3].map(() => ({ verdict: 'no', note: 'Not this', author, at, revision: 1, parts: [] })),
    );
  }),
  async slow_disk(site) {
    site.app.health.noteWrite(5001, site.now());
    return () => site.pass(6 * MINUTE);
  },
};

test.each(ALERT_KINDS)('%s is raised, told once, and clears itself', async (kind) => {
  const site = newSite();
  const told = async () => (await site.admin.call(listInbox, { kind: 'alert' })).items;
  expect(await site.check()).toEqual([]);

  const mend = await TROUBLES[kind](site);
  expect(await site.check()).toEqual([kind]);
  expect(await told()).toMatchObject([{ title: expect.stringContaining(ALERTS[kind].title) }]);
  await site.check();

  await mend();
  expect(await site.check()).toEqual([]);
  expect(await told()).toEqual([]);
  const { items } = await site.admin.call(listIncidents, {});
  expect(items.map(({ timeline }) => timeline.at(-1).text)).toEqual(
    SEVERITIES[ALERTS[kind].severity].opensIncident ? ['The alert cleared.'] : [],
  );
  const log = readFileSync(join(dataPaths(site.app.config.dataFolder).logs, 'plumbline.log'), 'utf8');
  expect(log.match(/alert\.raised/g)).toHaveLength(1);
});

test('at capacity, new clarifications are refused until a tenth is free', async () => {
  const site = newSite({ PLUMBLINE_CAPACITY: '10', PLUMBLINE_LIMIT_ACTIVE_CLARIFICATIONS: '20' });
  const made = [];
  while (made.length < 11) made.push(await site.newStory());
  for (const { id } of made.slice(0, 3)) {
    await site.check();
    await expect(site.newStory()).rejects.toMatchObject({ status: 429 });
    await site.admin.call(abandonStory, { id });
  }
  await site.check();
  expect((await site.newStory()).status).toBe('clarifying');
});

test('a high error rate halves the capacity and keeps ten samples for the write-up', async () => {
  const site = newSite();
  failOften(site);
  await site.check();
  expect((await site.admin.call(getSystemStatus, {})).clarifications.capacity).toBe(500);

  const [incident] = (await site.admin.call(listIncidents, {})).items;
  expect(incident.alert.samples).toHaveLength(10);
  await site.admin.call(writeUpIncident, { ...incident, cause: 'A bad upgrade' });
  await expect(site.admin.call(writeUpIncident, { ...incident, cause: 'Unseen' })).rejects.toMatchObject({
    status: 409,
  });
  expect((await site.admin.call(listIncidents, {})).items[0].cause).toBe('A bad upgrade');
});
