import { enforceLimit, type Limits } from '../limits';
import { Problem } from '../problem';
import type { ClassifierInput } from './verdict';

function readCount(name: string, value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  throw new Problem('invalid', `"${name}" must be a whole number, 0 or more.`);
}

function readPaths(value: unknown): string[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value) && value.every((path) => typeof path === 'string')) return value;
  throw new Problem('invalid', '"paths" must be a list of strings.');
}

/** Checks `{text, paths?, files?, lines?}` without zod, which would double the time that the CLI takes to start. */
export function readInput(row: Record<string, unknown>, limits: Limits): ClassifierInput {
  const { text } = row;
  if (typeof text !== 'string') throw new Problem('invalid', '"text" must be a string.');
  const paths = readPaths(row.paths);
  enforceLimit(limits, 'textLength', text.length);
  enforceLimit(limits, 'taskPaths', paths.length);
  return { text, paths, files: readCount('files', row.files), lines: readCount('lines', row.lines) };
}
