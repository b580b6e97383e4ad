import { Problem } from '@/lib/core/problem';
import type { TaskNote } from './active-task';
import { readConfig, readConfigAt } from './config';
import { git, tryGit } from './git';
import { currentBranch, defaultBranch, USUAL_BRANCHES } from './place';
import type { Repository } from './repository';

/** What a change is measured against. All null in a repository with no commit. */
export interface Base {
  head: string | null;
  /** The base revision itself, whose settings apply. */
  tip: string | null;
  /** Where the change left it. */
  mergeBase: string | null;
}

export function resolveCommit(root: string, revision: string): Promise<string | null> {
  return tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

/** On the default branch, where the task began stands in for the merge base. */
export async function findBase(
  repository: Repository,
  { revision, task }: { revision?: string; task?: Pick<TaskNote, 'startCommit' | 'branch'> | null },
): Promise<Base> {
  const { root } = repository;
  const [head, revisions] = await Promise.all([
    resolveCommit(root, 'HEAD'),
    revision ? [revision] : defaultRevisions(repository, task),
  ]);
  if (!head) return { head, tip: null, mergeBase: null };

  const tips = (await Promise.all(revisions.map((each) => resolveCommit(root, each)))).filter(
    (tip) => tip !== null,
  );
  const [tip] = tips;
  if (!tip) throw await noBase(root, `There is no revision "${revisions[0]}" to compare with.`);
  // Given several, git takes whichever shares most with HEAD.
  const mergeBase = await tryGit(root, ['merge-base', head, ...tips]);
  if (!mergeBase) throw await noBase(root, `HEAD has no commit in common with ${revisions[0]}.`);
  return { head, tip, mergeBase };
}

/** What HEAD may have come from. The first that exists gives the settings, so it is never a stacked branch's parent. */
async function defaultRevisions(
  repository: Repository,
  task?: Pick<TaskNote, 'startCommit' | 'branch'> | null,
): Promise<string[]> {
  const { root } = repository;
  const [current, guess] = [currentBranch(repository), defaultBranch(repository)];
  const usualTip = guess && (await resolveCommit(root, `origin/${guess}`));
  const usual = guess && (usualTip || USUAL_BRANCHES.includes(guess)) ? guess : null;

  // The default branch names the base, so that a change cannot choose its own.
  const { verify } = await (usual ? readConfigAt(root, usualTip ?? usual) : readConfig(root));
  const branch = verify.base?.replace(/^origin\//, '') ?? usual;
  const remotes = branch ? [`${branch}@{upstream}`, `origin/${branch}`, `upstream/${branch}`] : [];

  if (branch && branch !== current) {
    const servedBranch = task?.branch && task.branch !== current ? [task.branch] : [];
    const parents = current && (await resolveCommit(root, 'HEAD')) ? await parentsOf(root, current) : [];
    const known = await Promise.all([...remotes, branch].map((name) => resolveCommit(root, name)));
    return known.some(Boolean) ? [...remotes, branch, ...parents, ...servedBranch] : [`origin/${branch}`];
  }
  if (task?.startCommit && (await resolveCommit(root, task.startCommit))) return [task.startCommit];
  if (!branch && (await isShallow(root)))
    throw await noBase(root, 'The default branch is not in this clone.');
  const known = await Promise.all(remotes.map((name) => resolveCommit(root, name)));
  return known.some(Boolean) ? remotes : ['HEAD'];
}

/** The other branch that this one was made from, going by the reflog: its name if that is known, and the commit. */
async function parentsOf(root: string, branch: string): Promise<string[]> {
  const reflog = async (ref: string) =>
    ((await tryGit(root, ['log', '--walk-reflogs', '--format=%H %gs', ref, '--'])) ?? '').split('\n');
  const made = (await reflog(`refs/heads/${branch}`)).map((line) =>
    /^(\w+) branch: (?:Created from|Reset to) (.+)/.exec(line),
  );
  const [, commit, source] = made.find(Boolean) ?? [];
  if (!commit || !source) return [];

  const checkout = new RegExp(`^${commit} checkout: moving from (\\S+) to (\\S+)`);
  const moves = source === 'HEAD' ? (await reflog('HEAD')).map((line) => checkout.exec(line)) : [];
  const name = moves.findLast((move) => move?.[2] === branch)?.[1] ?? source;
  const containing = await git(root, [
    'for-each-ref',
    '--format=%(refname)',
    '--contains',
    commit,
    'refs/heads',
    'refs/remotes',
  ]);
  // A branch that was made from its own copy on a remote has no parent, and all its commits are its own.
  const isCopy = (ref: string) =>
    ref === branch || ref.replace(/^(?:refs\/)?(?:remotes\/)?[^/]+\//, '') === branch;
  if (isCopy(name)) return [];
  const named = /^(?:[A-Z_]*HEAD|[\da-f]{7,})\b/.test(name) ? [] : [name];
  return [...named, ...(containing.split('\n').some((ref) => ref && !isCopy(ref)) ? [commit] : [])];
}

export async function isShallow(root: string): Promise<boolean> {
  return (await git(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

async function noBase(root: string, cause: string): Promise<Problem> {
  const advice = (await isShallow(root))
    ? 'This is a shallow clone: run `git fetch --unshallow` with the base branch, or check out with fetch-depth: 0.'
    : 'Name another with --base.';
  return new Problem('invalid', `${cause} ${advice}`);
}
