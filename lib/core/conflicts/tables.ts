import type { Stated } from './conflict';
import { agrees, compareAnswers, plainText, type Comparison } from './meaning/compare';
import { asWritten } from './meaning/unread';

type Table = NonNullable<Stated['table']>;

/** Two texts that answer the same thing: whole answers, or one cell of two tables. */
export interface Counterparts {
  place: string | null;
  first: string;
  second: string;
  /** The cell holds words to be shown as they are, so other words are another answer. */
  isLiteral?: boolean;
}

/** A row is known by its first cell, a criterion by its Given and When, and a step by its place. */
function keyedRows({ columns, rows }: Table): Map<string, string[]> {
  const keyed = new Map<string, string[]>();
  for (const row of rows) {
    let key =
      columns.length === 1
        ? ''
        : row
            .slice(0, columns[0] === 'Given' ? 2 : 1)
            .map(plainText)
            .join('\n');
    while (keyed.has(key)) key += '+';
    keyed.set(key, row);
  }
  return keyed;
}

export function compareCounterparts(
  { place, first, second, isLiteral }: Counterparts,
  question = '',
): Comparison {
  if (isLiteral) return asWritten(first) === asWritten(second) ? 'same' : 'approach';
  return compareAnswers(first, second, place ? '' : question);
}

export function counterparts(a: Stated, b: Stated): Counterparts[] {
  if (!a.table || !b.table) return [{ place: null, first: a.statement, second: b.statement }];
  const { columns } = a.table;
  const otherRows = keyedRows(b.table);
  const cells = [...keyedRows(a.table)].flatMap(([key, row], index) =>
    columns.map((column, cell) => ({
      place: columns.length > 1 ? `${row[0]}, ${column.toLowerCase()}` : `${column} ${index + 1}`,
      isLiteral: /^exact/i.test(column),
      // Two examples of one rule are both right.
      first: /example/i.test(column) ? '' : (row[cell]?.trim() ?? ''),
      second: otherRows.get(key)?.[cell]?.trim() ?? '',
    })),
  );
  const notes = { place: 'Note', first: a.note ?? '', second: b.note ?? '' };
  // An empty cell takes no side.
  return [...cells, notes].filter(({ first, second }) => first && second);
}

/** The cells in which a table is not known to agree with all of the others. */
export function disputedCells(own: Stated, others: Stated[]): string[] {
  const cells = others
    .flatMap((other) => counterparts(own, other))
    .filter((cell) => cell.place && !agrees(compareCounterparts(cell)))
    .map(({ place, first }) => `${place}: ${first}`);
  return [...new Set(cells)];
}

/** A table with the rows and cells that only the others have. `pick` chooses between two filled cells. */
export function mergeTables<T extends Stated>(
  own: T,
  others: Stated[],
  pick = (cell: string, _other: string) => cell,
): T {
  if (!own.table) return own;
  const { columns } = own.table;
  const merged = keyedRows(own.table);
  for (const { table } of others) {
    for (const [key, row] of table?.columns.length === columns.length ? keyedRows(table) : []) {
      const cells = merged.get(key)?.map((cell, index) => {
        const other = row[index] ?? '';
        return cell.trim() && other.trim() ? pick(cell, other) : cell.trim() || other;
      });
      merged.set(key, cells ?? row);
    }
  }
  const rows = [...merged.values()];
  const note = own.note || others.find((other) => other.table && other.note)?.note;
  const lines = rows.map((row) =>
    row
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(' · '),
  );
  return { ...own, note, table: { columns, rows }, statement: [...lines, note].filter(Boolean).join('\n') };
}
