import { execa } from 'execa';
import { afterAll, beforeAll, test, vi } from 'vitest';
import { httpCaller } from '@/lib/client/http';
import { listEvents } from '@/lib/contracts/activity';
import * as forges from '@/lib/contracts/forges';
import { confirmStory } from '@/lib/contracts/stories/document';
import { handOffStory } from '@/lib/contracts/stories/hand-off';
import { createStory, listStories } from '@/lib/contracts/stories/stories';
import { abandonTask } from '@/lib/contracts/tasks/progress';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { hostedRepository } from '@/test/github/repository';
import { answerAll, SMALL_REQUEST } from '@/test/stories';
import { addOwner, scratchFolder, startServer } from '../support/processes';
import { freePort, startGitea } from './gitea';

// Plays all that a connection does against a real Gitea and the built server, once by webhook and once by polling.

const LEAST_SCOPES = ['read:user', 'write:issue', 'write:repository'];
const RISKY_TITLE = 'Change how session tokens are checked, @rita';

let gitea;
const people = {};

beforeAll(async () => {
  gitea = await startGitea();
  for (const login of ['ada', 'rita', 'visitor', 'plumbline', 'approve-bot'])
    people[login] = await gitea.addUser(login);
});

afterAll(() => gitea?.stop());

async function newRepository(name: string, folder: string) {
  await gitea.lead('POST', '/user/repos', { name, default_branch: 'main' });
  const root = `/repos/lead/${name}`;
  for (const login of ['ada', 'rita', 'plumbline', 'approve-bot'])
    await gitea.lead('PUT', `${root}/collaborators/${login}`, { permission: 'write' });
  const clone = hostedRepository(folder);
  const remote = (...args: string[]) =>
    execa('git', args, { cwd: folder, extendEnv: false, env: { PATH: process.env.PATH } });
  clone.commit('Start the shop', {
    'README.md': '# Shop\n',
    'plumbline.yaml': 'rules:\n  criticalPaths: [pricing/**]\n',
  });
  clone.git('remote', 'add', 'origin', gitea.remote(`lead/${name}`));
  await remote('push', '-q', 'origin', 'main');
  const get = (path: string) => gitea.lead('GET', root + path);

  async function push(branch: string, ...commits: [string, object][]) {
    clone.git('checkout', '-q', branch);
    for (const [message, files] of commits) clone.commit(message, files);
    await remote('push', '-q', 'origin', branch);
    return clone.git('rev-parse', 'HEAD');
  }

  return {
    root,
    get,
    push,
    async openPullRequest(branch: string, ...commits: [string, object][]) {
      clone.git('branch', branch, 'main');
      const head = await push(branch, ...commits);
      // Gitea learns of a pushed branch a moment later.
      const open = () =>
        people.ada('POST', `${root}/pulls`, { title: commits[0][0], head: branch, base: 'main' });
      return { number: (await vi.waitFor(open, { timeout: 60_000, interval: 300 })).number, head };
    },
    review: (login: string, { number }, event: string) =>
      people[login]('POST', `${root}/pulls/${number}/reviews`, { event, body: 'Read.' }),
    // Gitea refuses while it is still checking for conflicts.
    merge: ({ number }, style: string) =>
      vi.waitFor(
        () =>
          gitea.lead('POST', `${root}/pulls/${number}/merge`, { Do: style, delete_branch_after_merge: true }),
        { timeout: 60_000, interval: 300 },
      ),
    async revert(subject: string) {
      clone.git('checkout', '-q', 'main');
      await remote('pull', '-q', 'origin', 'main');
      clone.git(
        'revert',
        '--no-edit',
        clone.git('log', '-1', '--no-merges', '--format=%H', `--grep=^${subject}`),
      );
      await push('main');
    },
    statuses: async ({ head }) =>
      (await get(`/statuses/${head}`)).toSorted((one, other) => one.id - other.id),
    comments: async ({ number }) =>
      (await get(`/issues/${number}/comments`))
        .filter(({ user }) => user.login === 'plumbline')
        .map(({ body }) => body),
    labels: async ({ number }) => (await get(`/issues/${number}/labels`)).map(({ name }) => name),
  };
}

