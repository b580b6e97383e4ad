import { createRequire } from 'node:module';
import { sign } from '@octokit/webhooks-methods';
import { onTestFinished } from 'vitest';
import { createConnection, linkAccount, listConnections } from '@/lib/contracts/forges';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { SECOND } from '@/lib/core/time';
import { newInstallation } from '../installation';
import { startGitHub } from './stand-in';

/** The payloads that GitHub publishes, by event. */
export const EXAMPLES = Object.fromEntries(
  createRequire(import.meta.url)('@octokit/webhooks-examples').map(({ name, examples }) => [name, examples]),
);

export const RISKY = { 'src/auth/session.ts': 'export const isAdmin = (user) => user.role === "admin";\n' };
export const RISKY_TITLE = 'Change how session tokens are checked at login';

/** An installation whose team has connected acme/shop on the stand-in, and whose member Ada has linked her account. */
export async function connected({ files = {}, ...settings } = {}) {
  const site = newInstallation({ PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' }, new Date().toISOString());
  const github = await startGitHub({ now: site.now, files });
  onTestFinished(github.close);
  const owner = site.member('owner');
  const ada = site.member('contributor', 'Ada');
  const connection = await owner.call(createConnection, {
    kind: 'github',
    url: github.url,
    token: 'test-token',
    repositories: ['acme/shop'],
    ...settings,
  });
  await ada.call(linkAccount, { id: connection.id, login: 'ada' });
  await site.pass(0);
  let server: Promise<string> | undefined;

  return {
    site,
    github,
    owner,
    ada,
    connection,
    health: async () => (await owner.call(listConnections, {})).items[0],

    /** Lets a poll happen, and all that follows from it. */
    async poll() {
      await site.pass(30 * SECOND);
      await site.pass(10 * SECOND);
    },

    /** Sends one of GitHub's examples as if it were about this item, and runs the jobs. No time passes, so no poll. */
    async deliver(
      event: string,
      action: string | undefined,
      item?,
      { secret = connection.webhookSecret, more = {} } = {},
    ) {
      const payload = {
        ...structuredClone(EXAMPLES[event].find((example) => example.action === action)),
        ...more,
      };
      payload.repository.full_name = 'acme/shop';
      if (payload.pull_request) payload.pull_request.number = item.number;
      if (payload.issue)
        Object.assign(payload.issue, { number: item.number, labels: item.labels.map((name) => ({ name })) });
      const body = JSON.stringify(payload);
      const { pathname, search } = new URL(connection.webhookUrl);
      const headers = { 'x-github-event': event, 'x-hub-signature-256': await sign(secret, body) };
      const { status } = await fetch(`${await (server ??= site.serve())}${pathname}${search}`, {
        method: 'POST',
        headers,
        body,
      });
      await site.pass(0);
      return status;
    },

    tasks: async () => (await owner.call(listTasks, {})).items,
    async taskOf(item) {
      const id = github.statuses
        .findLast(({ sha }) => sha === item.head)
        .target_url.split('/')
        .at(-1);
      return owner.call(getTask, { id });
    },
  };
}
