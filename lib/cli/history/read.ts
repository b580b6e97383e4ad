import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError, Option } from 'commander';
import type { TracedCommit } from '@/lib/core/history/trace';
import { Problem } from '@/lib/core/problem';
import { plural } from '@/lib/core/text';
import type { ChangedFile } from '@/lib/core/tiers/diff';
import { sizeOf, type Changed, type Detail } from '@/lib/workspace/history/changes';
import { fetchObjects, missingObjects, promisorRemote } from '@/lib/workspace/history/partial-clone';
import { bareRepository, requireRepository, type Repository } from '@/lib/workspace/repository';
import { notice } from '../output';
import { progressBar } from '../progress';

/** Git stands still once its pipe is full, which takes some dozen patches, so no more are worked on at a time. */
const BATCH = 25;
const LARGEST_BATCH = 500;

/** Reading what lines do takes ten times as long as counting them, so it is kept for recent, ordinary commits. */
export const USUAL_DIFFS = 100;
const LARGEST_DIFF = { lines: 500, files: 50 };

export const diffsOption = (usual: string) =>
  new Option(
    '--diffs <count>',
    `read the changed lines of this many of the latest commits for their tier (default: ${usual})`,
  ).argParser((text) => {
    if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
    return Number(text);
  });

export function openRepository(folder: string): Repository {
  if (!existsSync(folder)) throw new Problem('invalid', `Cannot scan ${folder}: there is no such folder.`);
  const repository = bareRepository(folder) ?? requireRepository(folder);
  if (existsSync(join(repository.commonDir, 'shallow'))) {
    notice(
      'This is a shallow clone, so its history is cut short. Run git fetch --unshallow to scan all of it.',
    );
  }
  return repository;
}

async function hasContent(root: string, commits: readonly TracedCommit[]): Promise<boolean> {
  const remote = commits.length > 0 && (await promisorRemote(root));
  const missing = remote ? await missingObjects(root, commits) : [];
  if (!remote || missing.length === 0) return true;
  notice(
    `This is a partial clone. Fetching the ${plural(missing.length, 'object')} that it lacks from ${remote}.`,
  );
  return fetchObjects(root, remote, missing);
}

interface Reading<Entry> {
  root: string;
  commits: readonly TracedCommit[];
  /** How many of the latest commits get `changes`. */
  diffs: number;
  batchSize?: number;
  read: (root: string, commits: readonly TracedCommit[], detail?: Detail) => AsyncGenerator<Entry[]>;
}

export type Described<Entry> = Entry & { size: ReturnType<typeof sizeOf> & { changes?: ChangedFile[] } };

/** Reads commits in batches that keep a branch's commits together, with progress and notices. */
export async function* readBatches<Entry extends Changed<TracedCommit>>({
  root,
  commits,
  diffs,
  batchSize = BATCH,
  read,
}: Reading<Entry>) {
  const detail = (await hasContent(root, commits)) ? undefined : 'names';
  const changes = commits.filter(({ mergeOf }) => !mergeOf);
  const latest = new Set(diffs > 0 ? changes.slice(-diffs) : []);
  const advance = progressBar(changes.length, 'commits');
  let batch: Described<Entry>[] = [];
  let unsized = 0;

  async function finish(): Promise<Described<Entry>[]> {
    const small = batch.filter(
      ({ commit, isSized, size: { files, lines } }) =>
        latest.has(commit) &&
        isSized &&
        files > 0 &&
        files <= LARGEST_DIFF.files &&
        lines <= LARGEST_DIFF.lines,
    );
    if (small.length > 0) {
      const { readDiffs } = await import('@/lib/workspace/history/diffs');
      const readings = await readDiffs(
        root,
        small.map(({ commit }) => commit.sha),
      );
      for (const { commit, size } of small) size.changes = readings.get(commit.sha);
    }
    advance(batch.length);
    return batch;
  }

  for await (const entries of read(root, commits, detail)) {
    for (const entry of entries) {
      const { series } = entry.commit;
      const continues = series !== null && series === batch.at(-1)?.commit.series;
      if (batch.length >= (continues ? LARGEST_BATCH : batchSize)) {
        yield await finish();
        batch = [];
      }
      batch.push({ ...entry, size: sizeOf(entry.edits) });
      if (!entry.isSized) unsized += 1;
    }
    // Lets git's next output in, and a request out.
    await setImmediate();
  }
  if (batch.length > 0) yield await finish();
  if (unsized > 0) {
    notice(
      `This clone lacks some content of ${plural(unsized, 'commit')}, read without sizes or follow-up fixes.`,
    );
  }
}
