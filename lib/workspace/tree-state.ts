import { lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { askGit, headCommit } from './place';
import type { Repository } from './repository';

/** A checkout as a task found it, which tells the task's changes from those that were there already. */
export interface TreeState {
  root: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  startCommit: string | null;
  /** The blob of each file that differed from that commit, or null for one that was deleted. */
  earlierEdits: Record<string, string | null> | null;
}

export function readTreeState(repository: Repository): TreeState {
  const { root } = repository;
  const status = askGit(repository, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
  const paths = status.split('\0').flatMap((entry) => entry.slice(3).replace(/\/$/, '') || []);
  return {
    root,
    startedAt: Date.now(),
    startCommit: headCommit(repository),
    earlierEdits: Object.fromEntries(hashFiles(root, paths)),
  };
}

export function statOf(root: string, path: string) {
  try {
    return lstatSync(join(root, path));
  } catch {
    return undefined;
  }
}

/** Quoted as git reads it, which is not as JSON writes it. */
const quoted = (path: string) =>
  `"${path.replace(/["\\\n\r]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;

/** The id that git would give each path if it were added now, or null where there is nothing. */
export function hashFiles(root: string, paths: string[]): Map<string, string | null> {
  const stats = new Map(paths.map((path) => [path, statOf(root, path)]));
  const files = paths.filter((path) => stats.get(path)?.isFile());
  const ids =
    files.length > 0
      ? askGit({ root }, ['hash-object', '--stdin-paths'], files.map(quoted).join('\n')).split('\n')
      : [];
  const blobs = new Map<string, string | null>(files.map((path, index) => [path, ids[index] || unknown()]));
  for (const [path, stat] of stats) {
    if (!stat) blobs.set(path, null);
    else if (stat.isSymbolicLink())
      blobs.set(path, askGit({ root }, ['hash-object', '--stdin'], readlinkSync(join(root, path))));
    else if (!stat.isFile()) blobs.set(path, submoduleState(join(root, path)));
  }
  return blobs;
}

/** What cannot be read never counts as the same. */
const unknown = () => `unknown-${Math.random()}`;

function submoduleState(root: string): string | null {
  if (!statOf(root, '.git')) return null;
  return askGit({ root }, ['status', '--porcelain']) ? unknown() : askGit({ root }, ['rev-parse', 'HEAD']);
}
