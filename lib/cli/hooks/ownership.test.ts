import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_CONFIG } from '@/lib/core/config';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { endTask, readActiveTask } from '@/lib/workspace/active-task';
import { requireRepository } from '@/lib/workspace/repository';
import { draftTaskFiles } from '@/lib/workspace/task-files';
import { newCheckout } from '@/test/checkout';
import { promptEvent, stopEvent, toolEvent } from '@/test/hook-events';
import { sampleSpec, sourceLines } from '@/test/packets';
import { verifyInWorktrees } from '../verification/worktrees';
import { answerEdit } from './edit';
import { readEvent } from './event';
import { answerPrompt } from './prompt';
import { answerStop } from './stop';

const read = (json) => readEvent(Buffer.from(json));
const WORK = { 'src/cart.ts': sourceLines(6) };
const THEIRS = { 'src/auth/keys.ts': sourceLines(3, 'key') };

function shop() {
  const checkout = newCheckout(undefined, {
    'src/cart.ts': sourceLines(5),
    'src/auth/keys.ts': sourceLines(2, 'key'),
    'plumbline.yaml': 'verify: {test: grep -q value5 src/cart.ts}',
  });
  const { root } = checkout;
  return {
    checkout,
    begin({ cwd = root, session = 'first' } = {}) {
      answerPrompt(read(promptEvent(cwd, 'Add a limit of 50 items to the cart', session)), DEFAULT_CONFIG);
      const repository = requireRepository(cwd);
      const task = readActiveTask(repository) ?? readActiveTask(repository, session);
      const { spec, evidence } = taskFiles(task.id);
      if (cwd === root) checkout.write({ [spec]: sampleSpec(), [evidence]: '- A1: PASS — src/cart.ts:6' });
      return task;
    },
    edit: (file, cwd = root) => answerEdit(read(toolEvent(cwd, 'Write', { file_path: file }))),
    stop: async () => (await answerStop(read(stopEvent(root))))?.reason,
    verify: async (options) => (await verifyInWorktrees({ cwd: root, conversation: 'first', ...options }))[0],
  };
}

const pathsOf = ({ change }) => change.files.map(({ path }) => path);

it('leaves a person’s earlier edit alone, also once it is committed, until the task changes it too', async () => {
  const { checkout, begin, stop, verify } = shop();
  checkout.write(THEIRS);
  begin();
  checkout.write(WORK);
  expect(await stop()).toBeUndefined();
  const before = await verify({ gatesOnly: true });
  expect(before).toMatchObject({
    tier: 'STANDARD',
    warnings: [{ message: expect.stringContaining('keys.ts') }],
  });

  // It would now be merged with the task's work, so a verdict has to cover it.
  checkout.commit('All of it');
  const after = await verify({ gatesOnly: true });
  expect(pathsOf(after)).toEqual(['src/cart.ts']);
  expect(after.change.workFingerprint).not.toBe(before.change.workFingerprint);

  checkout.write({ 'src/auth/keys.ts': sourceLines(4, 'key') });
  expect(await stop()).toMatch(/^(?![^]*undo)[^]*keys\.ts.*outside the file scope/i);
});

it('compares with upstream in a fork, and with its parent on a stacked branch', async () => {
  const { checkout, verify } = shop();
  const git = checkout.git.bind(checkout);
  git('update-ref', 'refs/remotes/origin/main', 'main');
  checkout.write(THEIRS).commit('Theirs');
  git('update-ref', 'refs/remotes/upstream/main', 'HEAD');
  checkout.write({ 'src/first.ts': sourceLines(1) }).commit('The first part');
  expect(pathsOf(await verify({ gatesOnly: true }))).toEqual(['src/first.ts']);

  git('checkout', '--quiet', '-b', 'second');
  checkout.write(WORK).commit('The second part');
  git('branch', 'backup');
  git('update-ref', 'refs/remotes/origin/second', 'HEAD');
  expect(pathsOf(await verify({ gatesOnly: true }))).toEqual(['src/cart.ts']);
});

