import { z } from 'zod';
import type { Cursor, Review, Status } from '@/lib/core/forge/types';
import { excerpt } from '@/lib/core/text';
import { after, SECOND, type Instant } from '@/lib/core/time';
import { orNullIfMissing, type ForgeClient } from './client';
import * as replies from './replies';

export const MOST_DIFF_BYTES = 2_000_000;
const MOST_FILES = 1000;
const MOST_COMMITS = 250;
const STATUS_LENGTH = 140;
/** A forge's times count whole seconds and its lists may lag, so each poll goes back over the end of the last. */
const OVERLAP_MS = 5 * SECOND;

/** The part of a repository's API that Gitea shares with GitHub. */
export abstract class RestRepository {
  protected readonly root: string;
  protected abstract readonly pageOfOne: object;
  /** Keeps a list of commits from carrying more than it must. */
  protected readonly briefCommits: object = {};

  constructor(
    protected readonly client: ForgeClient,
    name: string,
  ) {
    this.root = `/repos/${name}`;
  }

  async describe() {
    const reply = await this.client.send(`GET ${this.root}`, {}, replies.repository);
    return { name: reply.full_name, canWrite: reply.permissions?.push ?? true };
  }

  async poll(cursor: Cursor) {
    // The tip comes first, so that every merge below it is among the touched.
    const commits = { ...this.briefCommits, ...this.pageOfOne };
    const tips = await this.client.pageUnless(
      cursor.tipTag,
      `GET ${this.root}/commits`,
      commits,
      replies.commit,
    );
    const [tip, tipTag] = [tips?.items[0]?.sha ?? null, tips ? tips.tag : cursor.tipTag];

    const route = `GET ${this.root}/issues`;
    const filter = cursor.since ? { state: 'all', since: toSeconds(cursor.since) } : { state: 'open' };
    const page = await this.client.pageUnless(cursor.itemsTag, route, filter, replies.touched);
    if (!page) return { touched: [], tip, cursor: { ...cursor, tipTag } };
    // While nothing changes the address stays the same, which is what lets its tag match.
    if (cursor.since && page.items.length === 0)
      return { touched: [], tip, cursor: { ...cursor, tipTag, itemsTag: page.tag } };

    const touched = page.hasMore ? await this.client.list(route, filter, replies.touched) : page.items;
    const since = after(new Date(page.date ?? Date.now()).toISOString(), -OVERLAP_MS);
    return { touched, tip, cursor: { since, tipTag } };
  }

  async file(path: string, ref: string) {
    const content = z.object({ content: z.string() });
    const reply = await this.client
      .send(`GET ${this.root}/contents/{path}`, { path, ref }, content)
      .catch(orNullIfMissing);
    return reply && Buffer.from(reply.content, 'base64');
  }

  async history(sha: string, { most, until }: { most: number; until?: string }) {
    const isEnd = (commit: { sha: string }, index: number) => commit.sha === until || index === most;
    const query = { sha, ...this.briefCommits };
    const commits = await this.client.list(`GET ${this.root}/commits`, query, replies.commit, (all) =>
      all.some(isEnd),
    );
    return commits.some(isEnd) ? commits.slice(0, commits.findIndex(isEnd)) : commits;
  }

  pullRequest(number: number) {
    return this.client.send(`GET ${this.root}/pulls/${number}`, {}, replies.pullRequest);
  }

  changedFiles(number: number) {
    return this.client.list(
      `GET ${this.root}/pulls/${number}/files`,
      {},
      replies.changedFile,
      (all) => all.length >= MOST_FILES,
    );
  }

  commits(number: number) {
    return this.client.list(
      `GET ${this.root}/pulls/${number}/commits`,
      {},
      replies.commit,
      (all) => all.length >= MOST_COMMITS,
    );
  }

  setStatus(commit: string, { name, state, description, url }: Status & { name: string; url?: string }) {
    const status = {
      context: name,
      state,
      description: excerpt(description, STATUS_LENGTH),
      target_url: url,
    };
    return this.client.write(`POST ${this.root}/statuses/${commit}`, status);
  }

  issue(number: number) {
    return this.client.send(`GET ${this.root}/issues/${number}`, {}, replies.issueOrNull);
  }

  async issuesChangedSince(since: Instant) {
    const filter = { state: 'all', since: toSeconds(since) };
    const items = await this.client.list(`GET ${this.root}/issues`, filter, replies.issueOrNull);
    return items.filter((issue) => issue !== null);
  }

  createIssue(title: string, body: string) {
    return this.client.send(`POST ${this.root}/issues`, { title, body }, replies.issue);
  }

  setOpen(number: number, isOpen: boolean) {
    return this.client.write(`PATCH ${this.root}/issues/${number}`, { state: isOpen ? 'open' : 'closed' });
  }

  comments(number: number) {
    return this.client.list(`GET ${this.root}/issues/${number}/comments`, {}, replies.comment);
  }

  addComment(number: number, body: string) {
    return this.client.write(`POST ${this.root}/issues/${number}/comments`, { body });
  }

  editComment(id: number, body: string) {
    return this.client.write(`PATCH ${this.root}/issues/comments/${id}`, { body });
  }

  deleteComment(id: number) {
    return this.client.write(`DELETE ${this.root}/issues/comments/${id}`, {});
  }

  protected labelsOn(number: number) {
    return this.client.list(`GET ${this.root}/issues/${number}/labels`, {}, replies.label);
  }
}

const toSeconds = (time: Instant) => `${time.slice(0, 19)}Z`;

/** Each reviewer's last verdict. A review that only comments has none, and takes none back. */
export function lastVerdicts<Reply extends z.output<typeof replies.review>>(
  reviews: Reply[],
  stateOf: (review: Reply) => Review['state'] | undefined,
): Review[] {
  const verdicts = reviews.flatMap((review) => {
    const { id, user, commit_id, body } = review;
    const state = stateOf(review);
    return state ? [{ id: String(id), author: user, state, commit: commit_id, notes: body }] : [];
  });
  return [...new Map(verdicts.map((verdict) => [verdict.author.id, verdict])).values()];
}
