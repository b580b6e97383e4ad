import { expect, test } from 'vitest';
import { createPlan, getPlan } from '@/lib/contracts/approvals/plans';
import { RETENTION, setUp, THREE } from '@/test/conflicts';
import { ALLOW_LOOPBACK } from '@/test/model';
import { connect, teamWithModel } from '@/test/model-team';
import { hard } from '@/test/plans';

test('advice on a conflict names only real options and constraints, and changes nothing', async () => {
  const { owner, answer, conflict, pass } = await setUp(THREE, { environment: ALLOW_LOOPBACK });
  const { model, proposals } = await connect(owner, { jobs: ['conflicts'] });
  model.replies.conflict = ({ options, constraints }) => ({
    same: [[options[0].id, 'invented']],
    breaks: [options.find(({ label }) => label === 'immediately').id, 'invented'].map((optionId) => ({
      optionId,
      constraintId: constraints[0].id,
      reason: 'It keeps nothing.',
    })),
    compromise: { label: 'Hidden at once, erased after 10 days', reason: 'It serves both.' },
  });
  await answer(RETENTION);
  const before = await conflict();
  await pass(0);

  expect(await conflict()).toEqual(before);
  expect((await proposals(before.id)).map(({ said }) => said)).toEqual([
    {
      kind: 'conflict',
      same: [],
      breaks: [{ label: 'immediately', statement: 'at least 7 days', reason: 'It keeps nothing.' }],
      compromise: { label: 'Hidden at once, erased after 10 days', reason: 'It serves both.' },
    },
  ]);
  expect(JSON.stringify(model.requests[0].input)).not.toMatch(/lena|pia/);
});

test('the model’s reviews of a plan neither approve nor block it', async () => {
  const { owner, model, pass, proposals } = await teamWithModel();
  const concern = { stepKey: 'drop', issue: 'No backup.', risk: 'Data is lost.', suggestion: 'Take one.' };
  model.replies['plan-review'] = {
    reviews: [
      { ...concern, domain: 'security', verdict: 'BLOCK' },
      { ...concern, domain: 'testing', verdict: 'APPROVE' },
      { ...concern, domain: 'ux', verdict: 'BLOCK' },
    ],
  };
  const { id } = await owner.call(createPlan, { title: 'Move invoices', steps: [hard('drop')] });
  await pass(0);

  const [{ said, current }] = await proposals(id);
  expect([current, said.reviews.map(({ domain }) => domain)]).toEqual([true, ['security', 'testing']]);
  expect(await owner.call(getPlan, { id })).toMatchObject({ status: 'in_review', reviews: [] });
});
