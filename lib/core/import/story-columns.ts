import { cellText } from './cells';
import { columnKey } from './columns';
import type { Sheet } from './types';

/** The three columns of a common template, and the words that each stands for. */
const PARTS = [
  { name: /^asan?(?:role|user|typeofuser)?$/, opening: 'As a', said: /^as an? /i },
  { name: /^i(?:want|need)(?:to)?$/, opening: 'I want to', said: /^i (?:want|need) /i },
  { name: /^sothat(?:ican)?$/, opening: 'so that', said: /^so that /i },
];

export const isStoryPart = (column: string) => PARTS.some(({ name }) => name.test(columnKey(column)));

/** Joins the columns "As a", "I want to" and "So that" into one more, "User story". */
export function withStoryColumn(sheet: Sheet): Sheet {
  const keys = sheet.columns.map(columnKey);
  const places = PARTS.map(({ name }) => keys.findIndex((key) => name.test(key)));
  if (places.slice(0, 2).includes(-1)) return sheet;

  const storyIn = (cells: unknown[]) =>
    PARTS.flatMap(({ opening, said }, part) => {
      const text = cellText(cells[places[part] ?? -1]);
      if (!text) return [];
      return said.test(text) ? text : `${opening} ${text.replace(/^(?:to|an?) /i, '')}`;
    }).join(', ');
  return {
    ...sheet,
    columns: [...sheet.columns, 'User story'],
    rows: sheet.rows.map((row) => ({
      ...row,
      cells: [...sheet.columns.map((_, index) => row.cells[index]), storyIn(row.cells)],
    })),
  };
}
