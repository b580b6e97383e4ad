import { withoutControls } from '../text';
import type { Row } from './types';

export const TERMINAL_COLOURS = /\x1b\[[\d;]{0,20}m/g;
/** Replacing millions of matches in one string takes far more memory than the string does. */
export const LONGEST_TIDIED = 1_000_000;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function cellText(cell: unknown): string {
  if (typeof cell === 'number') return String(cell);
  if (typeof cell !== 'string') return '';
  if (cell.length > LONGEST_TIDIED) return cell;
  const plain = cell
    .replace(/\r\n?/g, '\n')
    .replace(TERMINAL_COLOURS, '')
    .replace(/\u200b/g, '');
  const text = withoutControls(plain)
    .replace(/\u00a0/g, ' ')
    .normalize();
  // Exports put an apostrophe before whatever a spreadsheet would run as a formula.
  return text.trim().replace(/^'(?=[=+@-])/, '');
}

export function firstText(row: Row, columns: number[]): string {
  return columns.map((index) => cellText(row.cells[index])).find(Boolean) ?? '';
}
