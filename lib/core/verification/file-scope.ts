import { globMatcher } from '../glob';
import { changedPaths } from '../tiers/diff';
import type { FileChange } from './change';
import { finding, gateResult, type GateResult, type Position } from './findings';

type PathTest = (path: string) => boolean;

/** Whether a path from the repository's root is in the scope. An entry that starts with `!` takes paths out. */
export function scopeMatcher(scope: readonly string[]): PathTest {
  const included = scope.filter((entry) => !isExclusion(entry)).map(entryMatcher);
  const excluded = scope.filter(isExclusion).map((entry) => entryMatcher(entry.slice(1)));
  return (path) => included.some((matches) => matches(path)) && !excluded.some((matches) => matches(path));
}

const isExclusion = (entry: string) => entry.startsWith('!');

function entryMatcher(entry: string): PathTest {
  const spelled = entry
    .normalize('NFC')
    .replace(/\\(?![[\]()])/g, '/')
    .replace(/\\/g, '')
    .replace(/ \((?:new|created?|modif(?:y|ied)|deleted?)(?: file)?\)$/i, '')
    .replace(/^\.?\/(?=.)/, '');
  if (spelled === '.' || spelled === './') return () => true;
  if (!spelled) return () => false;

  const name = spelled.replace(/\/$/, '');
  const glob = (name === spelled ? name : `${name}/**`)
    .replace(/^\*\*\./, '**/*.')
    // `test*/**` is what lies in such folders, and not a file named `tests`.
    .replace(/(?<=\*)\/\*\*$/, '/*/**');
  const matchesGlob = globMatcher(glob);
  return (changed) => {
    const path = changed.normalize('NFC');
    return path === name || path.startsWith(`${name}/`) || matchesGlob(path.split('/'));
  };
}

const WHAT_HAPPENED = {
  added: 'was added',
  modified: 'was changed',
  deleted: 'was deleted',
  untracked: 'is a new, untracked file',
};

function whatHappened({ status, path, oldPath }: FileChange, side: string): string {
  if (status !== 'renamed') return WHAT_HAPPENED[status];
  return side === path ? `was renamed from ${oldPath}` : `was renamed to ${path}`;
}

/** Only an entry that covers everything covers this. */
const ANY_PATH = 'any-folder/any-other/any-file.any';

/** Gate 3. `locate` gives the position of a scope entry in the packet. */
export function checkFileScope(
  scope: readonly string[],
  files: readonly FileChange[],
  locate: (index: number) => Position,
): GateResult {
  const inScope = scopeMatcher(scope);
  const strays = files.flatMap((file) =>
    changedPaths([file])
      .filter((path) => !inScope(path))
      .map((path) => {
        const message = `${path} ${whatHappened(file, path)}, outside the file scope. If the task needs it, amend the packet's file_scope. If it is someone else's change, leave it as it is and say so.`;
        return finding('out-of-scope', message, { file: path });
      }),
  );

  const paths = changedPaths(files);
  const unused = scope.flatMap((entry, index) => {
    if (isExclusion(entry) || paths.some(entryMatcher(entry))) return [];
    const message = `Nothing changed under the scope entry ${entry}. Check that no work is missing.`;
    return [finding('scope-unused', message, locate(index))];
  });
  const everything = scope.findIndex((entry) => !isExclusion(entry) && entryMatcher(entry)(ANY_PATH));
  const message = `The scope entry ${scope[everything]} covers the whole repository, so it holds nothing back. Name files or folders.`;
  const unbounded = everything < 0 ? [] : [finding('scope-unbounded', message, locate(everything))];
  return gateResult('file-scope', [...strays, ...unused, ...unbounded]);
}
