import { z } from 'zod';
import type { Review } from '@/lib/core/forge/types';
import type { ForgeClient } from './client';
import type { Forge, Repository } from './forge';
import * as replies from './replies';
import { lastVerdicts, MOST_DIFF_BYTES, RestRepository } from './rest-repository';

const VERDICTS: Record<string, Review['state']> = {
  APPROVED: 'approved',
  REQUEST_CHANGES: 'changes_requested',
};

/** Gitea gives a thousand a page. */
const MOST_TREE_ENTRIES = 30_000;

const review = replies.review.extend({ official: z.boolean(), dismissed: z.boolean() });
const refs = z.tuple([z.object({ object: z.object({ sha: z.string() }) })]);

class GiteaRepository extends RestRepository implements Repository {
  protected readonly pageOfOne = { limit: 1 };
  protected override readonly briefCommits = { stat: false, files: false, verification: false };

  filesOfCommit(sha: string) {
    return this.client.send(`GET ${this.root}/git/commits/${sha}`, {}, replies.commitFiles);
  }

  async tree(commit: string) {
    const entries = [];
    for (let page = 1; ; page++) {
      const reply = await this.client.send(
        `GET ${this.root}/git/trees/${commit}`,
        { recursive: true, page },
        replies.tree,
      );
      const total = reply.total_count ?? 0;
      entries.push(...reply.tree);
      if (entries.length >= total) return new Map(entries);
      if (total > MOST_TREE_ENTRIES || reply.tree.length === 0) return null;
    }
  }

  /** Gitea reports the branch's commit as the head, but makes the diff from a ref that follows a push seconds later. */
  override async pullRequest(number: number) {
    const request = await super.pullRequest(number);
    const [ref] = await this.client.send(`GET ${this.root}/git/refs/pull/${number}/head`, {}, refs);
    return { ...request, head: ref.object.sha };
  }

  diff(number: number) {
    return this.client.text(`GET ${this.root}/pulls/${number}.diff`, {}, MOST_DIFF_BYTES);
  }

  /** Only an administrator may ask for someone's access. `official` marks the last verdict of each who may approve. */
  async reviews(number: number) {
    const all = await this.client.list(`GET ${this.root}/pulls/${number}/reviews`, {}, review);
    const official = all.filter(({ official }) => official);
    return lastVerdicts(official, ({ state, dismissed }) => (dismissed ? 'dismissed' : VERDICTS[state]));
  }

  async setLabel(number: number, label: { name: string; color: string }, rivals: string[]) {
    const route = `${this.root}/issues/${number}/labels`;
    const present = await this.labelsOn(number);
    if (!present.some(({ name }) => name === label.name)) {
      const known = await this.client.list(`GET ${this.root}/labels`, {}, replies.label);
      const { id } =
        known.find(({ name }) => name === label.name) ??
        (await this.client.send(`POST ${this.root}/labels`, label, replies.label));
      await this.client.write(`POST ${route}`, { labels: [id] });
    }
    for (const { id } of present.filter(({ name }) => rivals.includes(name))) {
      await this.client.write(`DELETE ${route}/${id}`, {});
    }
  }
}

/** Gitea, and Forgejo, which keeps its API. */
export function gitea(client: ForgeClient): Forge {
  return {
    ownLogin: () => client.send('GET /user', {}, replies.login),
    person: (login) => client.send('GET /users/{login}', { login }, replies.person),
    repositoryNames: () => client.list('GET /user/repos', {}, replies.repositoryName),
    repository: (name) => new GiteaRepository(client, name),
  };
}
