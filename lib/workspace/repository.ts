import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Problem } from '@/lib/core/problem';
import { realPath } from './paths';

/** A checkout, found by its `.git` marker. What is in it is git's to tell. */
export interface Repository {
  root: string;
  /** This worktree's own git folder. */
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

/** `start`, then each folder above it. */
export function* foldersUpFrom(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    yield folder;
    if (folder === dirname(folder)) return;
  }
}

export function findRepository(start = process.cwd()): Repository | null {
  for (const root of foldersUpFrom(realPath(start) ?? start)) {
    const marker = join(root, '.git');
    if (!existsSync(marker)) continue;
    const gitDir = statSync(marker).isDirectory() ? marker : followPointer(marker);
    const common = join(gitDir, 'commondir');
    return { root, gitDir, commonDir: existsSync(common) ? followPointer(common) : gitDir };
  }
  return null;
}

/** A folder that is itself a repository with no checkout, such as a mirror. */
export function bareRepository(folder: string): Repository | null {
  const root = resolve(folder);
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(root, name)));
  return isBare ? { root, gitDir: root, commonDir: root } : null;
}

export function requireRepository(start = process.cwd()): Repository {
  const repository = findRepository(start);
  if (!repository) throw new Problem('invalid', `${resolve(start)} is not in a git repository.`);
  return repository;
}

/** Worktrees and submodules keep the path of their git folder in a file. */
function followPointer(file: string): string {
  return resolve(dirname(file), readFileSync(file, 'utf8').replace('gitdir:', '').trim());
}
