import { expect, test } from 'vitest';
import { rateTask } from '@/lib/contracts/learning/ratings';
import { listRatedTasks, modelReport } from '@/lib/contracts/model/proposals';
import { overrideTier } from '@/lib/contracts/tasks/overrides';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { connected } from '@/test/github/connected';
import { says, UNSURE } from '@/test/model';
import { connect, teamWithModel } from '@/test/model-team';

test('the rules answer first, and the model’s raise follows', async () => {
  const { owner, model, pass } = await teamWithModel();
  model.replies.tier = says('STRICT');
  const { id, tier } = await owner.call(createTask, { text: UNSURE });
  expect([tier, model.requests]).toEqual(['STANDARD', []]);
  await pass(0);
  expect(await owner.call(getTask, { id })).toMatchObject({ tier: 'STRICT', verdict: { tier: 'STANDARD' } });
});

test('a lowered tier runs as STANDARD until a person confirms it', async () => {
  const { model, task } = await teamWithModel();
  model.replies.tier = says('EXEMPT');
  expect(await task()).toMatchObject({
    tier: 'EXEMPT',
    requiresConfirmation: true,
    brief: { tier: 'STANDARD' },
  });
});

test('on a pull request it only raises', async () => {
  const { model, task, proposals } = await teamWithModel();
  model.replies.tier = says('LIGHT');
  const { id, tier } = await task({ repository: 'acme/shop', pullRequest: 7 });
  expect(tier).toBe('STANDARD');
  expect((await proposals(id))[0].said.notFollowed).toContain('only raises');
});

test('it reads the diff of a forge’s pull request at each push, and its raise holds the merge', async () => {
  const { owner, github, poll } = await connected();
  const { model } = await connect(owner);
  const request = github.openPullRequest(UNSURE, { 'src/links.ts': 'export const uses = 1;\n' });
  await poll();
  expect(github.statusOf(request).state).toBe('success');

  model.replies.tier = ({ diff }) => says(diff.includes('+export const uses = 2;') ? 'STRICT' : 'STANDARD');
  github.push(request, 'Twice', { 'src/links.ts': 'export const uses = 2;\n' });
  await poll();
  expect([request.labels, github.statusOf(request).state]).toEqual([['tier: STRICT'], 'pending']);
});

test('it is not asked when the rules are sure, or about a prompt from the hook', async () => {
  const { model, task } = await teamWithModel();
  expect((await task({ text: 'Add a migration that drops the orders table' })).confidence).toBeGreaterThan(
    0.9,
  );
  await task({ conversation: 'one' });
  expect(model.requests).toEqual([]);
});

test('what a person chose while the model was reading stands', async () => {
  const { owner, model, task } = await teamWithModel();
  model.replies.tier = async () => {
    await owner.call(overrideTier, { id: 'T-1', tier: 'LIGHT', reason: 'Only a label' });
    return says('STRICT');
  };
  expect((await task()).tier).toBe('LIGHT');
});

test('the report holds rules and model against the same ratings', async () => {
  const { owner, model, task } = await teamWithModel();
  model.replies.tier = says('STRICT');
  const [first, second] = [await task(), await task()];
  model.replies.tier = says('LIGHT', true);
  const third = await task({ text: `${UNSURE}!` });
  await task({ text: `${UNSURE}?` });
  for (const { id } of [first, second]) await owner.call(rateTask, { id, rating: 'right' });
  await owner.call(rateTask, { id: third.id, rating: 'right' });

  expect(await owner.call(modelReport, {})).toMatchObject({
    tiersRight: { rules: { count: 1, of: 3 }, model: { count: 2, of: 3 }, together: { count: 3, of: 3 } },
    jobs: [{ job: 'tier', calls: 4, failures: 0, tokens: 300 }],
  });
  expect((await owner.call(listRatedTasks, {})).items.map(({ tier }) => tier)).toEqual([
    'STANDARD',
    'STRICT',
    'STRICT',
  ]);
});
