import type { Instant } from '../time';
import {
  mergedBranchIn,
  pullRequestIn,
  squashedCommitsIn,
  taskIdOfCommit,
  type Message,
} from '../tasks/references';
import { arrivalsOf, type Arrival } from './arrivals';
import { namesReviewer, writerOf, type Writer } from './messages';
import { revertResolver, type Reverts } from './reverts';

export interface LoggedCommit extends Message {
  sha: string;
  parents: string[];
  /** "Name <address>". */
  author: string;
  authoredAt: Instant;
  committedAt: Instant;
}

/** A commit, and what the history around it says about the work that it belongs to. */
export interface TracedCommit {
  sha: string;
  subject: string;
  committedAt: Instant;
  /** When it reached the default branch; null while it has not. */
  landedAt: Instant | null;
  /** For a merge, the last commit that it brought in. */
  mergeOf: string | null;
  branch: string | null;
  pullRequest: number | null;
  taskId: string | null;
  reverts: Reverts | null;
  /** What stays the same when it is rebased. */
  identity: string;
  /** The merge that brought it in with the other commits of a short-lived branch. */
  series: string | null;
  /** The last of several commits that were rebased onto the default branch at one stroke. */
  landedWith: string | null;
  writer: Writer;
  /** Whether it came by a pull request or names a reviewer, which is all that git can tell of a review. */
  reviewed: boolean;
}

export interface HistoryContext {
  defaultBranch: string | null;
  currentBranch: string | null;
  /** Commits that the default branch does not have yet. */
  unmerged: ReadonlySet<string>;
  /** The branch on which a commit was made, where the reflog still knows. */
  madeOn: ReadonlyMap<string, string>;
  /** By identity, the branch that held a commit before it was rebased. */
  rebasedFrom: ReadonlyMap<string, string>;
}

const LONGEST_BRANCH = 300;

/** Traces each commit to its branch, pull request and what it reverts. Both lists have parents first. */
export function traceHistory(log: readonly LoggedCommit[], context: HistoryContext): TracedCommit[] {
  const arrivals = arrivalsOf(log, context.unmerged);
  const findReverted = revertResolver(arrivals);
  const rebasedRuns = rebasedRunsOf(
    log.filter(({ sha }) => !arrivals.get(sha) && !context.unmerged.has(sha)),
  );

  const traced = log.map((commit): TracedCommit => {
    const arrival = arrivals.get(commit.sha);
    const landed = !context.unmerged.has(commit.sha);
    const branch = landed ? landedBranch(commit, arrival, context) : context.currentBranch;
    const reverts = findReverted(commit);
    const pullRequest = pullRequestIn(commit);
    return {
      sha: commit.sha,
      subject: commit.subject,
      committedAt: commit.committedAt,
      landedAt: landed ? (arrival?.landedAt ?? commit.committedAt) : null,
      mergeOf: commit.parents[1] ?? null,
      branch: branch && branch !== context.defaultBranch ? branch.slice(0, LONGEST_BRANCH) : null,
      pullRequest: pullRequest ?? arrival?.pullRequest ?? null,
      taskId: taskIdOfCommit(commit),
      reverts: isMerge(commit) ? null : reverts,
      identity: identityOf(commit),
      series: arrival?.series ?? null,
      landedWith: rebasedRuns.get(commit.sha) ?? null,
      writer: writerOf(commit.author, commit),
      reviewed: Boolean(pullRequest ?? (arrival?.series && arrival.pullRequest)) || namesReviewer(commit),
    };
  });
  return withFastForwardsJoined(traced);
}

export const identityOf = ({ authoredAt, author, subject }: LoggedCommit) =>
  `${authoredAt} ${author} ${subject}`;

const isMerge = ({ parents }: LoggedCommit) => parents.length > 1;

function landedBranch(commit: LoggedCommit, arrival: Arrival | undefined, context: HistoryContext) {
  const { madeOn, rebasedFrom, defaultBranch } = context;
  const squashed = squashedCommitsIn(commit).map((sha) => madeOn.get(sha));
  const merged = isMerge(commit) ? mergedBranchIn(commit) : null;
  const clues = [
    ...squashed,
    merged,
    arrival?.branch,
    madeOn.get(commit.sha) ?? rebasedFrom.get(identityOf(commit)),
  ];
  return clues.find((branch) => branch && branch !== defaultBranch) ?? null;
}

/** "Rebase and merge" leaves only this trace: commits written earlier, and all committed in the same second. */
function rebasedRunsOf(mainLine: readonly LoggedCommit[]): Map<string, string> {
  const lastOf = new Map<string, string>();
  const isRebased = (commit: LoggedCommit) =>
    commit.authoredAt !== commit.committedAt && !isMerge(commit) && !pullRequestIn(commit);
  let later: LoggedCommit | undefined;
  for (const commit of mainLine.toReversed()) {
    if (later?.committedAt === commit.committedAt && isRebased(later) && isRebased(commit))
      lastOf.set(commit.sha, lastOf.get(later.sha) ?? later.sha);
    later = commit;
  }
  return lastOf;
}

/** A fast-forward leaves no merge commit: a run of commits from one branch landed together, with its last. */
function withFastForwardsJoined(commits: TracedCommit[]): TracedCommit[] {
  let later: TracedCommit | undefined;
  for (const commit of commits.toReversed()) {
    const sameRun = commit.branch && commit.branch === later?.branch && !commit.mergeOf;
    if (sameRun && commit.landedAt && later?.landedAt) commit.landedAt = later.landedAt;
    later = commit;
  }
  return commits;
}
