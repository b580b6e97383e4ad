import { independentReviews } from '@/lib/core/forge/reviews';
import type { Status } from '@/lib/core/forge/types';
import { ForgeError, openForge, type Repository } from '@/lib/forge';
import { notice } from '../output';
import type { PullRequestCheck } from './check';
import type { PullRequest } from './pull-request';
import { headline } from './summary';

const STATUS_NAME = 'plumbline-ci';

/** The repository of a GitHub or Gitea workflow that has been handed its own token. */
async function workflowRepository(): Promise<Repository | null> {
  const { GITHUB_TOKEN: token, GITHUB_API_URL: apiUrl, GITHUB_REPOSITORY: name } = process.env;
  if (!token || !apiUrl || !name) return null;
  const kind = apiUrl.endsWith('/api/v1') ? 'gitea' : 'github';
  return (await openForge({ kind, apiUrl, credentials: { token } })).repository(name);
}

const warn = (consequence: string) => (error: unknown) => {
  if (!(error instanceof ForgeError)) throw error;
  notice(`${consequence} ${error.message}`);
  return null;
};

/** Adds the reviews that count. If they cannot be read there are none, so a hold stays. */
export async function withReviews(request: PullRequest): Promise<PullRequest> {
  const { number, state, head, queued } = request;
  const repository = number && state === 'open' && !request.reviews && (await workflowRepository());
  if (!repository) return request;
  const read = await Promise.all([repository.pullRequest(number), repository.reviews(number)]).catch(
    warn('The reviews could not be read.'),
  );
  if (!read) return request;

  const [own, all] = read;
  const reviews = independentReviews(all, own.author).map(({ author, state, commit }) => ({
    name: author.login,
    verdict: state === 'approved' ? ('APPROVE' as const) : ('BLOCK' as const),
    // A queue's commit is the pull request's own, merged with whatever is ahead of it.
    commit: queued && head && commit === own.head ? head : commit,
  }));
  // Requests for changes come last, since one reviewer's approval does not lift another's.
  reviews.sort((one, other) => one.verdict.localeCompare(other.verdict));
  return { ...request, reviews, ...(queued && { title: own.title }) };
}

export function statusOfCheck(check: PullRequestCheck): Status {
  const isHeld = check.reports.every(({ passed, outcome }) => passed || outcome === 'review_pending');
  const unpassed = isHeld ? 'pending' : 'failure';
  return { state: check.passed ? 'success' : unpassed, description: `${check.tier}: ${headline(check)}` };
}

/** A push and a review each start a job of their own, and the first stays red. This one status follows both. */
export async function setStatus({ head }: PullRequest, status: Status): Promise<void> {
  const repository = head && (await workflowRepository());
  if (!repository) return;
  const { GITHUB_SERVER_URL: site, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = process.env;
  const url = site && run && `${site}/${name}/actions/runs/${run}`;
  await repository
    .setStatus(head, { ...status, name: STATUS_NAME, url })
    .catch(warn('No status was set, as is usual for a fork.'));
}
