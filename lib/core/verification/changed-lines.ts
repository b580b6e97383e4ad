import { parseDiff, type Hunk } from '../tiers/diff/parse';
import type { LineRange } from './change';

/** Where each file of a unified diff has changed. */
export function changedLineRanges(diff: string): Map<string, LineRange[]> {
  const present = parseDiff(diff).filter(({ status }) => status !== 'deleted');
  return new Map(present.map(({ path, hunks }) => [path, toRanges(hunks.flatMap(touchedLines))]));
}

/** Where lines were only removed, those on both sides count as touched. */
function touchedLines({ added, removed, after }: Hunk): number[] {
  const replaced = new Set(added.map(({ number }) => number));
  const last = after.at(-1)?.number ?? 1;
  const gaps = removed.flatMap(({ number }) => (replaced.has(number) ? [] : [number - 1, number]));
  return [...replaced, ...gaps.filter((line) => line >= 1 && line <= last)].sort((a, b) => a - b);
}

function toRanges(lines: number[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last && line <= last[1] + 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}
