import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { sumOf } from '@/lib/core/numbers';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import type { TracedCommit } from '@/lib/core/history/trace';
import { formatCount, percent, plural } from '@/lib/core/text';
import { classifyBriefly } from '@/lib/core/tiers/classify';
import { byTier, TIERS, type Tier } from '@/lib/core/tiers/tier';
import { readConfig } from '@/lib/workspace/config';
import { withChanges } from '@/lib/workspace/history/changes';
import { readHistory } from '@/lib/workspace/history/log';
import { bareRepository, requireRepository, type Repository } from '@/lib/workspace/repository';
import { notice, printResult } from '../output';
import { progressBar } from '../progress';
import { noticeStaleRules } from '../stale-rules';

interface Options {
  dryRun?: boolean;
  ref?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[repo]', 'a folder in the repository', '.')
    .option('--dry-run', 'only count the tiers, with no server')
    .option('--ref <revision>', 'read the history of this revision (default: HEAD)')
    .option('--json', 'print the result as JSON')
    .action(scan);
}

async function scan(folder: string, options: Options): Promise<void> {
  if (!existsSync(folder)) throw new Problem('invalid', `Cannot scan ${folder}: there is no such folder.`);
  const repository = bareRepository(folder) ?? requireRepository(folder);
  if (existsSync(join(repository.commonDir, 'shallow'))) {
    notice(
      'This is a shallow clone, so its history is cut short. Run git fetch --unshallow to scan all of it.',
    );
  }
  const [history, recorder] = await Promise.all([
    readHistory(repository, options.ref),
    options.dryRun ? null : import('../tasks/record-history'),
  ]);
  const merges = history.filter(({ mergeOf }) => mergeOf).length;
  const seen = {
    commits: history.length - merges,
    merges,
    reverts: history.filter(({ reverts }) => reverts).length,
  };
  const read = `${plural(seen.commits, 'commit')}, ${plural(merges, 'merge')}, ${plural(seen.reverts, 'revert')}.`;

  if (!recorder) {
    const tiers = await countTiers(repository, history);
    return printResult(options, { ...seen, tiers }, () =>
      [read, ...tierLines(tiers), 'Nothing was recorded.'].join('\n'),
    );
  }
  const recorded = await recorder.recordHistory(repository, history);
  printResult(options, { ...seen, ...recorded }, ({ added, tiers, attached, completed, reverted }) =>
    [
      read,
      added + attached + completed + reverted === 0
        ? 'Nothing is new since the last scan.'
        : `${plural(added, 'new task')}.`,
      ...tierLines(tiers),
      attached > 0 && `${plural(attached, 'commit')} joined a task that was there already.`,
      completed > 0 && `Merges completed ${plural(completed, 'task')}.`,
      reverted > 0 && `Reverts reached ${plural(reverted, 'task')}.`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

async function countTiers({ root }: Repository, history: TracedCommit[]): Promise<Record<Tier, number>> {
  const { rules } = await readConfig(root);
  noticeStaleRules(rules, root);
  const commits = history.filter(({ mergeOf }) => !mergeOf);
  const advance = progressBar(commits.length, 'commits');
  const tiers = byTier(() => 0);
  for await (const chunk of withChanges(root, commits)) {
    for (const { subject, paths, files, lines } of chunk) {
      tiers[classifyBriefly({ text: maskSecrets(subject), paths, files, lines }, rules).tier] += 1;
    }
    advance(chunk.length);
  }
  return tiers;
}

function tierLines(tiers: Record<Tier, number>): string[] {
  const total = sumOf(TIERS, (tier) => tiers[tier]);
  if (total === 0) return [];
  return TIERS.map((tier) => {
    const share = percent(tiers[tier] / total);
    return `  ${tier.padEnd(9)}${formatCount(tiers[tier]).padStart(8)}${share.padStart(6)}`;
  });
}
