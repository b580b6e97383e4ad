import { DEFAULT_LIMITS, enforceLimit, type Limits } from '../limits';
import { Problem } from '../problem';
import { formatCount } from '../text';
import { cellText } from './cells';
import { HEADER_SEARCH_ROWS } from './grid';
import type { Row } from './types';

/** How much a file may hold for each row that the limit allows. With the default limits, that fits a 512 MB heap. */
const PER_ROW = { cells: 320, values: 80, lines: 20 };
/** Room for pasted screenshots. */
export const LONGEST_ROW = 10_000_000;

/** A few bytes can stand for far more in memory, so readers count before they build. */
export function enforceSize(what: keyof typeof PER_ROW, count: number, limits = DEFAULT_LIMITS): void {
  const most = PER_ROW[what] * Math.max(limits.importRows, DEFAULT_LIMITS.importRows);
  if (count <= most) return;
  const advice = 'Export it in smaller parts, or with fewer columns.';
  throw new Problem(
    'too_large',
    `The import has more ${what} than the limit of ${formatCount(most)}. ${advice}`,
  );
}

export function countOf(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Keeps the rows that are not blank, and refuses as soon as there are too many. */
export class RowCollector {
  readonly rows: Row[] = [];
  private cells = 0;
  private values = 0;

  constructor(private readonly limits: Limits = DEFAULT_LIMITS) {}

  add(number: number, cells: unknown[]): void {
    if (!cells.some(cellText)) return;
    enforceSize('cells', (this.cells += cells.length), this.limits);
    for (const cell of cells) if (cell) this.values++;
    enforceSize('values', this.values, this.limits);
    // A copy has no spare capacity.
    const count = this.rows.push({ number, cells: cells.slice() }) - HEADER_SEARCH_ROWS;
    if (count > this.limits.importRows)
      enforceLimit(this.limits, 'importRows', count, 'Counting stopped there.');
  }
}
