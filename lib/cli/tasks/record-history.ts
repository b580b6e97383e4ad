import type { Call } from '@/lib/contracts/contract';
import { findNewCommits, recordCommits } from '@/lib/contracts/tasks/scan';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { sumOf } from '@/lib/core/numbers';
import type { TracedCommit } from '@/lib/core/history/trace';
import { byTier, TIERS } from '@/lib/core/tiers/tier';
import { withChanges, type ChangedCommit } from '@/lib/workspace/history/changes';
import { repositoryName } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { requireServer } from '../server';
import { progressBar } from '../progress';

const SHAS_AT_ONCE = 10_000;
const LARGEST_BODY_BYTES = DEFAULT_LIMITS.requestBytes / 2;

/** Sends the server what it does not know yet. Each chunk commits by itself, so a broken-off scan can go on later. */
export async function recordHistory(checkout: Repository, history: TracedCommit[]) {
  const { call } = requireServer();
  const repository = repositoryName(checkout);
  const fresh = await onlyNew(call, history);
  const advance = progressBar(fresh.length, 'commits');
  const sum = { repository, added: 0, tiers: byTier(() => 0), attached: 0, completed: 0, reverted: 0 };

  for await (const chunk of withChanges(checkout.root, fresh)) {
    for (const commits of smallEnough(chunk)) {
      const result = await call(recordCommits, { repository, commits });
      for (const tier of TIERS) sum.tiers[tier] += result.tiers[tier];
      for (const name of ['attached', 'completed', 'reverted'] as const) sum[name] += result[name];
      advance(commits.length);
    }
  }
  return { ...sum, added: sumOf(TIERS, (tier) => sum.tiers[tier]) };
}

async function onlyNew(call: Call, history: TracedCommit[]): Promise<TracedCommit[]> {
  const fresh = new Set<string>();
  // The first call is made even for an empty history, so that a bad token never passes for "nothing new".
  for (let start = 0; start === 0 || start < history.length; start += SHAS_AT_ONCE) {
    const asked = history.slice(start, start + SHAS_AT_ONCE).map(({ sha }) => sha);
    for (const sha of (await call(findNewCommits, { shas: asked })).shas) fresh.add(sha);
  }
  return history.filter(({ sha }) => fresh.has(sha));
}

function smallEnough(commits: ChangedCommit[]): ChangedCommit[][] {
  if (commits.length === 1 || Buffer.byteLength(JSON.stringify(commits)) <= LARGEST_BODY_BYTES)
    return [commits];
  const half = Math.ceil(commits.length / 2);
  return [...smallEnough(commits.slice(0, half)), ...smallEnough(commits.slice(half))];
}
