import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { listInbox } from '@/lib/contracts/activity';
import * as forges from '@/lib/contracts/forges';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { HOUR } from '@/lib/core/time';
import { readDelivery } from '@/lib/forge';
import { connected, EXAMPLES, RISKY, RISKY_TITLE } from '@/test/github/connected';
import { readDescription } from '@/test/github/description';
import { newInstallation } from '@/test/installation';

test('a connection that would not work is refused with its cause, and nothing is stored', async () => {
  const { github, owner } = await connected();
  const add = (fields) =>
    owner.call(forges.createConnection, {
      kind: 'github',
      url: `${github.url}/api/v3/`,
      token: 'test-token',
      ...fields,
    });
  await expect(add({ token: 'wrong' })).rejects.toThrow('refuses the credentials');
  await expect(add({ token: undefined })).rejects.toThrow('Give a token');
  await expect(add({ repositories: ['acme/none'] })).rejects.toThrow('has nothing at');
  await expect(add({ repositories: ['acme/..'] })).rejects.toThrow('such as acme/shop');
  await expect(add({ repositories: ['Acme/Shop'] })).rejects.toThrow('already connected');
  await expect(add({ token: undefined, appId: 1, installationId: 2, privateKey: 'x' })).rejects.toThrow(
    'not a private key',
  );
  github.users.plumbline.permission = 'read';
  await expect(add({ repositories: ['acme/shop'] })).rejects.toThrow('no write access');
  github.hooks.before = () => ({ status: 200, body: '<html>' });
  await expect(add({})).rejects.toThrow('Check its address and kind');
  expect((await owner.call(forges.listConnections, {})).items).toHaveLength(1);

  const asked = github.requests.length;
  const guarded = newInstallation()
    .member('owner')
    .call(forges.createConnection, { kind: 'github', url: github.url, token: 'test-token' });
  await expect(guarded).rejects.toThrow('private address');
  expect(github.requests).toHaveLength(asked);
});

test('credentials are neither stored nor exported in the clear', async () => {
  const { site, owner, connection, health } = await connected();
  const exported = [...(await owner.call(exportTeam, {})).content].join('');
  for (const text of [
    site.app.db.$client.serialize().toString('latin1'),
    exported,
    JSON.stringify(await health()),
  ]) {
    expect([text.includes('test-token'), text.includes(connection.webhookSecret)]).toEqual([false, false]);
  }
});

test('a GitHub App writes under its own name with its installation token', async () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const app = {
    token: undefined,
    appId: 7,
    installationId: '8',
    privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }),
  };
  const { github, owner, connection, poll } = await connected(app);
  expect((await owner.call(forges.listReachableRepositories, connection)).items).toEqual([
    { name: 'acme/shop' },
  ]);
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  await poll();
  github.review(request, 'rita');
  await poll();
  expect(github.comments).toMatchObject([
    { author: 'plumbline-app[bot]', body: expect.stringContaining('approved') },
  ]);
});

test('a webhook with a wrong or an old signature starts nothing', async () => {
  const { github, owner, connection, deliver, health } = await connected();
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  const { webhookSecret } = await owner.call(forges.renewWebhookSecret, connection);
  expect(await deliver('pull_request', 'opened', request)).toBe(401);
  expect([github.writes(), (await health()).lastDeliveryAt]).toEqual([[], null]);
  expect(await deliver('pull_request', 'opened', request, { secret: webhookSecret })).toBe(202);
  expect(github.statusOf(request).state).toBe('pending');
});

test("each of GitHub's published webhook examples is read for what it is about", () => {
  for (const [event, examples] of Object.entries(EXAMPLES)) {
    for (const example of examples) {
      const delivery = readDelivery(example);
      if (event.startsWith('pull_request'))
        expect(delivery.touched).toMatchObject({ kind: 'pull_request', number: example.pull_request.number });
      if (event === 'issues') expect(delivery.touched.number).toBe(example.issue.number);
      if (event === 'merge_group')
        expect(delivery).toMatchObject({
          touched: { kind: 'pull_request' },
          queuedCommit: example.merge_group.head_sha,
        });
      expect(delivery?.isPush ?? false).toBe(event === 'push');
    }
  }
});

test('the oldest Enterprise Server in the description has every route that is used', async () => {
  const { github } = await connected();
  const { paths } = readDescription('ghes-3.17');
  expect(
    github.routes
      .map((route) => route.split(' '))
      .filter(([method, path]) => !paths[path]?.[method.toLowerCase()]),
  ).toEqual([]);
});

test('an idle poll of 50 repositories is answered "not modified" throughout', async () => {
  const { github, owner, connection, poll } = await connected();
  github.names.push(...Array.from({ length: 49 }, (_, index) => `acme/service-${index}`));
  await owner.call(forges.updateConnection, { id: connection.id, repositories: github.names });
  github.openPullRequest(RISKY_TITLE, RISKY);
  for (let polls = 0; polls < 3; polls++) await poll();

  github.requests.length = 0;
  await poll();
  expect(github.requests.map(({ status }) => status)).toEqual(Array(100).fill(304));
});

