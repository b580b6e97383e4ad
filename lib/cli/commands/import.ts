import { InvalidArgumentError, Option, type Command } from 'commander';
import { describeImport, findReplacements, sendBacklog, type ImportSummary } from '@/lib/client/import';
import { describeColumns } from '@/lib/core/import/columns';
import { readBacklog } from '@/lib/core/import/read';
import {
  DATE_ORDERS,
  FIELDS,
  IF_UNLIKE,
  type Backlog,
  type DateOrder,
  type IfUnlike,
  type ReadOptions,
} from '@/lib/core/import/types';
import { readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { excerpt, listOf, plural } from '@/lib/core/text';
import { readBytes } from '../input';
import { notice, printResult } from '../output';

interface Options {
  dryRun?: boolean;
  preview?: boolean;
  ifUnlike?: IfUnlike;
  json?: boolean;
  map?: ReadOptions['columns'];
  dateOrder?: DateOrder;
}

export function define(command: Command): void {
  command
    .argument(
      '<file>',
      'a Jira, GitHub, GitLab, Linear or Azure DevOps export, a spreadsheet, Markdown or text',
    )
    .option('--dry-run', 'show what would be imported; needs no server')
    .option(
      '--map <field=column>',
      `take a field (${FIELDS.join(', ')}) from a column, by name or number`,
      parseMap,
    )
    .addOption(
      new Option('--date-order <order>', 'how to read dates such as 01/02/2026').choices(DATE_ORDERS),
    )
    .option('--preview', 'ask the server which stories the import would replace, and change nothing')
    .addOption(
      new Option('--if-unlike <choice>', 'for an item whose id is that of a story with unlike text').choices(
        IF_UNLIKE,
      ),
    )
    .option('--json', 'print JSON')
    .action(async (file: string, options: Options) => {
      const backlog = await read(file, options);
      const { format, skipped, warnings } = backlog;
      const items = backlog.items.map(({ row, ...item }) => item);
      if (options.dryRun) printResult(options, { format, items, skipped, warnings }, () => preview(backlog));
      else if (options.preview) await showReplacements(backlog, file, options);
      else printResult(options, { format, ...(await send(backlog, file, options)), warnings }, report);
    });
}

/** Loaded late, since a dry run needs neither. */
async function connect() {
  const [{ requireServer }, contracts] = await Promise.all([
    import('../server'),
    import('@/lib/contracts/import'),
  ]);
  return { call: requireServer().call, ...contracts };
}

async function showReplacements(backlog: Backlog, file: string, options: Options): Promise<void> {
  const { call, previewImport } = await connect();
  const replacements = await findReplacements(backlog, file, (input) => call(previewImport, input));
  const lines = replacements.map(
    ({ item, storyId, status, text, unlike }) =>
      `Row ${item.row} ${unlike ? 'is unlike' : 'updates'} ${storyId} (${status})\n  - ${excerpt(text, 100)}\n  + ${excerpt(`${item.title} ${item.body}`, 100)}`,
  );
  printResult(options, { replacements }, () => lines.join('\n') || 'No story would be replaced.');
}

async function send(backlog: Backlog, file: string, { ifUnlike }: Options): Promise<ImportSummary> {
  const { call, importStories } = await connect();
  const { length } = backlog.items;
  const showProgress = (done: number) => {
    if (process.stderr.isTTY)
      process.stderr.write(done < length ? `\rImported ${done} of ${length}` : '\r\x1b[K');
  };
  const summary = await sendBacklog(
    backlog,
    file,
    (input) => call(importStories, input),
    showProgress,
    () => ifUnlike,
  );
  if (summary.unlike > 0 && !ifUnlike)
    notice('See the unlike rows with --preview, then choose with --if-unlike add or replace.');
  return summary;
}

function report(summary: ImportSummary): string {
  return [
    ...summary.stories.map(
      ({ id, score, title }) => `${id.padEnd(8)} ${score.toFixed(1).padStart(5)}  ${excerpt(title, 100)}`,
    ),
    ...skippedLines(summary.skipped),
    `${describeImport(summary)}.`,
  ].join('\n');
}

async function read(file: string, { map, dateOrder }: Options): Promise<Backlog> {
  const limits = readLimits(process.env);
  const backlog = await readBacklog(await readBytes(file), {
    fileName: file,
    columns: map,
    dateOrder,
    limits,
  });
  if (!backlog.columns.length) throw new Problem('invalid', 'The file holds no stories.');
  if (!backlog.mapping.title.length) {
    const advice = 'Name it with --map title=COLUMN.';
    throw new Problem(
      'invalid',
      `No column is named like a title. ${describeColumns(backlog.columns)} ${advice}`,
    );
  }
  backlog.warnings.forEach((warning) => notice(warning));
  if (backlog.ambiguousDates) notice(`Choose with --date-order ${listOf(DATE_ORDERS, 'or')}.`);
  return backlog;
}

function parseMap(value: string, earlier: Options['map'] = {}): Options['map'] {
  const [, name = '', column = ''] = /^(\w+)=(.*)$/.exec(value) ?? [];
  const field = FIELDS.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!field)
    throw new InvalidArgumentError(`Expected FIELD=COLUMN, where FIELD is ${listOf(FIELDS, 'or')}.`);
  return { ...earlier, [field]: column ? [...(earlier[field] ?? []), column] : [] };
}

function preview({ format, items, skipped }: Backlog): string {
  const idWidth = items.reduce((width, item) => Math.max(width, item.externalId?.length ?? 0), 0);
  const line = ({ externalId, createdAt, title }: Backlog['items'][number]) =>
    [(externalId ?? '').padEnd(idWidth), createdAt?.slice(0, 10), excerpt(title, 100)]
      .filter(Boolean)
      .join('  ');
  return [
    ...items.map(line),
    ...skippedLines(skipped),
    `Read ${plural(items.length, 'story', 'stories')} as ${format}. Nothing was imported.`,
  ].join('\n');
}

function skippedLines(skipped: Backlog['skipped']): string[] {
  return skipped.map(({ row, reason }) => `Skipped row ${row}: ${reason}`);
}
