import { DEFAULT_LIMITS } from '../limits';
import { Problem } from '../problem';
import { findHeader, toSheet } from './grid';
import type { ReadOptions, Sheet } from './types';
import { readWorksheets } from './xlsx';

/** Reads the worksheet with the best header, and names the others that hold anything. */
export function readWorkbook(bytes: Uint8Array, options: ReadOptions): Sheet {
  const [best, ...others] = worksheetsOf(bytes, options)
    .filter(({ rows }) => rows.length)
    .map((sheet) => ({ ...sheet, strength: findHeader(sheet.rows, options)?.strength ?? 0 }))
    .sort((a, b) => b.strength - a.strength);
  if (!best) throw new Problem('invalid', 'The workbook is empty.');
  const warnings = others.map(({ name }) => `Read the worksheet "${best.name}" and left out "${name}".`);
  return { ...toSheet(best.rows, options), warnings };
}

function worksheetsOf(bytes: Uint8Array, { limits = DEFAULT_LIMITS }: ReadOptions) {
  try {
    return readWorksheets(bytes, limits);
  } catch (error) {
    if (Problem.is(error)) throw error;
    throw new Problem('invalid', 'This archive is not a readable .xlsx workbook. Save it as .xlsx or CSV.');
  }
}
