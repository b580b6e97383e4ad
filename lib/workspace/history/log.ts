import { Problem } from '@/lib/core/problem';
import { traceHistory, type LoggedCommit, type TracedCommit } from '@/lib/core/history/trace';
import { resolveCommit } from '../base';
import { git, tryGit } from '../git';
import { currentBranch, defaultBranch } from '../place';
import type { Repository } from '../repository';
import { streamFields } from './fields';

const LONGEST_SUBJECT = 1000;
const LONGEST_BODY = 20_000;
const LATEST_SECONDS = Date.parse('9999-12-31') / 1000;

/** Every commit that `revision` reaches, parents first, traced to the work that it belongs to. Reads no diff. */
export async function readHistory(repository: Repository, revision = 'HEAD'): Promise<TracedCommit[]> {
  const { root } = repository;
  const tip = await resolveCommit(root, revision);
  if (!tip && revision === 'HEAD') return [];
  if (!tip) throw new Problem('invalid', `There is no revision "${revision}" in ${root}.`);

  const main = defaultBranch(repository);
  const [log, unmerged, madeOn] = await Promise.all([
    readLog(root, tip),
    readUnmerged(root, tip, main),
    readReflog(root),
  ]);
  const branch = revision === 'HEAD' ? currentBranch(repository) : revision.replace(/^origin\//, '');
  return traceHistory(log, { defaultBranch: main, currentBranch: branch, unmerged, madeOn });
}

async function readLog(root: string, tip: string): Promise<LoggedCommit[]> {
  const args = ['log', '-z', '--topo-order', '--encoding=UTF-8', '--format=%H %ct %P%n%s%n%b', tip, '--'];
  const commits: LoggedCommit[] = [];
  for await (const entries of streamFields(root, args)) commits.push(...entries.map(parseEntry));
  return commits.reverse();
}

function parseEntry(entry: string): LoggedCommit {
  const [header = '', subject = ''] = entry.split('\n', 2);
  const [sha = '', seconds, ...parents] = header.trim().split(' ');
  const bodyStart = header.length + subject.length + 2;
  return {
    sha,
    parents,
    committedAt: new Date(Math.min(Number(seconds) || 0, LATEST_SECONDS) * 1000).toISOString(),
    subject: subject.slice(0, LONGEST_SUBJECT).trim(),
    body: entry.slice(bodyStart, bodyStart + LONGEST_BODY),
  };
}

async function readUnmerged(root: string, tip: string, main: string | null): Promise<Set<string>> {
  if (!main) return new Set();
  const refs = await git(root, [
    'for-each-ref',
    '--format=%(objectname)',
    `refs/heads/${main}`,
    `refs/remotes/origin/${main}`,
  ]);
  if (!refs) return new Set();
  return new Set((await git(root, ['rev-list', tip, '--not', ...refs.split('\n'), '--'])).split('\n'));
}

/** The reflog outlives a deleted branch, and is all that tells of a fast-forward or a squash. */
async function readReflog(root: string): Promise<Map<string, string>> {
  const entries = (await tryGit(root, ['log', '--walk-reflogs', '--format=%H %gs', 'HEAD', '--'])) ?? '';
  const madeOn = new Map<string, string>();
  let branch: string | undefined;
  for (const entry of entries.split('\n').reverse()) {
    const [, sha = '', action = ''] = /^(\S+) (.*)/.exec(entry) ?? [];
    branch = /^checkout: moving from \S+ to (\S+)/.exec(action)?.[1] ?? branch;
    if (
      branch &&
      /^(?:commit|revert|cherry-pick|rebase \((?:pick|reword|squash|fixup|continue)\))/.test(action)
    ) {
      madeOn.set(sha, branch);
    }
  }
  return madeOn;
}
