import { unzipSync } from 'fflate';
import type { Limits } from '../limits';
import { Problem } from '../problem';
import { formatBytes } from '../text';
import { fromDayNumber } from './dates';
import { enforceSize, RowCollector } from './size';
import type { Row } from './types';
import { elementsOf, walkXml, type Attributes } from './xml';

/** Blank cells with a format unpack to a great deal of XML, which stays outside the heap. */
const UNPACKED_PER_BYTE = 16;
const TEXT_PER_BYTE = 2;
const DAYS_FROM_1900_TO_1904 = 1462;
const BUILT_IN_DATE_FORMAT = /^(?:1[4-9]|2[0-27-9]|3[0-6]|5[0-8])$/;

/**
 * The rows that hold anything, for each worksheet. The libraries for this build every cell up to the last one
 * that has a value or a format, which can be billions.
 */
export function readWorksheets(bytes: Uint8Array, limits: Limits): { name: string; rows: Row[] }[] {
  const spendBytes = budget(limits.importBytes * UNPACKED_PER_BYTE);
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /^xl\/.*\.(?:xml|rels)$/.test(name) && spendBytes(originalSize),
  });
  const workbook = parts['xl/workbook.xml'];
  if (!workbook) throw new Error('The archive holds no workbook.');
  const relations = elementsOf(parts['xl/_rels/workbook.xml.rels'], 'Relationship');
  const partAt = (relation?: Attributes) => parts[`xl/${relation?.Target?.replace(/^\/?xl\//, '')}`];
  const partOfType = (type: string) =>
    partAt(relations.find(({ Type }) => Type?.endsWith(`/${type}`))) ?? parts[`xl/${type}.xml`];

  const spendText = budget(limits.importBytes * TEXT_PER_BYTE);
  const strings: string[] = [];
  walkValues(partOfType('sharedStrings'), 'si', (text) => {
    spendText(text.length);
    enforceSize('values', strings.push(text), limits);
  });
  const isDate = dateStyles(partOfType('styles'));
  const from1904 = /^(?:1|true)$/.test(elementsOf(workbook, 'workbookPr')[0]?.date1904 ?? '');

  function cellValue(text: string, { t: type = 'n', s: style = '0' }: Attributes): string {
    if (type === 's') return strings[Number(text)] ?? '';
    if (type === 'b') return String(text === '1');
    if (type === 'e') return '';
    if (type !== 'n') return text;
    const number = Number(text);
    const showsDate = isDate[Number(style)] && Math.abs(number) < 1e6;
    return showsDate ? fromDayNumber(number + (from1904 ? DAYS_FROM_1900_TO_1904 : 0)) : String(number);
  }

  return elementsOf(workbook, 'sheet').map(({ name = '', id }) => {
    const collected = new RowCollector(limits);
    let cells: string[] = [];
    walkValues(
      partAt(relations.find(({ Id }) => Id === id)),
      'c',
      (text, attributes, place) => {
        if (!text) return;
        const value = cellValue(text, attributes);
        spendText(value.length);
        const column = attributes.r ? columnOf(attributes.r) : place;
        while (cells.length < column) cells.push('');
        cells[column] = value;
      },
      (number) => {
        collected.add(number, cells);
        cells = [];
      },
    );
    return { name, rows: collected.rows };
  });
}

function budget(most: number): (amount: number) => true {
  let spent = 0;
  return (amount) => {
    if ((spent += amount) <= most) return true;
    throw new Problem(
      'too_large',
      `The workbook unpacks to more than ${formatBytes(most)}. Save the backlog's worksheet as CSV.`,
    );
  };
}

/** Calls back with the text of each shared string or cell, and at the end of each row. */
function walkValues(
  bytes: Uint8Array | undefined,
  element: 'si' | 'c',
  onValue: (text: string, attributes: Attributes, place: number) => void,
  onRow?: (number: number) => void,
): void {
  let [text, place, row, isValue, isPhonetic] = ['', 0, 0, false, false];
  let attributes: Attributes = {};
  walkXml(bytes, {
    open(tag, read) {
      if (tag === 'row') [row, place] = [Number(read().r ?? row + 1), 0];
      else if (tag === element) [text, attributes] = ['', read()];
      else if (tag === 'rPh') isPhonetic = true;
      isValue = (tag === 'v' || tag === 't') && !isPhonetic;
    },
    text: (piece) => void (isValue && (text += piece)),
    close(tag) {
      isValue = false;
      if (tag === 'rPh') isPhonetic = false;
      else if (tag === element) onValue(unescaped(text), attributes, Math.min(place++, 16_383));
      else if (tag === 'row') onRow?.(row);
    },
  });
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** From 0: "AB7" is in column 27. */
function columnOf(address: string): number {
  const letters = [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? 'A')];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A date is a number whose style shows days or years. */
function dateStyles(styles: Uint8Array | undefined): boolean[] {
  const codes = new Map(
    elementsOf(styles, 'numFmt', 'numFmts').map((each) => [each.numFmtId, each.formatCode]),
  );
  return elementsOf(styles, 'xf', 'cellXfs').map(({ numFmtId = '' }) => {
    const code = codes
      .get(numFmtId)
      ?.slice(0, 255)
      .replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
    return code === undefined ? BUILT_IN_DATE_FORMAT.test(numFmtId) : /[dy]/i.test(code);
  });
}