it('leaves out what was pulled on the default branch, and keeps what was pushed', async () => {
  const { checkout, begin, verify } = shop();
  const origin = join(checkout.outside, 'origin');
  checkout.git('checkout', '--quiet', 'main');
  checkout.git('clone', '--quiet', '.', origin);
  checkout.git('remote', 'add', 'origin', origin);
  checkout.git('-C', origin, 'rm', '--quiet', 'src/auth/keys.ts');
  checkout.git('-C', origin, 'commit', '--quiet', '--message', 'Theirs');
  begin();
  checkout.write(WORK).commit('Ours');
  checkout.git('pull', '--quiet', '--rebase', 'origin', 'main');
  checkout.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  expect(pathsOf(await verify({ gatesOnly: true }))).toEqual(['src/cart.ts']);
});

it('judges a path in its own worktree, and checks the work where it is', async () => {
  const { checkout, begin, edit, stop, verify } = shop();
  begin();
  const helper = '.claude/worktrees/helper';
  checkout.git('worktree', 'add', '--quiet', helper, '-b', 'helper');
  expect(edit(checkout.path(`${helper}/src/cart.ts`))).toBeNull();
  expect(edit('src/other.ts', checkout.path(helper)).hookSpecificOutput.permissionDecision).toBe('deny');
  await expect(verify({ submit: true })).rejects.toThrow('nothing to submit');

  checkout.write({ [`${helper}/src/cart.ts`]: sourceLines(6, 'broken') });
  expect(await verify({ submit: true })).toMatchObject({ outcome: 'tests_failed' });
  checkout.write({ [`${helper}/stray.ts`]: 'x', ...WORK });
  expect(await stop()).toMatch(/helper[^]*stray\.ts is a new/);
  await expect(verify({ submit: true })).rejects.toThrow('spread over');
});

it('says nothing of a worktree that has a task of its own', async () => {
  const { checkout, begin, stop } = shop();
  begin();
  checkout.git('worktree', 'add', '--quiet', '.claude/worktrees/other', '-b', 'other');
  begin({ cwd: checkout.path('.claude/worktrees/other'), session: 'second' });
  checkout.write({ '.claude/worktrees/other/stray.ts': 'x', ...WORK });
  expect(await stop()).toBeUndefined();
});

it('lets the agent pause while work runs in the background', async () => {
  const { checkout, begin } = shop();
  begin();
  checkout.write({ 'stray.ts': 'x' });
  const event = {
    ...JSON.parse(stopEvent(checkout.root)),
    background_tasks: [{ id: 'a', status: 'running' }],
  };
  expect(await answerStop(read(JSON.stringify(event)))).toBeNull();
});

it('drafts a blank scope and the citations from the diff, and leaves the verdict to the author', async () => {
  const { checkout, verify } = shop();
  answerPrompt(read(promptEvent(checkout.root, 'Hash passwords with argon2')), DEFAULT_CONFIG);
  const [spec, evidence] = draftTaskFiles(checkout.root, readActiveTask(requireRepository(checkout.root)));
  checkout.write(THEIRS);
  const { gates, drafted } = await verify({ gatesOnly: true });
  expect(drafted).toEqual([spec, evidence]);
  expect(readFileSync(checkout.path(evidence), 'utf8')).toContain('- A1: TODO — src/auth/keys.ts:3');
  expect(gates.map(({ passed }) => passed)).toEqual([true, false, true]);
});

it('keeps unrelated work out of the task that it interrupted', async () => {
  const { checkout, begin, stop, verify } = shop();
  const { id } = begin();
  checkout.write(WORK);
  answerPrompt(read(promptEvent(checkout.root, 'Unrelated: add a tooltip to the footer')), DEFAULT_CONFIG);
  checkout.write({ 'src/footer.ts': sourceLines(1) });
  const unrelated = await verify({ gatesOnly: true });
  expect(pathsOf(unrelated)).toEqual(['src/footer.ts']);

  endTask(requireRepository(checkout.root), unrelated.taskId);
  expect((await verify({ gatesOnly: true })).taskId).toBe(id);
  expect(await stop()).toBeUndefined();
});
