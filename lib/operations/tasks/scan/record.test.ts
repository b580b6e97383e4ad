import { rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { recordHistory } from '@/lib/cli/history/record';
import { listInbox } from '@/lib/contracts/activity';
import { getTaskOutcomes, dismissFollowUp } from '@/lib/contracts/history';
import { recordCommits } from '@/lib/contracts/tasks/scan';
import { createTask, getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { reportMerge } from '@/lib/contracts/tasks/progress';
import { after, DAY } from '@/lib/core/time';
import { readHistory } from '@/lib/workspace/history/log';
import { requireRepository } from '@/lib/workspace/repository';
import { newInstallation } from '@/test/installation';
import { TestRepository } from '@/test/repository';

vi.mock('@/lib/cli/progress', () => ({ progressBar: () => () => {} }));

function setUp(start = new Date().toISOString()) {
  const dev = newInstallation({}, start).member('maintainer');
  const repository = new TestRepository({ 'README.md': 'Shop\n' });
  onTestFinished(() => repository.remove());
  repository.git('remote', 'add', 'origin', '/srv/shop.git');
  let edits = 0;
  const change = (message) => repository.write({ [`src/${edits++}.ts`]: 'code\n' }).commit(message);
  const begin = (text = 'Add a CSV export') =>
    dev.call(createTask, { text, repository: 'shop', branch: 'work' });

  async function scan() {
    const checkout = requireRepository(repository.root);
    const result = await recordHistory(checkout, await readHistory(checkout), 10, dev.call);
    return { ...result, tasks: (await dev.call(listTasks, {})).items };
  }
  return { dev, repository, git: repository.git.bind(repository), change, begin, scan };
}

test.each([
  ['a merge commit', [['merge', '--no-ff', '--no-edit', 'work']]],
  ['a fast-forward', [['merge', '--ff-only', 'work']]],
  [
    'a squash',
    [
      ['merge', '--squash', 'work'],
      ['commit', '--no-edit'],
    ],
  ],
])('%s completes the branch’s task, and its revert reaches it', async (_, commands) => {
  const { dev, git, change, begin, scan } = setUp();
  const { id } = await begin();
  change('Add the export');
  expect(await scan()).toMatchObject({ attached: 1, completed: 0 });
  change('Add a header');
  git('checkout', 'main');
  for (const command of commands) git(...command);
  git('branch', '-D', 'work');
  expect(await scan()).toMatchObject({ completed: 1, tasks: { length: 2 } });

  git('revert', '--no-edit', '-m', '1', 'HEAD');
  expect(await scan()).toMatchObject({ reverted: 1, tasks: { length: 2 } });
  git('revert', '--no-edit', 'HEAD');
  expect(await scan()).toMatchObject({ reverted: 0, tasks: { length: 2 } });
  expect((await dev.call(getTask, { id })).regressedAt).not.toBeNull();
});

test('a branch that reaches main by way of a release branch is still known', async () => {
  const { repository, git, change, begin, scan } = setUp();
  await begin();
  change('Add the export');
  git('checkout', '-b', 'release', 'main');
  git('merge', '--no-ff', '--no-edit', 'work');
  git('checkout', 'main');
  git('merge', '--no-ff', '--no-edit', 'release');
  rmSync(repository.path('.git/logs'), { recursive: true });
  expect(await scan()).toMatchObject({ attached: 1, completed: 1, tasks: { length: 2 } });
});

test('an old merge of a branch with the same name completes nothing', async () => {
  const { git, change, begin, scan } = setUp(after(new Date().toISOString(), DAY));
  change('Old work');
  git('checkout', 'main');
  git('merge', '--no-ff', '--no-edit', 'work');
  await begin();
  expect(await scan()).toMatchObject({ attached: 0, completed: 0, tasks: { length: 3 } });
});

test('work that was undone on its own branch is no regression', async () => {
  const { git, change, begin, scan } = setUp();
  await begin();
  change('Try one way');
  git('revert', '--no-edit', 'HEAD');
  change('Try another');
  git('checkout', 'main');
  git('merge', '--no-ff', '--no-edit', 'work');
  expect(await scan()).toMatchObject({ completed: 1, reverted: 0 });
});

test('a commit on the default branch finds its task by id or ticket key', async () => {
  const { dev, git, change, scan } = setUp();
  const { id } = await dev.call(createTask, { text: 'Add a CSV export' });
  await dev.call(createTask, { text: 'PAY-7 Add a refund button' });
  git('checkout', 'main');
  change(`Add the export\n\nTask: ${id}`);
  change('PAY-7: add the button');
  expect(await scan()).toMatchObject({ attached: 2, completed: 2, tasks: { length: 3 } });
});

test('reads renames, binary files, odd names and empty commits, and bothers nobody', async () => {
  const { dev, repository, git, scan } = setUp();
  git('checkout', 'main');
  repository
    .write({ 'a\tb "ü".ts': 'one\ntwo\n', 'logo.png': new Uint8Array([0, 1, 2]) })
    .commit('Odd names');
  git('mv', 'README.md', 'GUIDE.md');
  repository.commit('Rename the guide').commit('do the thing');
  git('commit', '--allow-empty', '--allow-empty-message', '-m', '');

  const { tasks } = await scan();
  const [untitled, empty, renamed, odd] = await Promise.all(tasks.map(({ id }) => dev.call(getTask, { id })));
  expect([untitled.text, empty.paths, renamed.paths, odd.paths]).toEqual([
    '(no message)',
    [],
    ['README.md', 'GUIDE.md'],
    ['a\tb "ü".ts', 'logo.png'],
  ]);
  expect((await scan()).tasks).toHaveLength(5);
  expect((await dev.call(listInbox, {})).items).toEqual([]);
});

const LONG_AGO = '--date=2020-01-01T00:00:00Z';
const regressedIn = (tasks) =>
  tasks
    .filter(({ regressedAt }) => regressedAt)
    .map(({ text }) => text)
    .sort();

test('a revert of a pull request on a shared branch reaches all of its commits', async () => {
  const { git, change, scan } = setUp();
  const merge = (branch, into, message) => {
    git('checkout', into);
    git('merge', '--no-ff', '-m', message, branch);
  };
  git('checkout', '-b', 'dev');
  for (const release of [1, 2, 3]) {
    git('checkout', 'dev');
    change(`Prepare release ${release}`);
    if (release === 2) {
      git('revert', '--no-edit', 'HEAD');
      git('checkout', '-b', 'login');
      change('Lower the address').write({ 'src/more.ts': 'more\n' }).commit('Trim the address');
      merge('login', 'dev', 'Merge pull request #4 from ann/login');
      git('revert', '--no-edit', '-m', '1', 'HEAD');
    }
    merge('dev', 'main', "Merge branch 'dev'");
  }
  expect(regressedIn((await scan()).tasks)).toEqual([
    'Lower the address',
    'Prepare release 2',
    'Trim the address',
  ]);
});

test('a squash that repeats a revert from inside its branch is no regression', async () => {
  const { repository, git, change, begin, scan } = setUp();
  const { id } = await begin();
  const tried = change('Try one way').git('rev-parse', 'HEAD');
  await scan();
  git('checkout', 'main');
  repository.write({ 'src/export.ts': 'code\n' });
  repository.commit(
    `Add the export for ${id} (#7)\n\n* Try one way\n\n* Revert "Try one way"\n\nThis reverts commit ${tried}.`,
  );
  const { completed, tasks } = await scan();
  expect([completed, regressedIn(tasks)]).toEqual([1, []]);
});

test.each(['the reflog', 'the branch', 'an earlier scan', 'the reported merge'])(
  'a pull request that was rebased and merged stays one task, known from %s',
  async (sign) => {
    const { dev, repository, git, change, begin, scan } = setUp();
    const { id } = await begin();
    for (const part of ['header', 'rows', 'footer'])
      change(`Add the ${part}`).git('commit', '--amend', '--no-edit', LONG_AGO);
    if (sign === 'an earlier scan') await scan();

    // As a forge does it: new hashes in one second, and nothing in this checkout's reflog.
    git('checkout', 'main');
    let tip = git('rev-parse', 'main');
    for (const sha of git('rev-list', '--reverse', 'main..work').split('\n')) {
      const copy = git('cat-file', 'commit', sha)
        .replace(/^parent .*/m, `parent ${tip}`)
        .replace(
          /^committer .*/m,
          `committer Forge <forge@example.com> ${Date.parse((await dev.call(getTask, { id })).createdAt.slice(0, 19) + 'Z') / 1000} +0000`,
        );
      tip = repository.write({ '../copy': `${copy}\n` }).git('hash-object', '-t', 'commit', '-w', '../copy');
    }
    git('merge', '--ff-only', tip);
    if (sign !== 'the branch') git('branch', '-D', 'work');
    if (sign !== 'the reflog') rmSync(repository.path('.git/logs'), { recursive: true });
    if (sign === 'the reported merge') await dev.call(reportMerge, { id, commit: tip });

    const { tasks } = await scan();
    expect(tasks.map(({ text, status }) => [text, status]).sort()).toEqual([
      ['Add a CSV export', 'done'],
      ['Start', 'done'],
    ]);
    expect((await dev.call(getTaskOutcomes, { id })).changes).toHaveLength(3);
  },
);

test('one cherry-picked commit does not complete its task', async () => {
  const { git, change, begin, scan } = setUp();
  await begin();
  change('Add the header').git('commit', '--amend', '--no-edit', LONG_AGO);
  change('Add the rows');
  await scan();
  git('checkout', 'main');
  git('cherry-pick', '-x', 'work~');
  expect(await scan()).toMatchObject({ added: 0, attached: 1, completed: 0 });
});

test('a scan after a rebase adds no task, and keeps a dismissal; a later scan finds later fixes', async () => {
  const { dev, repository, git, scan } = setUp();
  git('checkout', 'main');
  repository.write({ 'src/sum.ts': 'one\ntwo\n' }).commit('Add the sum');
  repository.write({ 'src/sum.ts': 'ONE\ntwo\n' }).commit('Fix the first term');
  const { followUps, tasks } = await scan();
  const { id } = tasks.find(({ text }) => text === 'Add the sum');
  const hints = async () =>
    (await dev.call(getTaskOutcomes, { id })).changes.flatMap((change) => change.followUps);
  expect(followUps).toBe(1);
  await dev.call(dismissFollowUp, { id: (await hints())[0].id });

  git('rebase', '--signoff', 'HEAD~2');
  repository.write({ 'src/sum.ts': 'ONE\nTWO\n' }).commit('Fix the second term');
  expect(await scan()).toMatchObject({ added: 1, tasks: { length: 4 } });
  expect((await hints()).map(({ subject, dismissedBy }) => [subject, dismissedBy !== null])).toEqual([
    ['Fix the first term', true],
    ['Fix the second term', false],
  ]);
  expect(await scan()).toMatchObject({ added: 0, attached: 0, followUps: 0 });
});

test('commits that were recorded without outcomes get them from the next scan', async () => {
  const { dev, repository, git, scan } = setUp();
  git('checkout', 'main');
  repository.write({ 'src/sum.ts': 'one\n' }).commit('Add the sum');
  repository.write({ 'src/sum.ts': 'ONE\n' }).commit('Fix the sum');
  const commits = (await readHistory(requireRepository(repository.root))).map((commit) => ({
    ...commit,
    paths: ['src/sum.ts'],
    files: 1,
    lines: 1,
  }));
  await dev.call(recordCommits, { repository: 'shop', commits });

  const { added, followUps, tasks } = await scan();
  expect([added, followUps]).toEqual([0, 1]);
  expect((await dev.call(getTaskOutcomes, { id: tasks[1].id })).changes).toMatchObject([{ traced: true }]);
});

test('the changed lines decide the tier, and none of them is sent', async () => {
  const { dev, repository, git } = setUp();
  git('checkout', 'main');
  const view = (guard) => `${guard}def show(request):\n    return render(request, secret_page)\n`;
  repository.write({ 'shop/pages.py': view('@login_required\n') }).commit('Add a page');
  repository.write({ 'shop/pages.py': view('') }).commit('Simplify the code');
  const checkout = requireRepository(repository.root);
  let sent = '';
  await recordHistory(checkout, await readHistory(checkout), 10, (contract, input) => {
    sent += JSON.stringify(input);
    return dev.call(contract, input);
  });
  expect((await dev.call(listTasks, {})).items[0]).toMatchObject({
    text: 'Simplify the code',
    tier: 'STRICT',
  });
  expect(sent).not.toMatch(/login_required|secret_page|test@example/);
});
