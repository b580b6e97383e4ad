import { expect, test } from 'vitest';
import { createPlan, getPlan } from '@/lib/contracts/approvals/plans';
import { listAnswerChecks } from '@/lib/contracts/conflicts/answer-checks';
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
      breaks: [
        {
          optionId: expect.any(String),
          label: 'immediately',
          statement: 'at least 7 days',
          reason: 'It keeps nothing.',
        },
      ],
      compromise: { label: 'Hidden at once, erased after 10 days', reason: 'It serves both.' },
    },
  ]);
  expect(JSON.stringify(model.requests[0].input)).not.toMatch(/lena|pia/);
});

test('its hint on two answers leaves it to their author to say what they mean', async () => {
  const { owner, answer, id, pass } = await setUp(
    {},
    { environment: ALLOW_LOOPBACK, question: 'What does the customer see?' },
  );
  const { model, proposals } = await connect(owner, { jobs: ['conflicts'] });
  model.replies.comparison = { same: true, reason: 'Both say goodbye.' };
  await answer({ pia: 'A farewell page that thanks them', tom: 'A goodbye screen with our gratitude' });
  await pass(0);

  const [check] = (await owner.call(listAnswerChecks, { id })).items;
  expect(await proposals(id)).toMatchObject([{ subjectId: check.id, current: true, said: { same: true } }]);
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