test.concurrent.for(['webhook', 'polling'])('by %s', async (way, { expect, onTestFinished, annotate }) => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const options = {
    args: ['--port', String(await freePort())],
    env: { PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' },
  };
  const token = await addOwner(data.path);
  let server = await startServer(data.path, options);
  onTestFinished(() => server.stop('SIGKILL').then(data.remove).then(folder.remove));
  const call = httpCaller({ url: server.url, token });
  const name = `${way}-${Date.now()}`;
  const repository = await newRepository(name, folder.path);

  const credentials = await gitea.addToken('plumbline', LEAST_SCOPES);
  const { id, webhookUrl, webhookSecret } = await call(forges.createConnection, {
    kind: 'gitea',
    url: gitea.url,
    token: credentials.token,
    repositories: [`lead/${name}`],
    createsIssues: true,
    pollSeconds: way === 'polling' ? 2 : 3600,
  });
  await call(forges.linkAccount, { id, login: 'ada' });
  if (way === 'webhook') {
    const config = { url: webhookUrl, content_type: 'json', secret: webhookSecret };
    await gitea.lead('POST', `${repository.root}/hooks`, {
      type: 'gitea',
      active: true,
      config,
      events: ['push', 'issues', 'pull_request'],
    });
  }
  /** Stands in for the next poll, which makes up for an event that Gitea does not send or that nobody took. */
  const pollNow = () => way === 'webhook' && call(forges.testConnection, { id });
  const status = async (request) => (await repository.statuses(request)).at(-1);
  const state = (request) => expect.poll(async () => (await status(request))?.status);
  const taskOf = async (request) =>
    call(getTask, { id: (await status(request)).target_url.split('/').at(-1) });
  const health = async () => (await call(forges.listConnections, {})).items[0];

  // A pull request opens, and is read under the base branch's rules.
  const risky = await repository.openPullRequest('session', [
    RISKY_TITLE,
    { 'src/auth/session.ts': 'export const a = 1;\n' },
  ]);
  const openedAt = Date.now();
  await state(risky).toBe('pending');
  await annotate(`The first status came ${Date.now() - openedAt} ms after the pull request.`);
  const typo = await repository.openPullRequest('typo', [
    'Fix a typo in the README',
    { 'README.md': '# The shop\n' },
  ]);
  const pricing = await repository.openPullRequest(
    'pricing',
    ['Round prices', { 'pricing/é a.ts': 'export {};\n' }],
    ['Drop the rules', { 'plumbline.yaml': null }],
  );
  await state(typo).toBe('success');
  await state(pricing).toBe('pending');
  expect((await status(pricing)).description).toMatch(/^STRICT/);
  await expect.poll(() => repository.comments(risky)).toHaveLength(1);
  expect(await repository.labels(risky)).toEqual(['tier: STRICT']);
  expect(await taskOf(risky)).toMatchObject({ tier: 'STRICT', assigneeId: 'M-1' });

  // Reviews: only one by someone with write access counts, and only for what they read.
  for (const login of ['visitor', 'approve-bot']) await repository.review(login, risky, 'APPROVED');
  await repository.review('rita', risky, 'REQUEST_CHANGES');
  await state(risky).toBe('failure');
  expect((await repository.statuses(risky)).map(({ status }) => status)).not.toContain('success');
  const approval = await repository.review('rita', risky, 'APPROVED');
  await state(risky).toBe('success');
  await gitea.lead('POST', `${repository.root}/pulls/${risky.number}/reviews/${approval.id}/dismissals`, {
    message: 'Too soon.',
  });
  await pollNow();
  await state(risky).toBe('pending');
  await repository.review('rita', risky, 'APPROVED');
  await state(risky).toBe('success');
  risky.head = await repository.push('session', [
    'Check the role too',
    { 'src/auth/session.ts': 'export const a = 2;\n' },
  ]);
  await state(risky).toBe('pending');

  // A kill while an issue is being taken in, and events while the server is down.
  const label = await gitea.lead('POST', `${repository.root}/labels`, {
    name: 'plumbline',
    color: '#0000ff',
  });
  const issue = await people.visitor('POST', `${repository.root}/issues`, {
    title: SMALL_REQUEST,
    body: 'Please, @rita.',
  });
  await gitea.lead('POST', `${repository.root}/issues/${issue.number}/labels`, { labels: [label.id] });
  await expect.poll(async () => (await call(listStories, { q: 'picture' })).items).toHaveLength(1);
  await server.stop('SIGKILL');
  await repository.review('rita', risky, 'APPROVED');
  await repository.merge(pricing, 'rebase');
  server = await startServer(data.path, options);
  await pollNow();
  await state(risky).toBe('success');

  // The story goes back to its issue.
  const story = await call(createStory, { text: issue.html_url });
  await expect
    .poll(() => repository.comments(issue))
    .toEqual([expect.stringContaining(`/stories/${story.id}`)]);
  await answerAll(call, story.id);
  await call(confirmStory, { id: story.id, verdict: 'yes' });
  const { tasks } = await call(handOffStory, { id: story.id });

  // Merges of each kind complete their tasks, and a revert reaches the one that it undoes.
  await repository.merge(risky, 'squash');
  await repository.merge(typo, 'merge');
  for (const request of [pricing, risky, typo])
    await expect.poll(async () => (await taskOf(request)).status).toBe('done');
  await repository.revert('Round prices');
  const regressions = async () =>
    (await call(listEvents, { limit: 200 })).items.filter(({ type }) => type === 'task.regressed');
  await expect.poll(regressions).toMatchObject([{ subjectId: (await taskOf(pricing)).id }]);

  // Nothing was done twice, and nobody was mentioned.
  await expect.poll(() => repository.comments(issue)).toEqual([expect.stringContaining('handed off')]);
  expect((await repository.get(`/issues/${issue.number}`)).body).toBe('Please, @rita.');
  expect(await repository.get('/issues?type=issues&state=all')).toHaveLength(1 + tasks.length);
  expect(await repository.get('/issues?type=issues&state=all&mentioned_by=rita')).toHaveLength(1);
  expect((await repository.comments(issue))[0]).not.toContain('@rita');
  expect((await call(listTasks, {})).items).toHaveLength(3 + tasks.length);
  expect((await call(listStories, { q: 'picture' })).items).toHaveLength(1);
  expect([await repository.comments(typo), (await repository.comments(risky)).length]).toEqual([[], 1]);
  await expect
    .poll(health)
    .toMatchObject({ failing: false, lastDeliveryAt: way === 'webhook' ? expect.any(String) : null });

  await call(abandonTask, { id: tasks[0].id, reason: 'Plans changed.' });
  await expect.poll(() => repository.get('/issues?type=issues&state=closed')).toHaveLength(1);

  await credentials.revoke();
  await pollNow();
  await expect.poll(health).toMatchObject({ failing: true, lastError: expect.stringContaining('revoked') });
});
