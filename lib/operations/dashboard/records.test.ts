import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getApprovalMetrics } from '@/lib/contracts/approvals/reports';
import { getConflictMetrics } from '@/lib/contracts/conflicts/conflicts';
import { getDashboard } from '@/lib/contracts/dashboard';
import { getOverview, listCountedRecords } from '@/lib/contracts/overview';
import { getStoryMetrics } from '@/lib/contracts/stories/metrics';
import { recordCommits } from '@/lib/contracts/tasks/scan';
import { getChecksReport } from '@/lib/contracts/verification/reports';
import { FIGURE_IDS, FIGURES } from '@/lib/core/dashboard/figures';
import { sumOf } from '@/lib/core/numbers';
import { commitsUpTo } from '@/lib/demo/scenes/history';
import { newInstallation, temporaryFolder } from '@/test/installation';

const REPORTS = [
  getOverview,
  getDashboard,
  getChecksReport,
  getStoryMetrics,
  getConflictMetrics,
  getApprovalMetrics,
];

/** Whatever in an answer is a figure, however deep, with what its list must add up to. */
function figuresIn(value) {
  if (!(value instanceof Object)) return [];
  if (value.query) return [value];
  if (!value.series) return Object.values(value).flatMap(figuresIn);
  const { id, sample, unit } = value;
  const part = Math.round(unit === 'share' ? value.value * sample : value.value);
  return [{ query: { figure: id }, sample, part: FIGURES[id].partLabel ? part : sample }];
}

/** The sample team's half year as a release stored it, which is quicker to open than to simulate, and a scan. */
async function filledTeam() {
  const folder = temporaryFolder();
  const stored = readFileSync(join(import.meta.dirname, '../../../db/fixtures/format-2.db.br'));
  writeFileSync(join(folder, 'plumbline.db'), brotliDecompressSync(stored));
  const site = newInstallation({ PLUMBLINE_DATA: folder });
  site.setTime(site.app.db.$client.prepare('select max(created_at) from events').pluck().get());
  const { call } = site.member('owner', 'Reader', 'sample');
  await call(recordCommits, { repository: 'sample/shop', commits: commitsUpTo(site.now()) });
  return call;
}

test(
  'the list behind every figure holds exactly the records that it counted',
  { timeout: 120_000 },
  async () => {
    const call = await filledTeam();
    async function listAll(input) {
      const { items, nextCursor } = await call(listCountedRecords, input);
      return nextCursor ? [...items, ...(await listAll({ ...input, cursor: nextCursor }))] : items;
    }

    const filled = new Set();
    for (const filters of [
      { period: '12m' },
      { period: '30d', tier: 'STANDARD', repository: 'sample/shop' },
    ]) {
      const reports = await Promise.all(REPORTS.map((report) => call(report, filters)));
      const { caughtInPlans, missed } = reports[1].balance;
      const counts = Object.entries({ caughtInPlans, missed }).map(([figure, part]) => ({
        query: { figure },
        part,
        sample: part,
      }));
      for (const { query, part, sample } of [...figuresIn(reports), ...counts]) {
        const all = await listAll({ ...filters, ...query, limit: Math.min(200, Math.floor(sample / 2) + 1) });
        const some = await listAll({ ...filters, ...query, show: 'part', limit: 200 });
        const listed = {
          sample: sumOf(all, (record) => record.sample),
          part: sumOf(some, (record) => record.part),
        };
        expect(listed, JSON.stringify({ ...filters, ...query })).toEqual({ sample, part });
        expect(some).toEqual(all.filter((record) => record.part > 0));
        if (sample > 0) filled.add(query.figure);
      }
    }
    expect(FIGURE_IDS.filter((figure) => !filled.has(figure))).toEqual([]);
  },
);
