import { RowCollector } from './size';
import type { ReadOptions, Sheet } from './types';

export const LIST_MARKER = /^(?:[-*+•]|\d{1,5}[.)])\s+(?:\[[ xX]\]\*?\s+)?/;

/** One story a line, with or without a bullet or number before it. */
export function readLines(text: string, { limits }: ReadOptions): Sheet {
  const collected = new RowCollector(limits);
  let number = 0;
  for (const [written] of text.matchAll(/[^\n]*\n?/g)) {
    const line = written.trim().replace(LIST_MARKER, '');
    const title = /^"(.*)"$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line;
    number++;
    if (/[\p{L}\d]/u.test(title)) collected.add(number, [title]);
  }
  return { columns: ['Title', 'Description'], rows: collected.rows };
}
