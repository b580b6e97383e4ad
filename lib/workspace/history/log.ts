import { Problem } from '@/lib/core/problem';
import { identityOf, traceHistory, type LoggedCommit, type TracedCommit } from '@/lib/core/history/trace';
import { resolveCommit } from '../base';
import { git, tryGit } from '../git';
import { currentBranch, defaultBranch } from '../place';
import type { Repository } from '../repository';
import { streamFields } from './fields';

const LONGEST_SUBJECT = 1000;
const MOST_OTHER_COMMITS = 1000;
const LONGEST_BODY = 20_000;
const MAKES_A_COMMIT = /^(?:commit|revert|cherry-pick|rebase \((?:pick|reword|squash|fixup|continue)\))/;
const LATEST_SECONDS = Date.parse('9999-12-31') / 1000;

/** Every commit that `revision` reaches, parents first, traced to the work that it belongs to. Reads no diff. */
export async function readHistory(repository: Repository, revision = 'HEAD'): Promise<TracedCommit[]> {
  const { root } = repository;
  const tip = await resolveCommit(root, revision);
  if (!tip && revision === 'HEAD') return [];
  if (!tip) throw new Problem('invalid', `There is no revision "${revision}" in ${root}.`);

  const main = defaultBranch(repository);
  const [log, unmerged, reflog, otherBranches] = await Promise.all([
    readLog(root, [tip]),
    readUnmerged(root, tip, main),
    readReflog(root),
    readLog(root, ['--branches', '--remotes', `--max-count=${MOST_OTHER_COMMITS}`, '--not', tip]),
  ]);
  const madeOn = new Map(reflog.map(({ sha, branch }) => [sha, branch]));
  const rebasedFrom = rebasedBranches(log, [reflog, otherBranches]);
  const branch = revision === 'HEAD' ? currentBranch(repository) : revision.replace(/^origin\//, '');
  return traceHistory(log, { defaultBranch: main, currentBranch: branch, unmerged, madeOn, rebasedFrom });
}

type OnBranch = LoggedCommit & { branch: string };

/** `source` is the placeholder for what git knows of the commit's branch. */
const formatWith = (source: string) => [
  '-z',
  '--encoding=UTF-8',
  `--format=%H %ct %at %P%n${source}%n%an <%ae>%n%s%n%b`,
];

async function readLog(root: string, revisions: string[]): Promise<OnBranch[]> {
  const args = ['log', '--topo-order', ...formatWith('%S'), ...revisions, '--'];
  const commits: OnBranch[] = [];
  for await (const entries of streamFields(root, args)) commits.push(...entries.map(parseEntry));
  return commits.reverse();
}

const instantOf = (seconds?: string) =>
  new Date(Math.min(Number(seconds) || 0, LATEST_SECONDS) * 1000).toISOString();

function parseEntry(entry: string): OnBranch {
  const lines = entry.split('\n', 4);
  const [header = '', source = '', author = '', subject = ''] = lines;
  const [sha = '', committed, authored, ...parents] = header.trim().split(' ');
  const bodyStart = lines.join('\n').length + 1;
  const committedAt = instantOf(committed);
  return {
    sha,
    parents,
    author,
    committedAt,
    authoredAt: authored === committed ? committedAt : instantOf(authored),
    branch: source.replace(/^origin\//, ''),
    subject: subject.slice(0, LONGEST_SUBJECT).trim(),
    body: entry.slice(bodyStart, bodyStart + LONGEST_BODY),
  };
}

/** By identity, the commits of each branch whose last commit has a copy in the log. One cherry-pick is no merge. */
function rebasedBranches(log: LoggedCommit[], sources: OnBranch[][]): Map<string, string> {
  if (sources.flat().length === 0) return new Map();
  const copies = new Map(log.map((commit) => [identityOf(commit), commit.sha]));
  const hasCopy = (commit: OnBranch) => (copies.get(identityOf(commit)) ?? commit.sha) !== commit.sha;
  const rebased = sources.flatMap((commits) => {
    const lastOf = new Map(commits.map((commit) => [commit.branch, commit]));
    return commits.filter(({ branch }) => hasCopy(lastOf.get(branch)!));
  });
  return new Map(rebased.map((commit) => [identityOf(commit), commit.branch]));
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
async function readReflog(root: string): Promise<OnBranch[]> {
  const entries = (await tryGit(root, ['log', '--walk-reflogs', ...formatWith('%gs'), 'HEAD', '--'])) ?? '';
  const made: OnBranch[] = [];
  let branch: string | undefined;
  for (const commit of entries.split('\0').map(parseEntry).reverse()) {
    const action = commit.branch;
    branch = /^checkout: moving from \S+ to (\S+)/.exec(action)?.[1] ?? branch;
    if (branch && MAKES_A_COMMIT.test(action)) made.push({ ...commit, branch });
  }
  return made;
}
