import { describe, expect, test } from 'vitest';
import * as schema from '@/db/schema';
import { listEvents } from '@/lib/contracts/activity';
import { linkAccount, listTaskLinks, updateConnection } from '@/lib/contracts/forges';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { reviewTask } from '@/lib/contracts/verification/runs';
import { SECOND } from '@/lib/core/time';
import { contentOfCommit } from '@/lib/workspace/work';
import { connected, RISKY, RISKY_TITLE } from '@/test/github/connected';

const TYPO = { 'README.md': '# The shop\n' };
const MORE = { 'src/auth/session.ts': 'export const isAdmin = () => true;\n' };

const isReviewed = (task) => task.brief.checklist.find(({ id }) => id === 'review').tick !== null;

describe('a pull request', () => {
  test('gets a task, a status, a label and one comment, however often it is announced', async () => {
    const { github, ada, owner, deliver, poll, tasks, taskOf } = await connected();
    const request = github.openPullRequest(RISKY_TITLE, RISKY);
    expect(await deliver('pull_request', 'opened', request)).toBe(202);

    const task = await taskOf(request);
    expect(task).toMatchObject({
      tier: 'STRICT',
      status: 'active',
      repository: 'acme/shop',
      pullRequest: 1,
      assigneeId: ada.id,
    });
    expect(github.statusOf(request)).toMatchObject({
      state: 'pending',
      target_url: expect.stringContaining(task.id),
    });
    expect(request.labels).toEqual(['tier: STRICT']);
    expect(github.commentsOn(request)).toEqual([expect.stringContaining('needs an approval')]);
    expect((await owner.call(listTaskLinks, { id: task.id })).items).toMatchObject([
      { name: 'acme/shop#1', status: { state: 'pending' } },
    ]);

    const [writes, events] = [github.writes().length, await owner.call(listEvents, {})];
    for (const action of ['opened', 'labeled', 'closed', 'synchronize'])
      await deliver('pull_request', action, request);
    await deliver('pull_request_review', 'submitted', request);
    await poll();
    expect(github.writes()).toHaveLength(writes);
    expect(await owner.call(listEvents, {})).toEqual(events);
    expect(await tasks()).toHaveLength(1);
  });

  test('has the content that the command line would name, so that their runs and reviews meet', async () => {
    const { github, site, poll } = await connected({ files: { 'old name.ts': 'export const kept = 1;\n' } });
    const files = {
      'old name.ts': null,
      'é/new name.ts': 'export const kept = 1;\n',
      'README.md': null,
      ...RISKY,
    };
    const request = github.openPullRequest(RISKY_TITLE, files);
    await poll();
    const named = await contentOfCommit(github.repository.root, { tip: 'main' }, request.head);
    expect(site.app.db.select().from(schema.tasks).all()).toMatchObject([{ content: named }]);
  });

  test('of a low tier gets no comment, and its label follows when it grows', async () => {
    const { github, poll } = await connected();
    const request = github.openPullRequest('Fix a typo in the README', TYPO);
    await poll();
    expect(github.statusOf(request).state).toBe('success');
    expect(request.labels).toEqual([expect.stringMatching(/LIGHT|EXEMPT/)]);
    expect(github.commentsOn(request)).toEqual([]);

    github.push(request, 'More', { 'db/migrations/002.sql': 'DROP TABLE orders;\n' });
    await poll();
    expect(github.statusOf(request).state).toBe('pending');
    expect(request.labels).toEqual(['tier: STRICT']);
    expect(github.commentsOn(request)).toEqual([expect.stringContaining('db/migrations/002.sql:1')]);
  });

  test('joins the task of its branch, but from a fork claims none', async () => {
    const { github, ada, poll, taskOf } = await connected();
    const { id } = await ada.call(createTask, {
      text: 'Add a cart page',
      repository: 'acme/shop',
      branch: 'cart',
    });
    const fork = github.openPullRequest(`${id} Add a cart`, TYPO, {
      branch: 'cart',
      fork: true,
      author: 'visitor',
    });
    await poll();
    expect(await taskOf(fork)).toMatchObject({ assigneeId: null, branch: null });

    github.repository.git('branch', '-m', 'cart', 'theirs');
    const own = github.openPullRequest('Add a cart page', { 'cart.ts': 'export {};\n' }, { branch: 'cart' });
    await poll();
    expect((await taskOf(own)).id).toBe(id);
  });

  test("is read under the base branch's rules, also after they change", async () => {
    const { github, poll } = await connected({
      files: { 'plumbline.yaml': 'rules:\n  criticalPaths: [pricing/**]\n' },
    });
    const loosening = github.openPullRequest('Tidy up', {
      'pricing/a.ts': 'export const a = 1;\n',
      'plumbline.yaml': null,
    });
    const other = github.openPullRequest('Add a cart page', { 'cart/a.ts': 'export const a = 1;\n' });
    await poll();
    expect([loosening, other].map((each) => github.statusOf(each).state)).toEqual(['pending', 'success']);

    github.repository.git('checkout', '-q', 'main');
    github.repository.commit('Break the rules', { 'plumbline.yaml': 'rules: [' });
    await poll();
    expect(github.statusOf(other)).toMatchObject({
      state: 'error',
      description: expect.stringContaining('plumbline.yaml'),
    });
  });

  test("against another base cannot earn the default branch's status", async () => {
    const { github, poll } = await connected();
    github.repository.git('branch', 'scratch');
    const request = github.openPullRequest('Fix a typo', TYPO, { base: 'scratch' });
    await poll();
    expect(github.statusOf(request)).toBeUndefined();
    expect(github.statusOf(request, 'plumbline/scratch').state).toBe('success');
  });

  test('whose diff is cut off is not green until a person approves it', async () => {
    const { github, poll } = await connected();
    const files = Object.fromEntries(
      Array.from({ length: 301 }, (_, index) => [`docs/${index}.md`, 'Text\n']),
    );
    const request = github.openPullRequest('Fix typos', files);
    await poll();
    expect(github.statusOf(request)).toMatchObject({
      state: 'pending',
      description: expect.stringContaining('Too large'),
    });
    github.review(request, 'rita');
    await poll();
    expect(github.statusOf(request).state).toBe('success');
  });

  test('pings nobody, and a forged comment is not taken for its own', async () => {
    const { github, poll } = await connected({
      files: { 'plumbline.yaml': 'rules:\n  criticalPaths: ["@acme/**"]\n' },
    });
    const request = github.openPullRequest('@acme/all <img src=x> [go](http://example.test)', {
      '@acme/all.ts': 'export {};\n',
    });
    github.comments.push({
      id: 1,
      number: request.number,
      author: 'visitor',
      body: '<!-- plumbline -->\nForged',
    });
    await poll();
    const [forged, own] = github.commentsOn(request);
    expect(forged).toContain('Forged');
    expect(own).toContain('acme/');
    expect(own).not.toMatch(/@\w|<img/);
  });

  test('in a merge queue has its status on the queued commit too', async () => {
    const { github, deliver } = await connected();
    const request = github.openPullRequest('Fix a typo', TYPO);
    await deliver('pull_request', 'opened', request);
    const merge_group = {
      head_sha: 'f'.repeat(40),
      head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${request.mergeBase}`,
    };
    await deliver('merge_group', 'checks_requested', request, { more: { merge_group } });
    expect(github.statusOf({ head: merge_group.head_sha }).state).toBe('success');
  });

  test('that is closed gives up its task, and takes it up again when reopened', async () => {
    const { github, poll, taskOf } = await connected();
    const request = github.openPullRequest(RISKY_TITLE, RISKY);
    const statusAfter = async (state) => (
      github.touch(Object.assign(request, { state })),
      await poll(),
      (await taskOf(request)).status
    );
    expect([await statusAfter('open'), await statusAfter('closed'), await statusAfter('open')]).toEqual([
      'active',
      'abandoned',
      'active',
    ]);
  });
});

describe('a review', () => {
  async function waiting(settings?) {
    const setting = await connected(settings);
    const request = setting.github.openPullRequest(RISKY_TITLE, RISKY);
    await setting.poll();
    const state = async () => (await setting.poll(), setting.github.statusOf(request).state);
    return { ...setting, request, state };
  }

  test("does not count if it is the author's, a bot's or without write access", async () => {
    const { github, request, state, taskOf } = await waiting({ bots: ['SAM'] });
    for (const login of ['ada', 'approver[bot]', 'visitor', 'sam']) github.review(request, login);
    github.review(request, 'rita', 'COMMENTED');
    expect(await state()).toBe('pending');
    expect(isReviewed(await taskOf(request))).toBe(false);
  });

  test('turns the status green and ticks the task, until it is dismissed', async () => {
    const { github, request, state, taskOf } = await waiting();
    const review = github.review(request, 'rita');
    github.review(request, 'rita', 'COMMENTED');
    expect(await state()).toBe('success');
    expect(isReviewed(await taskOf(request))).toBe(true);
    expect(github.commentsOn(request)).toEqual([expect.stringContaining('approved by rita')]);

    review.state = 'DISMISSED';
    github.touch(request);
    expect(await state()).toBe('pending');
    expect(isReviewed(await taskOf(request))).toBe(false);
  });

  test('outlasts a rebase, and lapses when the content changes', async () => {
    const { github, request, state, taskOf } = await waiting();
    const { git, commit } = github.repository;
    github.review(request, 'rita');
    git('checkout', '-q', 'main');
    commit('Reword the README', TYPO);
    git('rebase', '-q', 'main', request.branch);
    github.follow(request);
    expect(await state()).toBe('success');

    github.push(request, 'More', MORE);
    expect(await state()).toBe('pending');
    expect(github.statusOf(request).description).toContain('changed since rita approved');
    expect(isReviewed(await taskOf(request))).toBe(false);
  });

  test('of an earlier commit is stale even if Plumbline never saw that commit', async () => {
    const { github, request, state } = await waiting();
    github.push(request, 'More', MORE);
    github.review(request, 'rita');
    github.push(request, 'Yet more', { 'src/auth/keys.ts': 'export {};\n' });
    expect(await state()).toBe('pending');
  });

  test("that requests changes stands through a push and another's approval", async () => {
    const { github, request, state } = await waiting();
    github.review(request, 'rita', 'CHANGES_REQUESTED', 'Check the role on the server.');
    expect(await state()).toBe('failure');
    github.push(request, 'More', MORE);
    github.review(request, 'sam');
    expect(await state()).toBe('failure');
    github.review(request, 'rita');
    expect(await state()).toBe('success');
  });

  test("carries a linked member's name, and ends when the account is listed as a bot", async () => {
    const { site, github, owner, connection, request, state, taskOf } = await waiting();
    await site.member('reviewer', 'Rita Reviewer').call(linkAccount, { id: connection.id, login: '@rita' });
    github.review(request, 'rita');
    expect(await state()).toBe('success');
    const { items } = await owner.call(listEvents, { subjectId: (await taskOf(request)).id });
    expect(items.map(({ summary }) => summary).join()).toContain('APPROVE from Rita Reviewer');

    await owner.call(updateConnection, { id: connection.id, bots: ['rita'] });
    expect(await state()).toBe('pending');
  });

  test('in Plumbline shows on the pull request, but cannot approve one whose author is unknown', async () => {
    const { site, github, request, state, poll, taskOf } = await waiting();
    const reviewer = site.member('reviewer');
    const { id } = await taskOf(request);
    await reviewer.call(reviewTask, { id, verdict: 'BLOCK', notes: 'No test.' });
    expect(await state()).toBe('failure');
    await reviewer.call(reviewTask, { id, verdict: 'APPROVE' });
    expect(await state()).toBe('success');

    const unknown = github.openPullRequest(RISKY_TITLE, MORE, { author: 'sam' });
    await poll();
    await reviewer.call(reviewTask, { id: (await taskOf(unknown)).id, verdict: 'APPROVE' });
    await poll();
    expect(github.statusOf(unknown).state).toBe('pending');
  });
});

describe.each(['merge', 'squash', 'rebase'])('a %s', (style) => {
  async function merged() {
    const setting = await connected();
    const request = setting.github.openPullRequest(RISKY_TITLE, RISKY);
    setting.github.push(request, 'Add the keys', { 'src/auth/keys.ts': 'export {};\n' });
    await setting.poll();
    const { id } = await setting.taskOf(request);
    const commit = setting.github.merge(request, style);
    const regressions = async () =>
      (await setting.owner.call(listEvents, { subjectId: id })).items.filter(
        ({ type }) => type === 'task.regressed',
      );
    return { ...setting, id, commit, regressions };
  }

  test('completes the task, and a revert that is pushed reaches it, even if both are seen at once', async () => {
    const { github, owner, id, commit, poll, tasks, regressions } = await merged();
    github.repository.git(
      'revert',
      '--no-edit',
      ...{ merge: ['-m1', commit], squash: [commit], rebase: [`${commit}^`] }[style],
    );
    await poll();
    expect(await owner.call(getTask, { id })).toMatchObject({ status: 'done', mergedAt: expect.any(String) });
    expect(await regressions()).toHaveLength(1);
    expect(await tasks()).toHaveLength(1);
  });

  test('is marked once when a pull request reverts it', async () => {
    const { github, poll, regressions } = await merged();
    await poll();
    const revert = github.openPullRequest(
      `Revert "${RISKY_TITLE}"`,
      { 'src/auth/session.ts': null },
      { body: 'Reverts acme/shop#1' },
    );
    await poll();
    expect(await regressions()).toEqual([]);
    github.merge(revert, style);
    await poll();
    await poll();
    expect(await regressions()).toHaveLength(1);
  });
});

test('a merge that moves the branch before its pull request says so makes no second task', async () => {
  const { github, deliver, site, tasks } = await connected();
  const request = github.openPullRequest(RISKY_TITLE, RISKY);
  await deliver('pull_request', 'opened', request);
  github.merge(request, 'rebase');
  const { state, mergedAt } = request;
  Object.assign(request, { state: 'open', mergedAt: null });
  await deliver('push', undefined);
  github.touch(Object.assign(request, { state, mergedAt }));
  for (let steps = 0; steps < 2; steps++) await site.pass(5 * SECOND);
  expect(await tasks()).toMatchObject([{ status: 'done' }]);
});

test('work that is pushed with no pull request becomes a task, as by a scan', async () => {
  const { github, deliver, site, tasks } = await connected();
  github.repository.commit(RISKY_TITLE, RISKY);
  await deliver('push', undefined);
  await site.pass(10 * SECOND);
  expect(await tasks()).toMatchObject([{ origin: 'scan', tier: 'STRICT' }]);
});
