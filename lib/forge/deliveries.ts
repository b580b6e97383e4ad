import { verify } from '@octokit/webhooks-methods';
import { z } from 'zod';
import { queuedPullRequest } from '@/lib/core/forge/addresses';
import type { Touched } from '@/lib/core/forge/types';
import * as replies from './replies';

/** What a webhook asks Plumbline to look at. Nothing else in it is believed, since it may be late or a repeat. */
export interface Delivery {
  repository: string;
  touched?: Touched;
  isPush: boolean;
  /** A merge queue's commit, which needs the pull request's status too. */
  queuedCommit?: string;
}

const payload = z.object({
  repository: replies.repositoryName,
  pull_request: z.object({ number: z.int().positive() }).nullish(),
  issue: replies.touched.nullish(),
  merge_group: z.object({ head_sha: z.string().regex(/^[\da-f]+$/), head_ref: z.string() }).optional(),
  commits: z.array(z.unknown()).nullish(),
});

/** Gitea and Forgejo sign as GitHub does, in the same header. */
export async function isSigned(
  secret: string,
  body: string,
  signature: string | undefined,
): Promise<boolean> {
  return Boolean(body && signature) && verify(secret, body, signature ?? '').catch(() => false);
}

/** Null for an event about no repository, such as an app's installation. */
export function readDelivery(event: unknown): Delivery | null {
  const { data } = payload.safeParse(event);
  if (!data) return null;
  const { repository, pull_request, issue, merge_group, commits } = data;
  const number = merge_group ? queuedPullRequest(merge_group.head_ref) : pull_request?.number;
  return {
    repository,
    touched: number ? { kind: 'pull_request', number, labels: [] } : (issue ?? undefined),
    isPush: Boolean(commits),
    queuedCommit: merge_group?.head_sha,
  };
}
