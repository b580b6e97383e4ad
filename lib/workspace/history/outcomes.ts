import { FOLLOW_UP_MS, isCode, isTest } from '@/lib/core/history/files';
import { isAbsent, LineTracker, type FileEdit } from '@/lib/core/history/line-tracker';
import { saysFix } from '@/lib/core/history/messages';
import { factsOf, type RiskFacts } from '@/lib/core/history/risk';
import type { TracedCommit } from '@/lib/core/history/trace';
import { readChanges, type Changed, type Detail } from './changes';

const FORGET_EVERY = 500;

export interface Outcome extends Changed<TracedCommit> {
  isFix: boolean;
  /** The earlier commits whose lines this fix rewrote. */
  fixed: string[];
  /** What was known of it when it was made. */
  facts: RiskFacts;
}

/** The commits to read for the outcomes of `wanted`. Nothing older can matter, so no scan keeps any state. */
export function withRunUp(
  history: readonly TracedCommit[],
  wanted: ReadonlySet<TracedCommit>,
): TracedCommit[] {
  const last = history.findLastIndex((commit) => wanted.has(commit));
  const earliest = [...wanted].reduce(
    (least, { committedAt }) => Math.min(least, Date.parse(committedAt)),
    Infinity,
  );
  const first = history.findIndex(({ committedAt }) => earliest - Date.parse(committedAt) <= FOLLOW_UP_MS);
  return history.slice(first, last + 1);
}

/** Whether tests came with a commit, or with another on its branch. */
export function testedAmong(batch: readonly Outcome[]): (outcome: Outcome) => boolean {
  const workOf = ({ commit }: Outcome) => commit.series ?? commit.sha;
  const tested = new Set(batch.filter(({ edits }) => edits.some(({ path }) => isTest(path))).map(workOf));
  return (outcome) => tested.has(workOf(outcome));
}

/** Looking for renames between a merge and each parent is slow, so it is done only where a parent lacks a file. */
async function readMerges(
  root: string,
  merges: readonly TracedCommit[],
): Promise<Map<TracedCommit, FileEdit[]>> {
  const found = new Map<TracedCommit, FileEdit[]>();
  async function read(commits: readonly TracedCommit[], detail: Detail): Promise<void> {
    for await (const batch of readChanges(root, commits, detail))
      for (const { commit, edits, isSized } of batch)
        found.set(commit, isSized ? edits.filter(({ path }) => isCode(path)) : []);
  }
  await read(merges, 'linesWithoutRenames');
  const mayRename = ({ parents }: FileEdit) => parents.some(({ blob }) => isAbsent(blob));
  await read(
    merges.filter((merge) => found.get(merge)?.some(mayRename)),
    'lines',
  );
  return found;
}

/** One pass over the patches of the commits, parents first. Merges only hand lines on, and have no outcome. */
export async function* readOutcomes(
  root: string,
  commits: readonly TracedCommit[],
  detail: Detail = 'lines',
): AsyncGenerator<Outcome[]> {
  const tracker = new LineTracker();
  const times = commits.map(({ committedAt }) => Date.parse(committedAt));
  const merges = await readMerges(root, detail === 'lines' ? commits.filter(({ mergeOf }) => mergeOf) : []);
  let index = 0;

  function trace(changed: Changed<TracedCommit>): Outcome {
    const { commit, edits, isSized } = changed;
    for (; commits[index] !== commit; index++)
      tracker.merge(times[index]!, merges.get(commits[index]!) ?? []);
    // A branch's commits can be older than those that were read before them.
    if (index % FORGET_EVERY === 0) tracker.forgetBefore(times.slice(index).reduce((a, b) => Math.min(a, b)));

    const isFix = !commit.reverts && saysFix(commit.subject);
    const { fixed, earlierFixes } = tracker.commit({ sha: commit.sha, at: times[index++]!, isFix }, edits);
    const files = isSized ? edits : edits.map(({ path }) => ({ path }));
    return { ...changed, isFix, fixed, facts: factsOf({ files, earlierFixes }) };
  }

  for await (const batch of readChanges(
    root,
    commits.filter(({ mergeOf }) => !mergeOf),
    detail,
  ))
    yield batch.map(trace);
}
