import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { backUp } from '@/db/backup';
import { Problem } from '@/lib/core/problem';
import { formatBytes } from '@/lib/core/text';
import { dataPaths } from '@/lib/platform/data-folder';
import { configFrom, dataOption } from '../data-folder';
import { printResult } from '../output';

export function define(command: Command): void {
  command
    .argument('<file>', 'where to write the backup')
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { data?: string; force?: boolean; json?: boolean }) => {
      const { dataFolder } = configFrom(options);
      const { database } = dataPaths(dataFolder);
      if (!existsSync(database))
        throw new Problem('not_found', `${dataFolder} holds no database. Name the folder with --data.`);
      if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
        throw new Problem('invalid', `${file} is a folder. Name a file in it.`);
      }
      if (existsSync(file) && !options.force)
        throw new Problem('conflict', `${file} exists. Name another file, or replace it with --force.`);
      await backUp(database, file);
      const bytes = statSync(file).size;
      printResult(options, { file, bytes }, () => `Backed up to ${file} (${formatBytes(bytes)}).`);
    });
}
