import { sql } from 'drizzle-orm';
import { forgeItems, jobs, type Connection, type ForgeRepository } from '@/db/schema';
import type { Touched } from '@/lib/core/forge/types';
import { SECOND } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { forgeJob, jobsOf, startJob } from './jobs';
import { findItem, inRepository, itemsWhere, updateRepository, type Connected } from './store';

/** A merge moves the branch before its pull request says so. Another poll must see that before the commits are read. */
const MERGE_LAG_MS = 5 * SECOND;

export function hasStoryLabel({ storyLabel }: Connection, labels: string[]): boolean {
  return labels.some((label) => label.toLowerCase() === storyLabel.toLowerCase());
}

/** Has something read again if Plumbline follows it, or should. Polls and webhooks both end here. */
export function lookAt(
  context: Context,
  { connection, repository }: Connected,
  { kind, number, labels }: Touched,
): void {
  if (
    kind === 'pull_request' ||
    hasStoryLabel(connection, labels) ||
    findItem(context, repository, number)?.storyId
  ) {
    startJob(context, `forge.read_${kind}`, repository, { number });
  }
}

export function rereadOpenPullRequests(context: Context, repository: ForgeRepository): void {
  for (const { number } of itemsWhere(
    context,
    inRepository(repository),
    sql`${forgeItems.pullRequest} ->> 'isOpen'`,
  )) {
    startJob(context, 'forge.read_pull_request', repository, { number });
  }
}

/** Ends the pauses of a repository's jobs that have been failing. */
export function retryNow(context: Context, repository: ForgeRepository): void {
  context.db.update(jobs).set({ dueAt: context.now, failures: 0 }).where(jobsOf(repository)).run();
}

export const pollJob = forgeJob({
  kind: 'forge.poll',
  work: async (_context, { repository }, api) => ({
    from: repository.cursor,
    ...(await api.poll(repository.cursor)),
  }),

  apply(context, target, { from, touched, tip, cursor }) {
    const { connection, repository } = target;
    // Someone has set the cursor back meanwhile, and that poll is due already.
    if (repository.cursor.since !== from.since) return;
    // A first poll lists only what is open, which leaves out one that has been merged since it was last read.
    if (!from.since) rereadOpenPullRequests(context, repository);
    for (const item of touched) lookAt(context, target, item);
    updateRepository(context, repository.id, {
      cursor,
      ...(tip && { tip, recordedTip: repository.recordedTip ?? tip }),
    });
    const hasMoved = tip && repository.tip && tip !== repository.tip;
    const pauseMs = Math.min(connection.pollSeconds * SECOND, hasMoved ? MERGE_LAG_MS : Infinity);
    startJob(context, 'forge.poll', repository, { inMs: pauseMs });
    if (hasMoved) startJob(context, 'forge.read_branch', repository, { inMs: 2 * MERGE_LAG_MS });
  },
});
