import { excerpt, plural } from '../text';
import { cellText, firstText } from './cells';
import { provenOrder, readDate, unknownZone } from './dates';
import type { DateOrder, Row, Sheet } from './types';

/** 2/9/2026 4:05 PM: countries that put the day first and use AM and PM pad the month. */
const WRITTEN_AS_IN_THE_US = /^\d{1,2}\/\d\/\d{2,4},? \d.*[AP]M$/;

interface DateColumn {
  read: (row: Row) => string | null;
  warnings: string[];
  ambiguous: boolean;
}

/** Reads a column of dates in one order, which any date anywhere in the sheet can prove. */
export function readDateColumn(sheet: Sheet, columns: number[], chosen?: DateOrder): DateColumn {
  const written = (row: Row) => firstText(row, columns);
  const unordered = new Map(sheet.rows.map((row) => [row, readDate(written(row))]));
  const isAmbiguous = (row: Row) => !unordered.get(row) && Boolean(readDate(written(row), 'day-first'));
  const doubtful = sheet.rows.find(isAmbiguous);
  const proven = doubtful && !chosen ? orderProvenBy(sheet) : undefined;
  const ambiguous = Boolean(doubtful && !chosen && !proven);
  const likely = ambiguous && sheet.rows.some((row) => WRITTEN_AS_IN_THE_US.test(written(row)));
  const order = chosen ?? proven ?? (likely ? 'month-first' : undefined);

  const inUtc = columns.some((index) => /\b(?:utc|gmt)\b/i.test(sheet.columns[index] ?? ''));
  const read = (row: Row) => {
    const date = order ? readDate(written(row), order) : (unordered.get(row) ?? null);
    return date && inUtc && !/(?:Z|[+-]\d\d:\d\d)$/.test(date) ? `${date}Z` : date;
  };

  const warnings: string[] = [];
  const example = (row: Row) => `"${excerpt(written(row).slice(0, 400), 40)}" in row ${row.number}`;
  if (doubtful && ambiguous) {
    const outcome = likely ? 'Such dates were read month first, as in the US' : 'Such dates were left empty';
    warnings.push(
      `The date ${example(doubtful)} is ambiguous: the day or the month could come first. ${outcome}.`,
    );
  }
  const unread = sheet.rows.filter((row) => written(row) && !read(row) && !isAmbiguous(row));
  if (unread[0]) {
    warnings.push(
      `Left ${plural(unread.length, 'date')} empty that could not be read, such as ${example(unread[0])}.`,
    );
  }
  const zoned = sheet.rows.filter((row) => unknownZone(written(row)) && read(row));
  if (zoned[0]) {
    warnings.push(
      `${unknownZone(written(zoned[0]))} does not name one time zone for certain, so ${plural(zoned.length, 'date')} such as ${example(zoned[0])} will count as the team's time. Write an offset such as -06:00 to be exact.`,
    );
  }
  return { read, warnings, ambiguous };
}

function orderProvenBy(sheet: Sheet): DateOrder | undefined {
  const orders = new Set(
    sheet.rows.flatMap((row) => row.cells.flatMap((cell) => provenOrder(cellText(cell)) ?? [])),
  );
  return orders.size === 1 ? [...orders][0] : undefined;
}
