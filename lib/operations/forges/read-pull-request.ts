import { hash } from 'node:crypto';
import { CONFIG_FILE } from '@/lib/core/config';
import { parseConfig } from '@/lib/core/config-schema';
import { decodeText } from '@/lib/core/decode';
import type { PullRequestRecord } from '@/lib/core/forge/records';
import type { PullRequest } from '@/lib/core/forge/types';
import { Problem } from '@/lib/core/problem';
import { changedPaths, type ChangedFile } from '@/lib/core/tiers/diff';
import { readDiff } from '@/lib/core/tiers/diff/read';
import { contentId, type ContentEntry } from '@/lib/core/verification/content';
import type { Repository } from '@/lib/forge';
import type { Context } from '@/lib/platform/context';
import { RetryLater } from '@/lib/platform/slow-jobs';
import { currentRules } from '../policy';
import type { Target } from './jobs';
import { commitsOfMerge } from './merges';
import { findItem } from './store';

export type Reading = NonNullable<Awaited<ReturnType<typeof readFromForge>>>;

/** All that the forge says of a pull request now. Null for one that was over before Plumbline knew of it, or is over. */
export async function readFromForge(context: Context, { repository, number }: Target, api: Repository) {
  const earlier = findItem(context, repository, number)?.pullRequest;
  if (earlier?.merge) return null;
  const readAt = context.now;
  const request = await api.pullRequest(number);
  const isNews = request.merge ? earlier || request.merge.at >= repository.createdAt : earlier?.isOpen;
  if (!request.isOpen && !isNews) return null;

  const [diff, listed, reviews, rules, commits] = await Promise.all([
    api.diff(number),
    api.changedFiles(number),
    api.reviews(number),
    baseRules(context, api, request),
    request.merge ? commitsOfMerge(api, request, request.merge.commit) : [],
  ]);
  const read = readDiff(diff ?? '');
  const shown = new Set(changedPaths(read));
  const cutOff =
    diff === null || listed.some(({ path }) => !shown.has(path)) || listed.length < request.changedFiles;
  const files = cutOff ? listed : read;
  const diffHash = hash('sha256', cutOff ? `${request.head} ${request.base}` : diff);
  const content = await contentOf(api, request, { files: listed, diffHash, cutOff }, earlier);

  // The diff is asked for by number, so it may be that of a later push.
  const again = await api.pullRequest(number);
  if (again.head !== request.head || again.base !== request.base)
    throw new RetryLater('It changed while it was read.');
  return { request, readAt, files, reviews, commits, cutOff, diffHash, content, ...rules };
}

/** From the base branch, so that a change cannot loosen its own checks. A repository without rules has the team's. */
async function baseRules(context: Context, api: Repository, { base }: PullRequest) {
  const bytes = await api.file(CONFIG_FILE, base);
  try {
    return {
      rules: parseConfig(bytes ? decodeText(bytes) : '', CONFIG_FILE).rules ?? currentRules(context),
      rulesError: null,
    };
  } catch (error) {
    if (!Problem.is(error)) throw error;
    return { rules: currentRules(context), rulesError: error.message };
  }
}

/** The name that `verify` and `ci` give the same change, so that their runs and the forge's reviews meet on the task. */
async function contentOf(
  api: Repository,
  { head }: PullRequest,
  { files, diffHash, cutOff }: { files: ChangedFile[]; diffHash: string; cutOff: boolean },
  earlier?: PullRequestRecord | null,
): Promise<string> {
  if (earlier?.head === head && earlier.diffHash === diffHash) return earlier.content;
  const tree = cutOff ? null : await api.tree(head);
  if (!tree) return `diff:${diffHash}`;
  const paths = new Set(changedPaths(files));
  return contentId(
    [...paths].map((path): ContentEntry => {
      const entry = tree.get(path);
      return entry && !FOLDER.test(entry.mode) ? { path, ...entry } : { path, blob: null };
    }),
  );
}

const FOLDER = /^0?40000$/;
