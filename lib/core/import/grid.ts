import { cellText } from './cells';
import { columnKey, headerStrength } from './columns';
import type { ReadOptions, Row, Sheet } from './types';

/** How far down a header is looked for, under titles, notes and filter descriptions. */
export const HEADER_SEARCH_ROWS = 30;
const WORDS_IN_A_COLUMN_NAME = 4;

const texts = (row: Row) => row.cells.map(cellText);
const filled = (row: Row) => texts(row).filter(Boolean).length;

/** The row that names the most known columns, or the columns that were chosen by name. */
export function findHeader(rows: Row[], options: ReadOptions): { row: Row; strength: number } | null {
  const chosen = Object.values(options.columns ?? {})
    .flat()
    .flatMap((name) => (typeof name === 'string' && !/^\d+$/.test(name) ? [columnKey(name)] : []));
  const candidates = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => {
    const named = texts(row).filter((cell) => chosen.includes(columnKey(cell))).length;
    return { row, strength: headerStrength(texts(row)) + named };
  });
  const wide = firstWideRow(rows);
  // One known word proves little: "Story" is also a value, and "Tasks" a title above the table.
  const alone = wide && looksLikeHeader(wide) ? wide : rows[0];
  const plausible = candidates.filter(({ row, strength }) => strength > (row === alone ? 0 : 1));
  return plausible.toSorted((a, b) => b.strength - a.strength)[0] ?? null;
}

/** Parts the header from the rows under it. Without a header the columns are numbered. */
export function toSheet(rows: Row[], options: ReadOptions): Sheet {
  const wide = firstWideRow(rows);
  const header = findHeader(rows, options)?.row ?? (wide && looksLikeHeader(wide) ? wide : null);
  if (header) return { columns: texts(header), rows: rows.slice(rows.indexOf(header) + 1) };

  const width = Math.max(0, ...rows.slice(0, HEADER_SEARCH_ROWS).map((row) => row.cells.length));
  return { columns: Array.from({ length: width }, (_, index) => `Column ${index + 1}`), rows };
}

function firstWideRow(rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(0, ...top.map(filled));
  return top.find((row) => filled(row) > widest / 2);
}

function looksLikeHeader(row: Row): boolean {
  const isName = (cell: string) => cell.split(' ').length <= WORDS_IN_A_COLUMN_NAME && !/^\d/.test(cell);
  return filled(row) > 1 && texts(row).every(isName);
}
