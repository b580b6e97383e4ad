import type { Command } from 'commander';
import { readHistory } from '@/lib/workspace/history/log';
import { compileForShortRun } from '../history/compiler';
import { diffsOption, openRepository, USUAL_DIFFS } from '../history/read';
import { reportHistory } from '../history/report';
import { historyText } from '../history/text';
import { printResult } from '../output';

interface Options {
  ref?: string;
  diffs?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[repo]', 'a folder in the repository', '.')
    .option('--ref <revision>', 'read the history of this revision (default: HEAD)')
    .addOption(diffsOption(String(USUAL_DIFFS)))
    .option('--json', 'print every commit, as JSON')
    .action(async (folder: string, options: Options) => {
      compileForShortRun();
      const repository = openRepository(folder);
      const history = await readHistory(repository, options.ref);
      printResult(
        options,
        await reportHistory(repository.root, history, options.diffs ?? USUAL_DIFFS),
        historyText,
      );
    });
}
