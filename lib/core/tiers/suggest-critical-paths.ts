import { criticalPathMatcher } from './glob';
import { pathAreas, pathKind, type PathArea } from './paths';

export interface CriticalPathSuggestion {
  path: string;
  why: string;
}

const MOST = 12;
/** A pattern that covers more of the code than this says who looks after it, and not that it is dangerous. */
const LARGEST_SHARE = 0.5;

const AREAS: Partial<Record<PathArea, string>> = {
  security: 'security code',
  schema: 'a schema or migrations',
  money: 'payment code',
};

/** Paths that a team may want to make critical: folders named for a risky area, and what CODEOWNERS singles out. */
export function suggestCriticalPaths(
  tracked: readonly string[],
  codeOwners: string,
): CriticalPathSuggestion[] {
  const code = tracked.filter(
    (path) => !['test', 'docs', 'asset', 'translation', 'style'].includes(pathKind(path)),
  );
  const covered = new Set<string>();
  const isNews = ({ path }: CriticalPathSuggestion) => {
    const files = code.filter(criticalPathMatcher(path));
    if (files.every((file) => covered.has(file)) || files.length > Math.max(1, code.length * LARGEST_SHARE))
      return false;
    for (const file of files) covered.add(file);
    return true;
  };
  return [...riskyFolders(code), ...ownedPaths(codeOwners)].slice(0, 200).filter(isNews).slice(0, MOST);
}

/** The topmost ones, the fullest first. */
function riskyFolders(code: string[]): CriticalPathSuggestion[] {
  const found = new Map<string, CriticalPathSuggestion & { files: number }>();
  for (const file of code) {
    const folders = Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index + 1));
    const areaOf = (folder: string) =>
      pathAreas(folder)
        .map((area) => AREAS[area])
        .find(Boolean);
    const folder = folders.find(areaOf);
    if (folder)
      found.set(folder, {
        path: `/${folder}**`,
        why: areaOf(folder) ?? '',
        files: (found.get(folder)?.files ?? 0) + 1,
      });
  }
  return [...found.values()].sort((a, b) => b.files - a.files).map(({ path, why }) => ({ path, why }));
}

function ownedPaths(codeOwners: string): CriticalPathSuggestion[] {
  return codeOwners.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, written, rest = ''] = /^\s*((?:\\.|[^\s#[^!])(?:\\.|\S)*)([^#]*)/.exec(line) ?? [];
    const owners = rest.match(/\S*@\S+/g);
    if (!written || !owners) return [];
    // As in .gitignore, a slash before the end ties a pattern to the root.
    const pattern = written.replace(/\\(.)/g, '$1').replace(/^(?!\*\*\/)(?=[^/]+\/.)/, '/');
    return { path: pattern.replace(/\/$/, '/**'), why: `CODEOWNERS gives it to ${owners.join(' ')}` };
  });
}
