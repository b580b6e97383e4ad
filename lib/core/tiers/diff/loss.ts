import { isLost, tallyTokens, type Change, type Tally } from './change';
import type { FileFinding } from './finding';
import { isName } from './lexer';
import { senseOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';

/** One hunk, seen from the code that it loses. */
export interface Loss {
  file: ParsedFile;
  hunk: Hunk;
  change: Change;
  /** The tokens of the hunk's removed and added lines. */
  removed: Tally;
  added: Tally;
}

/** Tells which protection went with a removed line, at `index` of the hunk as it was. */
export type Detector = (line: Line, loss: Loss, index: number) => Omit<FileFinding, 'line'> | undefined;

export function lossOf(file: ParsedFile, hunk: Hunk, change: Change): Loss {
  return { file, hunk, change, removed: tallyTokens(hunk.removed), added: tallyTokens(hunk.added) };
}

/** Gone from this hunk, and not turned up elsewhere. */
export function isDropped({ removed, added, change }: Loss, token: string): boolean {
  return removed.count(token) > added.count(token) && isLost(change, token);
}

/** Whether most of a removed line is written again, so that it was edited and not deleted. */
export function isEdited({ tokens }: Line, { added }: Loss): boolean {
  const names = tokens.filter((token) => isName(token) && !senseOf(token).protects);
  return names.filter((name) => added.has(name)).length * 2 >= Math.max(1, names.length);
}
