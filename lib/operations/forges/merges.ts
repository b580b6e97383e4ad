import { and, eq, like, lt } from 'drizzle-orm';
import { jobs, type ForgeRepository } from '@/db/schema';
import { scannedCommit, type ScannedCommit } from '@/lib/contracts/tasks/scan';
import type { Commit, PullRequest } from '@/lib/core/forge/types';
import {
  mergedBranchIn,
  pullRequestIn,
  revertCluesIn,
  taskIdOfCommit,
  type Message,
} from '@/lib/core/tasks/references';
import { CONFIG_FILE } from '@/lib/core/config';
import { SECOND, type Instant } from '@/lib/core/time';
import type { Repository } from '@/lib/forge';
import type { Context } from '@/lib/platform/context';
import { noteCommit, loadTask, recordHistory, recordMerge, unsettledShas } from '../tasks';
import { forgeJob, startJob } from './jobs';
import { rereadOpenPullRequests } from './poll';
import { updateRepository } from './store';

/** Of one push. More than that is an import of history, which is what `scan` is for. */
const MOST_COMMITS = 100;

/** A pull request's own commits, and those that its merge put on the base: one, or after a rebase a copy of each. */
export async function commitsOfMerge(
  api: Repository,
  { number }: PullRequest,
  mergeCommit: string,
): Promise<Commit[]> {
  const own = await api.commits(number);
  const landed = await api.history(mergeCommit, { most: Math.max(1, own.length) });
  const isCopy = (commit: Commit) => own.some(({ subject }) => subject === commit.subject);
  const isSingle = (landed[0]?.parents.length ?? 0) > 1;
  const end = isSingle || !landed.every(isCopy) ? 1 : landed.length;
  return [...own, ...landed.slice(0, end)];
}

function asScanned(commit: Commit, landedAt: Instant, more: Partial<ScannedCommit>): ScannedCommit {
  const [, mergeOf = null] = commit.parents;
  const subject = commit.subject.slice(0, 1000);
  return scannedCommit.parse({
    ...commit,
    subject,
    landedAt,
    mergeOf,
    paths: [],
    files: 0,
    lines: 0,
    ...more,
  });
}

export function recordMergeOf(
  context: Context,
  repository: ForgeRepository,
  taskId: string,
  request: PullRequest & { merge: { at: Instant } },
  commits: Commit[],
): void {
  const task = loadTask(context, taskId);
  for (const { sha, parents } of commits)
    noteCommit(context, task, sha, parents.length > 1 ? 'merge' : 'change');
  recordMerge(context, taskId, request.merge.at);
  if (!request.isIntoDefault) return;

  // What it reverts is said once, however many copies of the message there are, and not of its own commits.
  const messages: Message[] = [{ subject: request.title, body: request.body }, ...commits];
  const clues = messages.flatMap((message) => revertCluesIn(message) ?? []);
  const shas = clues
    .flatMap(({ shas }) => shas)
    .filter((sha) => !commits.some((own) => own.sha.startsWith(sha)));
  const pullRequest = clues.find((clue) => clue.pullRequest)?.pullRequest ?? null;
  const reverting =
    commits.findLast((commit) => commit.parents.length < 2 && revertCluesIn(commit)) ?? commits.at(-1);
  const reverts = shas.length > 0 || pullRequest ? { shas, pullRequest } : null;
  const scanned = commits.map((commit) =>
    asScanned(commit, request.merge.at, { reverts: commit === reverting ? reverts : null }),
  );
  recordHistory(context, repository.name, scanned);
}

/** A merge that has yet to be read would be taken for work that nobody knows. One that keeps failing is not waited for. */
function hasUnreadPullRequests({ db }: Context, { id }: ForgeRepository): boolean {
  const waiting = and(
    eq(jobs.kind, 'forge.read_pull_request'),
    like(jobs.subjectId, `${id}#%`),
    lt(jobs.failures, 5),
  );
  return db.select().from(jobs).where(waiting).get() !== undefined;
}

/** Records what reached the default branch, as a scan would: reverts, and work that was pushed with no pull request. */
export const readBranchJob = forgeJob({
  kind: 'forge.read_branch',

  async work(context, { repository }, api) {
    const { tip, recordedTip } = repository;
    if (!tip || !recordedTip || hasUnreadPullRequests(context, repository)) return 'later' as const;
    const history = (await api.history(tip, { most: MOST_COMMITS, until: recordedTip })).toReversed();
    const unknown = unsettledShas(
      context,
      history.map(({ sha }) => sha),
    );
    const commits: ScannedCommit[] = [];
    let changesRules = false;
    for (const commit of history) {
      const { paths, lines } = await api.filesOfCommit(commit.sha);
      changesRules ||= paths.includes(CONFIG_FILE);
      if (!unknown.includes(commit.sha)) continue;
      const clues = {
        reverts: revertCluesIn(commit),
        pullRequest: pullRequestIn(commit),
        taskId: taskIdOfCommit(commit),
        branch: mergedBranchIn(commit),
      };
      commits.push(
        asScanned(commit, commit.committedAt, {
          ...clues,
          paths: paths.slice(0, 1000),
          files: paths.length,
          lines,
        }),
      );
    }
    return { tip, commits, changesRules };
  },

  apply(context, { repository }, read) {
    if (read === 'later') return startJob(context, 'forge.read_branch', repository, { inMs: SECOND });
    recordHistory(context, repository.name, read.commits);
    updateRepository(context, repository.id, { recordedTip: read.tip });
    if (read.changesRules) rereadOpenPullRequests(context, repository);
  },
});
