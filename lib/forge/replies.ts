import { z } from 'zod';
import type { Account, Commit, Issue, PullRequest, Touched } from '@/lib/core/forge/types';

// What Plumbline reads of a reply or a webhook. Gitea follows GitHub in all of these.

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const instant = z.string().transform((time) => new Date(time).toISOString());
const DELETED: Account = { id: '-1', login: 'ghost', isBot: true };

export const account = z
  .object({ id: z.number(), login: z.string(), type: z.string().optional() })
  .nullish()
  // Gitea gives its own actors negative ids.
  .transform((user): Account =>
    user ? { id: String(user.id), login: user.login, isBot: user.type === 'Bot' || user.id < 0 } : DELETED,
  );

export const label = z.object({ id: z.number(), name: z.string() });

const labels = z
  .array(z.object({ name: z.string() }))
  .nullish()
  .transform((all) => (all ?? []).map(({ name }) => name));

export const touched = z
  .object({ number: z.int().positive(), labels, pull_request: z.unknown().optional() })
  .transform(({ pull_request, ...item }): Touched => ({
    ...item,
    kind: pull_request ? 'pull_request' : 'issue',
  }));

const item = z.object({
  number: z.int(),
  html_url: z.string(),
  title: z.string(),
  body: text,
  user: account,
  labels,
  state: z.string(),
});

function issueOf({ number, html_url, title, body, user, labels, state }: z.output<typeof item>): Issue {
  return { number, url: html_url, title, body, author: user, labels, isOpen: state === 'open' };
}

export const issue = item.transform(issueOf);

/** Both forges list pull requests among the issues. */
export const issueOrNull = item
  .extend({ pull_request: z.unknown().optional() })
  .transform((reply) => (reply.pull_request ? null : issueOf(reply)));

const side = z.object({
  ref: z.string(),
  sha: z.string(),
  repo: z.object({ id: z.number(), default_branch: text }).nullish(),
});

export const pullRequest = item
  .extend({
    head: side,
    base: side,
    changed_files: z.int().nullish(),
    merged_at: instant.nullish(),
    merge_commit_sha: text,
  })
  .transform(({ head, base, changed_files, merged_at, merge_commit_sha, ...reply }): PullRequest => ({
    ...issueOf(reply),
    head: head.sha,
    // Gitea names the pull request's own ref once its branch is deleted.
    branch: head.repo?.id === base.repo?.id && !head.ref.startsWith('refs/') ? head.ref : null,
    base: base.ref,
    isIntoDefault: base.ref === base.repo?.default_branch,
    changedFiles: changed_files ?? 0,
    merge: merged_at ? { commit: merge_commit_sha || head.sha, at: merged_at } : null,
  }));

export const commit = z
  .object({
    sha: z.string(),
    commit: z.object({ message: z.string(), committer: z.object({ date: instant }) }),
    parents: z.array(z.object({ sha: z.string() })).nullish(),
  })
  .transform(({ sha, commit: { message, committer }, parents }): Commit => {
    const [subject = '', ...body] = message.trim().split(/\r?\n/);
    return {
      sha,
      subject,
      body: body.join('\n'),
      committedAt: committer.date,
      parents: (parents ?? []).map(({ sha }) => sha),
    };
  });

export const commitFiles = z
  .object({
    files: z.array(z.object({ filename: z.string() })).nullish(),
    stats: z.object({ total: z.int() }).nullish(),
  })
  .transform(({ files, stats }) => ({
    paths: (files ?? []).map(({ filename }) => filename),
    lines: stats?.total ?? 0,
  }));

export const tree = z.object({
  truncated: z.boolean(),
  total_count: z.int().optional(),
  tree: z
    .array(z.object({ path: z.string(), sha: z.string(), mode: z.string() }))
    .nullable()
    .transform((entries) =>
      (entries ?? []).map(({ path, sha, mode }) => [path, { blob: sha, mode }] as const),
    ),
});

export const changedFile = z
  .object({ filename: z.string(), previous_filename: text, additions: z.int(), deletions: z.int() })
  .transform((file) => ({
    path: file.filename,
    oldPath: file.previous_filename || undefined,
    lines: file.additions + file.deletions,
  }));

export const review = z.object({
  id: z.number(),
  user: account,
  state: z.string(),
  commit_id: text,
  body: text,
});

export const comment = z
  .object({ id: z.number(), user: account, body: text })
  .transform(({ user, ...rest }) => ({ ...rest, author: user }));

export const repositoryName = z.object({ full_name: z.string() }).transform(({ full_name }) => full_name);

export const repository = z.object({
  full_name: z.string(),
  permissions: z.object({ push: z.boolean() }).nullish(),
});

export const login = z.object({ login: z.string() }).transform((user) => user.login);

export const person = z.looseObject({ name: text, full_name: text, email: text }).transform((user) => ({
  ...account.parse(user),
  name: user.name || user.full_name || null,
  // Gitea gives a placeholder for an address that is kept private.
  email: (!user.email.includes('@noreply.') && user.email) || null,
}));
