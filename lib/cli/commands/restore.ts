import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { restore } from '@/db/backup';
import { Problem } from '@/lib/core/problem';
import { dataPaths } from '@/lib/platform/data-folder';
import { configFrom, dataOption } from '../data-folder';
import { notice, printResult } from '../output';

export function define(command: Command): void {
  command
    .argument('<file>', 'a backup; stop the server first')
    .addOption(dataOption())
    .option('--json', 'print JSON')
    .action(async (file: string, options: { data?: string; json?: boolean }) => {
      if (!statSync(file, { throwIfNoEntry: false })?.isFile())
        throw new Problem('not_found', `There is no file ${file}.`);
      const { dataFolder } = configFrom(options);
      const { database, backups } = dataPaths(dataFolder);
      const kept = join(backups, `before-restore-${Date.now()}.db`);
      const { carriedOver } = await restore(file, database, kept);

      const previous = existsSync(kept) ? kept : null;
      if (!carriedOver)
        notice(
          'There was no readable database to compare with: whatever was revoked after this backup works again.',
        );
      printResult(options, { file, previous, carriedOver }, () =>
        [`Restored ${file}.`, previous && `What it replaced is in ${previous}.`].filter(Boolean).join(' '),
      );
    });
}
