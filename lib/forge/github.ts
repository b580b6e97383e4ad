import { z } from 'zod';
import type { Account, Review } from '@/lib/core/forge/types';
import { orNullIfMissing, type ForgeClient } from './client';
import type { Forge, Repository } from './forge';
import * as replies from './replies';
import { lastVerdicts, MOST_DIFF_BYTES, RestRepository } from './rest-repository';

const VERDICTS: Record<string, Review['state']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes_requested',
  DISMISSED: 'dismissed',
};

class GitHubRepository extends RestRepository implements Repository {
  protected readonly pageOfOne = { per_page: 1 };

  constructor(
    client: ForgeClient,
    name: string,
    private readonly isApp: boolean,
  ) {
    super(client, name);
  }

  /** The `permissions` of a repository are a person's role, which an app does not have. */
  override async describe() {
    const described = await super.describe();
    return { ...described, canWrite: described.canWrite || this.isApp };
  }

  filesOfCommit(sha: string) {
    return this.client.send(`GET ${this.root}/commits/${sha}`, {}, replies.commitFiles);
  }

  async tree(commit: string) {
    const reply = await this.client.send(
      `GET ${this.root}/git/trees/${commit}`,
      { recursive: 1 },
      replies.tree,
    );
    return reply.truncated ? null : new Map(reply.tree);
  }

  diff(number: number) {
    return this.client.text(
      `GET ${this.root}/pulls/${number}`,
      { mediaType: { format: 'diff' } },
      MOST_DIFF_BYTES,
    );
  }

  async reviews(number: number) {
    const all = await this.client.list(`GET ${this.root}/pulls/${number}/reviews`, {}, replies.review);
    const verdicts = lastVerdicts(all, ({ state }) => VERDICTS[state]);
    const mayWrite = await Promise.all(verdicts.map(({ author }) => this.mayWrite(author)));
    return verdicts.filter((_, index) => mayWrite[index]);
  }

  /** A review's `author_association` will not do: a member of the organisation may have read access only. */
  private async mayWrite({ login, isBot }: Account): Promise<boolean> {
    if (isBot) return false;
    const route = `GET ${this.root}/collaborators/{login}/permission`;
    const reply = await this.client
      .send(route, { login }, z.object({ permission: z.string() }))
      .catch(orNullIfMissing);
    return reply?.permission === 'write' || reply?.permission === 'admin';
  }

  async setLabel(number: number, label: { name: string; color: string }, rivals: string[]) {
    const route = `${this.root}/issues/${number}/labels`;
    const names = (await this.labelsOn(number)).map(({ name }) => name);
    // GitHub makes a label that the repository lacks, in grey.
    if (!names.includes(label.name)) await this.client.write(`POST ${route}`, { labels: [label.name] });
    for (const name of names.filter((name) => rivals.includes(name))) {
      await this.client.write(`DELETE ${route}/{name}`, { name });
    }
  }
}

/** GitHub and its Enterprise Server. */
export function github(client: ForgeClient, isApp: boolean): Forge {
  return {
    ownLogin: () =>
      isApp
        ? client.send(
            'GET /app',
            {},
            z.object({ slug: z.string() }).transform(({ slug }) => `${slug}[bot]`),
          )
        : client.send('GET /user', {}, replies.login),
    person: (login) => client.send('GET /users/{login}', { login }, replies.person),
    repositoryNames: () =>
      client.list(isApp ? 'GET /installation/repositories' : 'GET /user/repos', {}, replies.repositoryName),
    repository: (name) => new GitHubRepository(client, name, isApp),
  };
}
