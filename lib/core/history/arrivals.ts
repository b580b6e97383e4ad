import { mergedBranchIn, pullRequestIn, type Message } from '../tasks/references';
import type { Instant } from '../time';

export interface GraphCommit extends Message {
  sha: string;
  parents: string[];
  committedAt: Instant;
}

/** How a commit off the main line got onto it. */
export interface Arrival {
  branch: string | null;
  pullRequest: number | null;
  landedAt: Instant;
  /** The merge that brought it in, unless that was of a shared branch such as `dev`, which carries many works. */
  series: string | null;
}

export type Arrivals = ReadonlyMap<string, Arrival | undefined>;

/** A branch that was merged this often is one that people share. */
const MERGES_OF_A_SHARED_BRANCH = 3;

function sharedBranchesOf(log: readonly GraphCommit[]): Set<string> {
  const merges = new Map<string, number>();
  for (const commit of log) {
    const branch = commit.parents.length > 1 && mergedBranchIn(commit);
    // A pull request from a fork's `main` or `patch-1` has a name that many others use, and is one work still.
    if (branch && !(pullRequestIn(commit) && /^(?:main|master|patch-\d+)$/.test(branch)))
      merges.set(branch, (merges.get(branch) ?? 0) + 1);
  }
  return new Set([...merges.keys()].filter((branch) => merges.get(branch)! >= MERGES_OF_A_SHARED_BRANCH));
}

/** The nearest merge names a commit's branch, so that a feature is known after its release branch is merged too. */
export function arrivalsOf(log: readonly GraphCommit[], unmerged: ReadonlySet<string>): Arrivals {
  const bySha = new Map(log.map((commit) => [commit.sha, commit]));
  const shared = sharedBranchesOf(log);
  const arrivals = new Map<string, Arrival | undefined>();
  const lines: { tip?: string; arrival?: Arrival }[] = [
    { tip: log.findLast(({ sha }) => !unmerged.has(sha))?.sha },
  ];

  // Each line is walked newest first, so the stack gives its oldest merge the first claim to a commit.
  for (let line = lines.pop(); line; line = lines.pop()) {
    const outer = line.arrival;
    let commit = bySha.get(line.tip ?? '');
    for (; commit && !arrivals.has(commit.sha); commit = bySha.get(commit.parents[0] ?? '')) {
      arrivals.set(commit.sha, outer);
      for (const tip of commit.parents.slice(1))
        lines.push({ tip, arrival: arrivalBy(commit, outer, shared) });
    }
  }
  return arrivals;
}

function arrivalBy(merge: GraphCommit, outer: Arrival | undefined, shared: Set<string>): Arrival {
  const branch = mergedBranchIn(merge) ?? outer?.branch ?? null;
  const pullRequest = pullRequestIn(merge);
  const isPullWithinBranch = outer && !pullRequest && branch === outer.branch;
  const ownSeries = branch && shared.has(branch) ? null : merge.sha;
  return {
    branch,
    pullRequest: pullRequest ?? outer?.pullRequest ?? null,
    landedAt: outer?.landedAt ?? merge.committedAt,
    series: isPullWithinBranch ? outer.series : ownSeries,
  };
}
