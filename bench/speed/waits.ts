import { createPlan, getPlan, getPlanReport, listPlans } from '@/lib/contracts/approvals/plans';
import { approvePlan, giveVerdict, listAwaitedReviews } from '@/lib/contracts/approvals/reviews';
import type { Call } from '@/lib/contracts/contract';
import { importStories } from '@/lib/contracts/import';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { backUpNow } from '@/lib/contracts/system/status';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { benchInstallation, type BenchServer } from './installation';
import { REQUESTS } from './texts';
import { longestWaitDuring, median, ms, row } from './timing';

const LONGEST_WAIT_MS = 100;
const POLL_MS = 5;
const { textLength, taskPaths } = DEFAULT_LIMITS;

const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

const longText = (seed: number) =>
  times(1000, (index) => `${REQUESTS[(seed + index) % REQUESTS.length]?.text}.`)
    .join(' ')
    .slice(0, textLength - 100);

/** Ten chains side by side, with a gate at every tenth step. */
const planOf = (steps: number) => ({
  title: 'Move invoices',
  steps: times(steps, (index) => ({
    key: `s${index}`,
    title: `Move part ${index}`,
    reversible: index % 10 !== 3,
    dependsOn: index < 10 ? [] : [`s${index - 10}`],
  })),
});

async function reviewed(call: Call, id: string) {
  const { may, revision } = await call(getPlan, { id });
  for (const domain of may.review) await call(giveVerdict, { id, revision, domain, verdict: 'APPROVE' });
  return call(getPlan, { id });
}

async function measureRequests({ call, url, token }: BenchServer): Promise<void> {
  async function measure<T>(what: string, request: () => Promise<T>): Promise<T> {
    const { result, longestWait } = await longestWaitDuring(url, request);
    row(
      `Others wait during ${what}`,
      ms(longestWait),
      `${LONGEST_WAIT_MS} ms`,
      longestWait <= LONGEST_WAIT_MS,
    );
    return result;
  }
  // The first call of each kind compiles its code, which is no cost of its size.
  await call(createStory, { text: REQUESTS[0]?.text ?? '' });
  await call(approvePlan, await reviewed(call, (await call(createPlan, planOf(20))).id));

  const paths = times(taskPaths, (index) => `src/m${index % 50}/file${index}.ts`);
  await measure('a task of 50,000 characters and 10,000 paths', () =>
    call(createTask, { text: longText(0), paths }),
  );
  const story = await measure('a story of 50,000 characters', () => call(createStory, { text: longText(1) }));
  await measure('reading that story', () => call(getStory, { id: story.id }));
  const items = times(35, (index) => ({ title: `Item ${index}`, body: longText(index) }));
  await measure('an import of 35 such stories', () => call(importStories, { items }));

  const { id } = await measure('a plan of 1,000 steps', () => call(createPlan, planOf(1000)));
  const { version } = await reviewed(call, id);
  await measure('its approval', () => call(approvePlan, { id, version }));
  await measure('reading it', () => call(getPlan, { id }));
  await measure('its report', () => call(getPlanReport, { id }));
  await measure('the reviews of 1,000 plans', () => call(listAwaitedReviews, {}));
  await measure('a page of 50 plans', () => call(listPlans, {}));
  await measure("the team's export", () => call(exportTeam, {}));
  await measure('a backup', () => call(backUpNow, {}));

  const polls = { 'the plan of 1,000 steps': `/plans/${id}`, 'a page of 50 plans': '/plans' };
  const headers = { authorization: `Bearer ${token}` };
  for (const [what, path] of Object.entries(polls)) {
    const time = await median(41, async () =>
      (await fetch(`${url}/api/v1${path}`, { headers })).arrayBuffer(),
    );
    row(`A poll of ${what}, unchanged`, ms(time), `under ${POLL_MS} ms`, time < POLL_MS);
  }
}

/** How long the largest requests within the limits hold up everybody else. */
export async function measureWaits(): Promise<void> {
  const installation = benchInstallation();
  for (let plan = 0; plan < 1000; plan++) await installation.call(createPlan, planOf(10));
  const server = await installation.serve();
  try {
    await measureRequests(server);
  } finally {
    await server.stop();
    installation.remove();
  }
}
