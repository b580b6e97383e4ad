import { pullRequestIn, revertCluesIn, type RevertClues } from '../tasks/references';
import type { Arrivals, GraphCommit } from './arrivals';

export interface Reverts {
  /** For a merge, the commits that it brought in. A hash from outside the history is given as it was written. */
  shas: string[];
  pullRequest: number | null;
  /** True where a merge shows that the work had left its own branch. */
  wasMerged: boolean;
}

const SHORT_SHA = 7;
const MOST_REVERTED = 1000;

/** Call it with each commit in order: a revert is looked up among those before it. */
export function revertResolver(arrivals: Arrivals): (commit: GraphCommit) => Reverts | null {
  const byShortSha = new Map<string, string>();
  const bySubject = new Map<string, string>();
  const byPullRequest = new Map<number | null, string>();
  const bySeries = new Map<string, string[]>();

  function find(sha: string): string | undefined {
    const whole = byShortSha.get(sha.slice(0, SHORT_SHA));
    return whole?.startsWith(sha) ? whole : undefined;
  }

  function resolve(revert: GraphCommit, { shas, subject, pullRequest }: RevertClues): Reverts | null {
    const named = shas.flatMap((sha) => find(sha) ?? []);
    // A squash repeats the messages of its branch, and so its reverts of commits that never landed.
    if (named.length === 0 && !pullRequest && !/^revert/i.test(revert.subject)) return null;
    // A rebase changes the reverted commit's hash but not its subject.
    const guess = byPullRequest.get(pullRequest) ?? bySubject.get(subject ?? '');
    const known = (named.length === 0 && guess ? [guess] : named).flatMap((sha) => bySeries.get(sha) ?? sha);
    const arrival = arrivals.get(revert.sha);
    const isElsewhere = (sha: string) => !arrival?.series || arrivals.get(sha)?.series !== arrival.series;
    return {
      shas: [...shas.filter((sha) => !find(sha)), ...known].slice(0, MOST_REVERTED),
      pullRequest,
      wasMerged: known.some((sha) => arrivals.get(sha) && isElsewhere(sha)),
    };
  }

  function remember(commit: GraphCommit): void {
    const { sha, subject, parents } = commit;
    const [pullRequest, series] = [pullRequestIn(commit), arrivals.get(sha)?.series];
    byShortSha.set(sha.slice(0, SHORT_SHA), sha);
    if (subject) bySubject.set(subject, sha);
    if (pullRequest) byPullRequest.set(pullRequest, sha);
    if (series && parents.length < 2)
      bySeries
        .set(series, bySeries.get(series) ?? [])
        .get(series)
        ?.push(sha);
  }

  return (commit) => {
    const clues = revertCluesIn(commit);
    const reverts = clues && resolve(commit, clues);
    remember(commit);
    return reverts;
  };
}