test('a revoked token is shown, and what waited is read again before anything turns green', async () => {
  const { site, github, owner, connection, poll, health } = await connected();
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  await poll();
  const review = github.review(request, 'rita');
  github.hooks.before = (route) =>
    route.startsWith('POST') &&
    (delete github.tokens['test-token'], { status: 401, body: { message: 'Bad credentials' } });
  await poll();
  await site.pass(HOUR);
  expect(await health()).toMatchObject({ failing: true, lastError: expect.stringContaining('revoked') });
  expect((await owner.call(forges.listAllConnections, {})).items).toMatchObject([{ failing: true }]);
  expect(
    (await owner.call(listInbox, {})).items.filter(({ subjectId }) => subjectId === connection.id),
  ).toHaveLength(1);
  expect((await owner.call(forges.testConnection, connection)).passed).toBe(false);

  review.state = 'DISMISSED';
  github.hooks.before = null;
  github.tokens['new-token'] = 'plumbline';
  await owner.call(forges.updateConnection, { id: connection.id, token: 'new-token' });
  await poll();
  expect(github.statuses.map(({ state }) => state)).not.toContain('success');
  expect((await health()).failing).toBe(false);
  expect(
    (await owner.call(listInbox, {})).items.filter(({ subjectId }) => subjectId === connection.id),
  ).toEqual([]);
});

test('a missing write permission stays on show while polls succeed', async () => {
  const { github, poll, health } = await connected();
  github.hooks.before = (route) =>
    route.includes('statuses') && { status: 403, body: { message: 'Resource not accessible' } };
  github.openPullRequest(RISKY_TITLE, RISKY);
  for (let polls = 0; polls < 2; polls++) await poll();
  expect(await health()).toMatchObject({
    failing: true,
    lastError: expect.stringMatching(/does not permit POST .*statuses/),
  });
  github.hooks.before = null;
  await poll();
  expect((await health()).failing).toBe(false);
});

test('at a rate limit nothing more is asked until it ends', async () => {
  const { github, poll, health } = await connected();
  const headers = {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 60),
  };
  github.hooks.before = () => ({ status: 403, body: { message: 'API rate limit exceeded' }, headers });
  github.requests.length = 0;
  for (let polls = 0; polls < 4; polls++) await poll();
  expect(github.requests).toHaveLength(1);
  expect((await health()).lastError).toContain('rate limit');
});

test('a deleted issue is given up, and is no failure of the connection', async () => {
  const { site, github, deliver, health } = await connected();
  await deliver('issues', 'labeled', { number: 9, labels: ['plumbline'] });
  for (let hours = 0; hours < 12; hours++) await site.pass(HOUR);
  expect(github.requests.filter(({ status }) => status === 404)).toHaveLength(10);
  expect(await health()).toMatchObject({ failing: false, lastError: expect.stringContaining('issues/9') });
});

test('connecting a repository again repeats no task and no comment, and finds a merge of meanwhile', async () => {
  const { github, owner, connection, poll, tasks } = await connected();
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  await poll();
  await owner.call(forges.deleteConnection, connection);
  github.requests.length = 0;
  await poll();
  expect(github.requests).toEqual([]);
  github.merge(request, 'squash');

  await owner.call(forges.createConnection, {
    kind: 'github',
    url: github.url,
    token: 'test-token',
    repositories: ['acme/shop'],
  });
  await poll();
  expect(await tasks()).toMatchObject([{ status: 'done' }]);
  expect(github.commentsOn(request)).toHaveLength(1);
});

test("an account is one member's, and linking it gives them their pull request's task", async () => {
  const {
    site,
    github,
    owner,
    ada,
    connection: { id },
    poll,
    taskOf,
  } = await connected();
  const sam = site.member('contributor', 'Sam');
  const request = github.openPullRequest(RISKY_TITLE, RISKY, { author: 'sam' });
  await poll();
  await expect(sam.call(forges.linkAccount, { id, login: 'ada' })).rejects.toThrow('linked to Ada');
  await expect(sam.call(forges.linkAccount, { id, login: 'nobody' })).rejects.toThrow('no account nobody');
  await expect(sam.call(forges.unlinkAccount, { id, memberId: ada.id })).rejects.toThrow('Only an owner');
  await sam.call(forges.linkAccount, { id, login: 'sam' });
  await poll();
  expect((await taskOf(request)).assigneeId).toBe(sam.id);
  expect((await owner.call(forges.unlinkAccount, { id, memberId: ada.id })).accounts).toMatchObject([
    { login: 'sam' },
  ]);
});
