import { changedLines, changedPaths, type ChangedFile } from '../tiers/diff';
import { criticalPathMatcher } from '../tiers/glob';
import { pathAreas, pathKind } from '../tiers/paths';

export const FILE_STATUSES = ['added', 'modified', 'deleted', 'renamed', 'untracked'] as const;

export interface FileChange extends ChangedFile {
  status: (typeof FILE_STATUSES)[number];
  /** Nothing but comments and formatting changed. */
  cosmetic?: boolean;
}

/** The first and the last line of a stretch, in the file as it is now. */
export type LineRange = [first: number, last: number];

const MOST_REPORTED_FILES = 2000;

/** The files of a change that a server is sent. Of a very large one, those that say most about its tier. */
export function toReportedFiles(files: FileChange[], criticalPaths: readonly string[]) {
  if (files.length <= MOST_REPORTED_FILES) return { files };
  const critical = criticalPaths.map(criticalPathMatcher);
  const weightOf = (file: FileChange) => {
    const paths = changedPaths([file]);
    if (file.findings?.length || paths.some((path) => critical.some((matches) => matches(path)))) return 4;
    const isCode = !file.cosmetic && ['source', 'migration'].includes(pathKind(file.path));
    return (
      Number(!file.cosmetic) +
      Number(isCode) +
      Number(isCode && paths.some((path) => pathAreas(path).length > 0))
    );
  };
  const ranked = files.map((file) => ({ file, weight: weightOf(file) })).sort((a, b) => b.weight - a.weight);
  const rest = ranked.splice(MOST_REPORTED_FILES).map(({ file }) => file);
  return {
    files: ranked.map(({ file }) => file),
    omitted: { files: rest.length, lines: changedLines(rest) },
  };
}
