import { z } from 'zod';
import { queuedPullRequest } from '@/lib/core/forge/addresses';
import { Problem } from '@/lib/core/problem';
import type { PullRequestFacts } from '@/lib/workspace/verify/pull-request';
import { readText } from '../input';

export interface PullRequest extends PullRequestFacts {
  title?: string;
  number?: number;
  /** Absent for a fork, whose branch names say nothing about this repository's. */
  branch?: string;
  /** Names for the base, the surest first. */
  bases: string[];
  state: 'open' | 'merged' | 'closed';
  mergeCommit?: string;
  /** What is checked out is a merge queue's commit. */
  queued?: boolean;
}

const name = z
  .string()
  .nullish()
  .transform((value) => value || undefined);
const side = z
  .object({ ref: name, sha: name, repo: z.object({ full_name: name }).nullish() })
  .partial()
  .prefault({});

const githubEvent = z.object({
  action: name.optional(),
  number: z.int().positive().optional(),
  pull_request: z
    .object({
      number: z.int().positive(),
      title: name,
      state: name,
      merged: z.boolean().nullable(),
      merge_commit_sha: name,
    })
    .partial()
    .extend({ head: side, base: side })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_sha: z.string() }).optional(),
});

/** The pull request in a GitHub event file, or null for another kind of event. */
export async function readPullRequest(file: string): Promise<PullRequest | null> {
  const event = parseEvent(await readText(file), file);
  if (event.merge_group) {
    const { head_sha: head, head_ref: ref, base_sha: base } = event.merge_group;
    return { number: queuedPullRequest(ref), head, bases: [base], state: 'open', queued: true };
  }
  if (!event.pull_request) return null;

  const {
    title,
    number = event.number,
    head,
    base,
    merged,
    merge_commit_sha: mergeCommit,
  } = event.pull_request;
  const isFork = Boolean(head.repo && base.repo && head.repo.full_name !== base.repo.full_name);
  const unmerged = event.action === 'closed' || event.pull_request.state === 'closed' ? 'closed' : 'open';
  return {
    title,
    number,
    branch: isFork ? undefined : head.ref,
    head: head.sha,
    bases: [base.sha, base.ref && `origin/${base.ref}`, base.ref].filter((each) => each !== undefined),
    state: merged ? 'merged' : unmerged,
    mergeCommit,
  };
}

function parseEvent(text: string, file: string) {
  try {
    return githubEvent.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue
      ? [issue.path.join('.'), issue.message].filter(Boolean).join(': ')
      : 'it is not valid JSON';
    throw new Problem('invalid', `${file} is not a GitHub event: ${cause}.`);
  }
}
