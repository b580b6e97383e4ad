import type { InputOf } from '@/lib/contracts/contract';
import { getDashboard } from '@/lib/contracts/dashboard';
import { replayCalibration, startCalibration } from '@/lib/contracts/learning/calibrations';
import { getOverrideReport } from '@/lib/contracts/learning/overrides';
import { getOverview } from '@/lib/contracts/overview';
import { createTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { formatCount } from '@/lib/core/text';
import type { BenchServer } from './installation';
import { longestWaitDuring, ms, percentile, row, timed, timesOf } from './timing';

const ROUNDS = 60;

const DASHBOARDS: InputOf<typeof getDashboard>[] = [
  {},
  { period: '6m' },
  { period: '12m' },
  { repository: 'shop-3' },
  { tier: 'STRICT' },
];

const SEARCHES: InputOf<typeof listTasks>[] = [
  {},
  { status: 'unfinished' },
  { tier: 'EXEMPT' },
  { mark: 'overridden' },
  { mark: 'regressed' },
  { repository: 'shop-3', status: 'blocked' },
  { q: 'fix' },
  { q: 'upd' },
  { q: 'add migration' },
  { q: 'fix', tier: 'STRICT', status: 'unfinished' },
  { q: 'nothingsaysthis' },
  { q: 'T-1234' },
];

export async function measureReports({ call }: BenchServer, size: number): Promise<void> {
  const limit = size > 100_000 ? 300 : 100;
  const requests = {
    Dashboard: (round: number) => call(getDashboard, { ...DASHBOARDS[round % DASHBOARDS.length] }),
    'Its overview': (round: number) => call(getOverview, { ...DASHBOARDS[round % DASHBOARDS.length] }),
    'Override report': () => call(getOverrideReport, {}),
    'Task search': (round: number) => call(listTasks, { ...SEARCHES[round % SEARCHES.length] }),
  };
  for (const [what, request] of Object.entries(requests)) {
    await timesOf(SEARCHES.length, request);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      // With nothing written in between, the answer would come from memory.
      await call(createTask, { text: 'Sort the list by date' });
      times.push(await timed(() => request(round)));
    }
    const time = percentile(times, 0.95);
    row(
      `${what} at ${formatCount(size)} tasks, 95th percentile`,
      ms(time),
      `under ${limit} ms`,
      time < limit,
    );
  }
}

export async function measureReplay({ call, url }: BenchServer, size: number): Promise<void> {
  const carry = ['fix', 'update'].map(
    (keyword) => ({ kind: 'add_keyword', keyword, tier: 'STRICT' }) as const,
  );
  const { id, proposals } = await call(startCalibration, { carry });
  const proposalIds = proposals.map((proposal) => proposal.id);

  const { result: time, longestWait } = await longestWaitDuring(url, () =>
    timed(async () => {
      let cursor: string | undefined;
      do cursor = (await call(replayCalibration, { id, proposalIds, cursor })).nextCursor ?? undefined;
      while (cursor);
    }),
  );
  const measured = `${(time / 1000).toFixed(1)} s; others waited at most ${ms(longestWait)}`;
  row(`Calibration replay over ${formatCount(size)} tasks`, measured, 'under 10 s', time < 10_000);
}
