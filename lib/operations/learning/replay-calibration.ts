import { setImmediate as letOthersRun } from 'node:timers/promises';
import { count, desc, eq, sql } from 'drizzle-orm';
import { lessons, tasks } from '@/db/schema';
import { replayCalibration } from '@/lib/contracts/learning/calibrations';
import { createReplay } from '@/lib/core/learning/replay';
import { emptyReplay, mergeReplays, RECENT_DAYS } from '@/lib/core/learning/replay-result';
import type { Context } from '@/lib/platform/context';
import { cursorNumber, inTeam } from '@/lib/platform/records';
import { preparedOperation } from '../operation';
import { periodStart } from './override-reasons';
import { pastTaskColumns, toPastTask } from './past-tasks';
import { acceptedChanges, decideProposals, isAccepted, loadReview, type Selection } from './reviews';
import { currentJudge } from '../policy';

/** Other requests are served between chunks, and the caller sees progress between pages. */
const CHUNK = 250;
const CHUNKS_IN_PAGE = 40;

function chunkAfter(context: Context, last: number | undefined) {
  const { number, createdAt, skipped } = tasks;
  const earlier = last
    ? sql`(${createdAt}, ${number}) < (select created_at, number from tasks where number = ${last})`
    : undefined;
  return context.db
    .select({ ...pastTaskColumns, number, createdAt, skipped, rightTier: lessons.rightTier })
    .from(tasks)
    .leftJoin(lessons, eq(lessons.taskId, tasks.id))
    .where(inTeam(context, tasks, earlier))
    .orderBy(desc(createdAt), desc(number))
    .limit(CHUNK)
    .all();
}

async function replayPage(context: Context, input: Selection & { id: string; cursor?: string }) {
  const proposals = decideProposals(loadReview(context, input.id), input);
  const replay = createReplay(currentJudge(context), acceptedChanges(proposals));
  const supporting = new Set(
    proposals.filter(isAccepted).flatMap(({ support }) => support.map(({ id }) => id)),
  );
  const recentFrom = periodStart(context, RECENT_DAYS);

  let result = emptyReplay();
  let last = input.cursor ? cursorNumber(input.cursor) : undefined;
  for (let chunk = 0; chunk < CHUNKS_IN_PAGE; chunk++) {
    const rows = chunkAfter(context, last);
    const replayed = rows.map((row) => ({
      ...toPastTask({ ...row, rightTier: row.skipped ? null : row.rightTier }),
      isRecent: row.createdAt >= recentFrom && !supporting.has(row.id),
    }));
    result = mergeReplays(result, replay(replayed));
    last = rows[CHUNK - 1]?.number;
    if (!last) break;
    await letOthersRun();
  }
  return { ...result, nextCursor: last ? String(last) : null };
}

export const replayCalibrationOperation = preparedOperation(
  replayCalibration,
  replayPage,
  (context, _input, page) => {
    const [total] = context.db.select({ count: count() }).from(tasks).where(inTeam(context, tasks)).all();
    return { ...page, totalTasks: total?.count ?? 0 };
  },
);
