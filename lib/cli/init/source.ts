import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem } from '@/lib/core/problem';
import { tryGit } from '@/lib/workspace/git';
import { foldersUpFrom } from '@/lib/workspace/repository';
import { readState } from '@/lib/workspace/state';
import { insidePath } from '@/lib/workspace/paths';

interface Lockfile {
  packages?: Record<string, { resolved?: string }>;
}

const TARBALL_OR_GIT = /^(?:git\+[a-z]+:\/\/|git:\/\/|https?:\/\/).|\.(?:tgz|tar\.gz)$/;

const SSH = /^git\+ssh:\/\/(?:[^/@]*@)?([^/:]+)(?::\d+(?=\/))?[/:]/;

/** A runner has no SSH key. Forges serve the same path over HTTPS. */
function overHttps(source: string): string {
  return source.replace(SSH, 'git+https://$1/');
}

/** A bare name would install whatever a registry holds under it. */
export function requireSource(source: string): string {
  if (SSH.test(source)) {
    throw new Problem(
      'invalid',
      `A runner has no SSH key for that source. Give it as ${overHttps(source)}, or give a tarball's URL.`,
    );
  }
  if (TARBALL_OR_GIT.test(source) && !/\$\{\{|\p{Cc}/u.test(source)) return withoutCredentials(source);
  throw new Problem(
    'invalid',
    `--source must be a tarball or a git URL, such as git+https://HOST/plumbline.git#COMMIT.`,
  );
}

/** The tarball or git commit that the copy in `home` came from, or null where npm kept no record of that. */
export async function installedFrom(root: string, home = ownFolder()): Promise<string | null> {
  if (existsSync(join(home, '.git'))) return commitUrl(home);
  const modules = dirname(home);
  const lockfile = readState<Lockfile>(join(modules, '.package-lock.json'));
  const resolved = lockfile?.packages?.[`node_modules/${basename(home)}`]?.resolved;
  if (!resolved?.startsWith('file:')) return resolved ? overHttps(withoutCredentials(resolved)) : null;

  const tarball = resolve(dirname(modules), resolved.slice('file:'.length));
  const inRepository = insidePath(realpathSync(root), tarball);
  return inRepository ? `./${inRepository}` : tarball;
}

/** Whether a runner, which is another machine, has a chance of reaching it. */
export function isReachable(source: string): boolean {
  return !/^(?:\/|[a-z]:\\|(?:git\+)?file:)/i.test(source);
}

function ownFolder(): string {
  const folders = [...foldersUpFrom(import.meta.dirname)];
  return folders.find((folder) => existsSync(join(folder, 'package.json'))) ?? import.meta.dirname;
}

async function commitUrl(checkout: string): Promise<string | null> {
  const commit = await tryGit(checkout, ['rev-parse', 'HEAD']);
  const origin = (await tryGit(checkout, ['remote', 'get-url', 'origin'])) ?? '';
  const remote = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/');
  const url = /^(?:https?|ssh):\/\//.test(remote) ? remote : pathToFileURL(checkout).href;
  return commit && overHttps(`git+${withoutCredentials(url)}#${commit}`);
}

/** The workflow is committed, and an address may carry a token. */
function withoutCredentials(url: string): string {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/@]*@/, '$1');
}
