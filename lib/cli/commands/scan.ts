import type { Command } from 'commander';
import type { TracedCommit } from '@/lib/core/history/trace';
import { maskSecrets } from '@/lib/core/secrets';
import { plural } from '@/lib/core/text';
import { byTier, type Tier } from '@/lib/core/tiers/tier';
import { readChanges, type Detail } from '@/lib/workspace/history/changes';
import { readHistory } from '@/lib/workspace/history/log';
import { compileForShortRun } from '../history/compiler';
import { diffsOption, openRepository, readBatches, USUAL_DIFFS } from '../history/read';
import { commitClassifier, tierLines } from '../history/tiers';
import { printResult } from '../output';

interface Options {
  dryRun?: boolean;
  ref?: string;
  diffs?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[repo]', 'a folder in the repository', '.')
    .option('--dry-run', 'only count the tiers, with no server')
    .option('--ref <revision>', 'read the history of this revision (default: HEAD)')
    .addOption(diffsOption(`${USUAL_DIFFS}, and none in a dry run`))
    .option('--json', 'print the result as JSON')
    .action(scan);
}

async function scan(folder: string, options: Options): Promise<void> {
  compileForShortRun();
  const repository = openRepository(folder);
  const [history, recorder] = await Promise.all([
    readHistory(repository, options.ref),
    options.dryRun ? null : import('../history/record'),
  ]);
  const merges = history.filter(({ mergeOf }) => mergeOf).length;
  const seen = {
    commits: history.length - merges,
    merges,
    reverts: history.filter(({ reverts }) => reverts).length,
  };
  const read = `${plural(seen.commits, 'commit')}, ${plural(merges, 'merge')}, ${plural(seen.reverts, 'revert')}.`;

  if (!recorder) {
    const tiers = await countTiers(repository.root, history, options.diffs ?? 0);
    return printResult(options, { ...seen, tiers }, () =>
      [read, ...tierLines(tiers), 'Nothing was recorded.'].join('\n'),
    );
  }
  const recorded = await recorder.recordHistory(repository, history, options.diffs ?? USUAL_DIFFS);
  printResult(
    options,
    { ...seen, ...recorded },
    ({ added, tiers, attached, completed, reverted, followUps }) =>
      [
        read,
        added + attached + completed + reverted + followUps === 0
          ? 'Nothing is new since the last scan.'
          : `${plural(added, 'new task')}.`,
        ...tierLines(tiers),
        attached > 0 && `${plural(attached, 'commit')} joined a task that was there already.`,
        completed > 0 && `Merges completed ${plural(completed, 'task')}.`,
        reverted > 0 && `Reverts reached ${plural(reverted, 'task')}.`,
        followUps > 0 && `Later fixes rewrote lines of ${plural(followUps, 'change')}.`,
      ]
        .filter(Boolean)
        .join('\n'),
  );
}

async function countTiers(
  root: string,
  history: TracedCommit[],
  diffs: number,
): Promise<Record<Tier, number>> {
  const tierOf = await commitClassifier(root);
  const commits = history.filter(({ mergeOf }) => !mergeOf);
  const tiers = byTier(() => 0);
  // A count needs no order, and git unpacks a history sooner from its newest commit.
  const read = (root: string, commits: readonly TracedCommit[], detail?: Detail) =>
    readChanges(root, commits.toReversed(), detail);
  for await (const batch of readBatches({ root, commits, diffs, read })) {
    for (const { commit, size } of batch) tiers[tierOf(maskSecrets(commit.subject), size)] += 1;
  }
  return tiers;
}
