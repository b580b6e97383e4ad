import type { TracedCommit } from '@/lib/core/history/trace';
import { tryGit } from '../git';

/** The remote from which a partial clone gets what it lacks, if it is one. */
export async function promisorRemote(root: string): Promise<string | null> {
  const setting = await tryGit(root, ['config', '--get-regexp', String.raw`^remote\..*\.promisor$`, 'true']);
  return /^remote\.(.+)\.promisor /.exec(setting ?? '')?.[1] ?? null;
}

/** The objects that reading these commits needs and the clone lacks. */
export async function missingObjects(root: string, commits: readonly TracedCommit[]): Promise<string[]> {
  const input = commits.map(({ sha }) => `${sha}\n${sha}^@\n`).join('');
  const args = ['rev-list', '--objects', '--quiet', '--missing=print', '--no-walk', '--stdin'];
  const listing = (await tryGit(root, args, input)) ?? '';
  return Array.from(listing.matchAll(/^\?(\w+)/gm), ([, id = '']) => id);
}

/** One request, with the options of git's own, which would otherwise be made for each commit in turn. */
export async function fetchObjects(root: string, remote: string, ids: string[]): Promise<boolean> {
  const options =
    '--no-tags --no-write-fetch-head --no-auto-gc --recurse-submodules=no --filter=blob:none --stdin';
  const args = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', ...options.split(' '), '--', remote];
  return (await tryGit(root, args, ids.join('\n'))) !== null;
}
