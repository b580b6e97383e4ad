import { DEFAULT_LIMITS, enforceLimit } from '../limits';
import { excerpt, formatCount, listOf } from '../text';
import { LONGEST_ID } from './batches';
import { cellText, firstText } from './cells';
import { columnKey, detectTool, mapColumns } from './columns';
import { readDateColumn } from './date-column';
import { requestText, titleOf } from './identity';
import { toMarkdown } from './markup/to-markdown';
import { isStoryPart } from './story-columns';
import type { Backlog, ImportItem, Mapping, ReadOptions, Row, Sheet, Tool } from './types';

const PULL_REQUEST_URL = /\/(?:pull|merge_requests)\/\d+$/;

export function readItems(sheet: Sheet, container: string, options: ReadOptions): Backlog {
  const { columns } = sheet;
  const limits = options.limits ?? DEFAULT_LIMITS;
  enforceLimit(limits, 'importRows', sheet.rows.length);
  const tool = detectTool(columns);
  const mapping = mapColumns(columns, options.columns);
  const dates = readDateColumn(sheet, mapping.createdAt, options.dateOrder);
  const backlog: Backlog = {
    format: tool ? `${tool}-${container}` : container,
    tool,
    items: [],
    skipped: [],
    warnings: [...(sheet.warnings ?? []), ...dates.warnings],
    columns,
    mapping,
    ambiguousDates: dates.ambiguous,
  };
  if (!mapping.title.length) return backlog;

  if (!tool) backlog.warnings.push(...unreadText(sheet, mapping));

  const firstRows = new Map<string, number>();
  const reasonToSkip = (item: ImportItem, row: Row) => {
    if (PULL_REQUEST_URL.test(item.url ?? '')) return 'It is a pull request.';
    if (!item.title) return 'It has no title.';
    if (!item.externalId && !item.body && /^(?:grand |sub)?totals?:?$/i.test(item.title))
      return 'It is a total.';
    if (repeatsHeader(row, columns)) return 'It repeats the header.';
    const { length } = requestText(item);
    if (length > limits.textLength) {
      return `It has ${formatCount(length)} characters, over the limit of ${formatCount(limits.textLength)}.`;
    }
    const identity = JSON.stringify([item.externalId, item.url, item.title]);
    if (item.externalId && firstRows.has(identity)) return `It repeats row ${firstRows.get(identity)}.`;
    firstRows.set(identity, row.number);
    return null;
  };

  for (const row of sheet.rows) {
    const item = { ...readItem(row, mapping, tool), createdAt: dates.read(row) };
    const reason = reasonToSkip(item, row);
    if (reason) backlog.skipped.push({ row: row.number, reason });
    else backlog.items.push({ ...item, row: row.number });
  }
  return backlog;
}

function readItem(row: Row, mapping: Mapping, tool: Tool | null): Omit<ImportItem, 'createdAt'> {
  const markdown = (columns: number[]) =>
    columns.map((index) => toMarkdown(row.cells[index], tool)).filter(Boolean);
  // Of a tree's titles the deepest is the row's own; those before it name its parents.
  const written = firstText(row, mapping.title.toReversed());
  const title = titleOf(written);

  const parts = markdown(mapping.body.filter((index) => !mapping.title.includes(index)));
  if (title !== written) parts.unshift(written);
  const criteria = markdown(mapping.criteria);
  if (criteria.length) parts.push('## Acceptance criteria', ...criteria);

  const url = firstText(row, mapping.url);
  return {
    title,
    body: parts.join('\n\n'),
    externalId:
      firstText(row, mapping.externalId)
        .replace(/^(\d+)\.0$/, '$1')
        .slice(0, LONGEST_ID) || null,
    url: /^https?:\/\/\S{1,2000}$/.test(url) && URL.canParse(url) ? url : null,
  };
}

/** A tracker's other columns are known to be left, but in anyone's own file they may hold the point. */
function unreadText({ columns, rows }: Sheet, mapping: Mapping): string[] {
  const used = new Set(Object.values(mapping).flat());
  const isProse = (cell: unknown) => typeof cell === 'string' && cell.split(' ', 6).length > 5;
  const unread = columns.filter(
    (name, index) =>
      !used.has(index) && !isStoryPart(name) && rows.some(({ cells }) => isProse(cells[index])),
  );
  const named = listOf(unread.slice(0, 10).map((name) => `"${excerpt(name, 30)}"`));
  return named ? [`Left out the text under ${named}. Choose the columns by hand to keep it.`] : [];
}

function repeatsHeader(row: Row, columns: string[]): boolean {
  return (
    columns.length > 1 &&
    columns.every((name, index) => columnKey(cellText(row.cells[index])) === columnKey(name))
  );
}
