import { createHash } from 'node:crypto';
import type { Call, InputOf } from '@/lib/contracts/contract';
import { findNewCommits, recordCommits } from '@/lib/contracts/tasks/scan';
import type { TracedCommit } from '@/lib/core/history/trace';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { sumOf } from '@/lib/core/numbers';
import { byTier, TIERS } from '@/lib/core/tiers/tier';
import { readOutcomes, testedAmong, withRunUp, type Outcome } from '@/lib/workspace/history/outcomes';
import { repositoryName } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { requireServer } from '../server';
import { readBatches, type Described } from './read';

const SHAS_AT_ONCE = 10_000;
const USUAL_COMMITS = 250;
const MOST_COMMITS = 500;
const MOST_FIXED = 1000;
const LARGEST_BODY_BYTES = DEFAULT_LIMITS.requestBytes / 2;

type Sent = InputOf<typeof recordCommits>['commits'][number];

/** Sends the server what it does not know yet. Each batch commits by itself, so a broken-off scan can go on later. */
export async function recordHistory(
  checkout: Repository,
  history: TracedCommit[],
  diffs: number,
  call: Call = requireServer().call,
) {
  const repository = repositoryName(checkout);
  const waiting = await unrecorded(call, history);
  const fingerprints = fingerprintsOf(repository, history);
  const sum = {
    repository,
    added: 0,
    tiers: byTier(() => 0),
    attached: 0,
    completed: 0,
    reverted: 0,
    followUps: 0,
  };

  async function send(all: Sent[]): Promise<void> {
    for (const commits of smallEnough(all)) {
      const result = await call(recordCommits, { repository, commits });
      for (const tier of TIERS) sum.tiers[tier] += result.tiers[tier];
      for (const name of ['attached', 'completed', 'reverted', 'followUps'] as const)
        sum[name] += result[name];
    }
  }

  // A merge that no task claims stays unknown for good, and must not make each scan read from there on.
  const commits = withRunUp(history, new Set(waiting.filter(({ mergeOf }) => !mergeOf)));
  const asMerge = (commit: TracedCommit) => ({ ...publicPart(commit), paths: [], files: 0, lines: 0 });
  const reading = { root: checkout.root, commits, diffs, batchSize: USUAL_COMMITS, read: readOutcomes };
  let sending = Promise.resolve();
  for await (const batch of readBatches(reading)) {
    const hasTests = testedAmong(batch);
    const read = new Map(batch.map((entry) => [entry.commit, entry]));
    const next = waiting.splice(0, waiting.findLastIndex((commit) => read.has(commit)) + 1);
    await sending;
    sending = send(
      next.map((commit) => {
        const entry = read.get(commit);
        return entry ? asSent(entry, fingerprints.get(commit), hasTests(entry)) : asMerge(commit);
      }),
    );
    // The next batch is read while the server stores this one. A failure is thrown where it is awaited.
    sending.catch(() => {});
  }
  await sending;
  await send(waiting.map(asMerge));
  return { ...sum, added: sumOf(TIERS, (tier) => sum.tiers[tier]) };
}

/** Without the identity, which holds the author's name and address. */
function publicPart(commit: TracedCommit) {
  const { sha, subject, committedAt, landedAt, mergeOf, branch, pullRequest, taskId, reverts, landedWith } =
    commit;
  return { sha, subject, committedAt, landedAt, mergeOf, branch, pullRequest, taskId, reverts, landedWith };
}

function asSent(
  { commit, size, facts, fixed, isSized }: Described<Outcome>,
  fingerprint: string | undefined,
  withTests: boolean,
): Sent {
  const { writer, reviewed } = commit;
  const outcome = { facts, writer, reviewed, withTests, traced: isSized, fixed: fixed.slice(0, MOST_FIXED) };
  return { ...publicPart(commit), ...size, fingerprint, outcome };
}

/** Two commits of one history are never copies of each other, so a repeated identity is numbered. */
function fingerprintsOf(repository: string, history: TracedCommit[]): Map<TracedCommit, string> {
  const seen = new Map<string, number>();
  return new Map(
    history.map((commit) => {
      const count = (seen.get(commit.identity) ?? 0) + 1;
      seen.set(commit.identity, count);
      const hash = createHash('sha256').update(`${repository} ${count} ${commit.identity}`);
      return [commit, hash.digest('hex').slice(0, 24)];
    }),
  );
}

async function unrecorded(call: Call, history: TracedCommit[]): Promise<TracedCommit[]> {
  const found = new Set<string>();
  // The first call is made even for an empty history, so that a bad token never passes for "nothing new".
  for (let start = 0; start === 0 || start < history.length; start += SHAS_AT_ONCE) {
    const asked = history.slice(start, start + SHAS_AT_ONCE).map(({ sha }) => sha);
    const { shas, untraced } = await call(findNewCommits, { shas: asked });
    for (const sha of [...shas, ...untraced]) found.add(sha);
  }
  return history.filter(({ sha }) => found.has(sha));
}

function smallEnough(commits: Sent[]): Sent[][] {
  if (commits.length === 0) return [];
  const fits =
    commits.length <= MOST_COMMITS && Buffer.byteLength(JSON.stringify(commits)) <= LARGEST_BODY_BYTES;
  if (fits || commits.length === 1) return [commits];
  const half = Math.ceil(commits.length / 2);
  return [...smallEnough(commits.slice(0, half)), ...smallEnough(commits.slice(half))];
}
