import { CsvError, parse, type Options } from 'csv-parse/sync';
import type { Limits } from '../limits';
import { Problem } from '../problem';
import { findHeader, HEADER_SEARCH_ROWS } from './grid';
import { countOf, enforceSize, LONGEST_ROW, RowCollector } from './size';
import type { ReadOptions, Row } from './types';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 100_000;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  // The parser builds an error for each short row, which makes blank lines slow.
  skip_empty_lines: true,
};

const CAUSES: Partial<Record<string, string>> = {
  CSV_QUOTE_NOT_CLOSED: 'a quotation mark is never closed',
  CSV_MAX_RECORD_SIZE: 'it runs on for millions of characters',
};

interface Dialect {
  delimiter: string;
  hasHeader: boolean;
  /** The number of columns that nearly all rows have, else 1. */
  width: number;
}

/** The delimiter under which the text has the best header, or else the most even rows. */
export function detectDialect(text: string, options: ReadOptions): Dialect {
  const [best] = DELIMITERS.map((delimiter) => {
    const sample = { delimiter, to: HEADER_SEARCH_ROWS * 2, skip_records_with_error: true };
    const rows = parseRows(text.slice(0, SAMPLE_LENGTH), sample);
    const header = findHeader(rows, options);
    return {
      delimiter,
      strength: header?.strength ?? 0,
      width: header?.row.cells.length ?? usualWidth(rows),
    };
  }).sort((a, b) => b.strength - a.strength || b.width - a.width);
  return { delimiter: best?.delimiter ?? ',', hasHeader: Boolean(best?.strength), width: best?.width ?? 1 };
}

export function readDelimited(text: string, delimiter: string, limits?: Limits): Row[] {
  enforceSize('cells', countOf(text, delimiter), limits);
  try {
    return parseRows(text, { delimiter, max_record_size: LONGEST_ROW }, limits);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = CAUSES[error.code] ?? error.message;
    throw new Problem(
      'invalid',
      `Row ${Number(error.records) + Number(error.empty_lines) + 1} cannot be read: ${cause}. Is the file cut off?`,
    );
  }
}

function parseRows(text: string, options: Options, limits?: Limits): Row[] {
  const collected = new RowCollector(limits);
  parse(text, {
    ...LENIENT,
    // Trimming would swallow the empty cells between tabs.
    ltrim: options.delimiter !== '\t',
    on_record: (cells, read) => void collected.add(read.records + read.empty_lines, cells),
    ...options,
  });
  return collected.rows;
}

function usualWidth(rows: Row[]): number {
  const width = rows[Math.floor(rows.length / 2)]?.cells.length ?? 1;
  return rows.filter((row) => row.cells.length === width).length >= rows.length * 0.7 ? width : 1;
}
