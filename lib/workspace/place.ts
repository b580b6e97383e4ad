import { spawnSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { repositoryNameIn } from '@/lib/core/tasks/references';
import { GIT_ENVIRONMENT } from './git';
import type { Repository } from './repository';

export const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];

const ORIGIN = 'refs/remotes/origin/';

/** Git's output, or nothing if it refuses. It blocks, for the hooks, which answer in one go. */
export function askGit({ root }: Pick<Repository, 'root'>, args: string[], input?: string): string {
  const env = { ...process.env, ...GIT_ENVIRONMENT };
  const { status, stdout } = spawnSync('git', args, {
    cwd: root,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return status === 0 ? stdout.replace(/\n$/, '') : '';
}

interface Refs {
  branch: string | null;
  head: string | null;
  defaultBranch: string | null;
}

/** Kept only until the code that asked next waits, since the checkout may move meanwhile. */
const recentRefs = new WeakMap<Repository, Refs>();

function refsOf(repository: Repository): Refs {
  const known = recentRefs.get(repository);
  if (known) return known;

  const patterns = ['refs/heads', ...['HEAD', ...USUAL_BRANCHES].map((name) => ORIGIN + name)];
  const refs = askGit(repository, [
    'for-each-ref',
    '--format=%(HEAD)\t%(refname)\t%(objectname)\t%(symref)',
    ...patterns,
  ])
    .split('\n')
    .map((line) => line.split('\t'));
  const find = (name: string) => refs.find(([, ref]) => ref === name);
  // A branch with no commit yet is not listed, and nor is a detached HEAD.
  const [, ref = askGit(repository, ['symbolic-ref', '--quiet', 'HEAD']), commit] =
    refs.find(([mark]) => mark === '*') ?? [];
  const branch = ref.replace('refs/heads/', '') || null;
  const isThere = (name: string) => name === branch || find(`refs/heads/${name}`) || find(ORIGIN + name);
  const found = {
    branch,
    head: commit ?? (askGit(repository, ['rev-parse', '--verify', '--quiet', 'HEAD']) || null),
    defaultBranch:
      find(`${ORIGIN}HEAD`)?.[3]?.slice(ORIGIN.length) || (USUAL_BRANCHES.find(isThere) ?? branch),
  };
  recentRefs.set(repository, found);
  queueMicrotask(() => recentRefs.delete(repository));
  return found;
}

/** The same repository, for work that should see one branch and head throughout, and ask git for them once. */
export function asItIsNow(repository: Repository): Repository {
  const fixed = { ...repository };
  recentRefs.set(fixed, refsOf(repository));
  return fixed;
}

/** Null when HEAD is detached. */
export const currentBranch = (repository: Repository) => refsOf(repository).branch;

export const headCommit = (repository: Repository) => refsOf(repository).head;

/** The branch that the origin calls its default, else the first of the usual names that exists here. */
export const defaultBranch = (repository: Repository) => refsOf(repository).defaultBranch;

/** The branch that is checked out, unless it is the default one. */
export function workBranch(repository: Repository): string | undefined {
  const { branch, defaultBranch } = refsOf(repository);
  return branch && branch !== defaultBranch ? branch : undefined;
}

/** The same in every clone: "acme/shop" from the origin's address, else the name of the main checkout's folder. */
export function repositoryName(repository: Repository): string {
  const url = askGit(repository, ['config', '--get', 'remote.origin.url']);
  const { commonDir, root } = repository;
  const folder = basename(commonDir) === '.git' ? dirname(commonDir) : root;
  return repositoryNameIn(url) ?? (basename(url, '.git').replace(/^\.+$/, '') || basename(folder, '.git'));
}

/** Where work in this checkout happens, as tasks record it. */
export function placeOf(repository: Repository): { repository: string; branch?: string } {
  const branch = workBranch(repository);
  return { repository: repositoryName(repository), ...(branch && { branch }) };
}
