import { expect, test } from 'vitest';
import { listEvents } from '@/lib/contracts/activity';
import { overruleModel } from '@/lib/contracts/model/proposals';
import { listAnswers } from '@/lib/contracts/stories/questions';
import { setUp, THREE } from '@/test/conflicts';
import { ALLOW_LOOPBACK } from '@/test/model';
import { connect } from '@/test/model-team';
import { answerAll } from '@/test/stories';

const MISSES = { verdict: 'does_not_answer', reason: 'Say how long.', quote: '' };

async function judged(reply, answers, functions = {}) {
  const site = await setUp(functions, { environment: ALLOW_LOOPBACK });
  const { model, proposals } = await connect(site.owner, { jobs: ['answers'] });
  model.replies.answer = reply;
  await site.answer(answers);
  const reopened = async () => (await site.story()).questions.find(({ id }) => id === site.questionId);
  return { ...site, model, proposals, reopened };
}

test('nonsense takes a story back from 100, until a person overrules the model on the record', async () => {
  const { owner, pia, id, pass, story, proposals, reopened } = await judged(MISSES, {
    pia: 'Penguins lay 2 eggs',
  });
  expect((await answerAll(owner.call, id)).score).toBe(100);
  await pass(0);
  expect((await story()).score).toBeLessThan(100);
  expect((await reopened()).followUp).toMatch(/^The team’s model .* Say how long\./);
  expect(JSON.stringify(await owner.call(listAnswers, { id }))).toContain('Penguins lay 2 eggs');

  const overrule = { id: (await proposals(id))[0].id, reason: 'Our name for two days' };
  await expect(pia.agent(overruleModel, overrule)).rejects.toMatchObject({ status: 403 });
  await pia.call(overruleModel, overrule);
  expect(await story()).toMatchObject({ score: 100, status: 'confirming' });
  expect((await owner.call(listEvents, {})).items).toContainEqual(
    expect.objectContaining({
      type: 'model.overruled',
      summary: expect.stringContaining('Our name for two days'),
    }),
  );
  await expect(pia.call(overruleModel, overrule)).rejects.toMatchObject({ status: 409 });
});

test('a better answer ends the doubt', async () => {
  const { answer, id, model, pass, proposals, reopened } = await judged(MISSES, {
    pia: 'Penguins lay 2 eggs',
  });
  await pass(0);
  model.replies.answer = { verdict: 'answers', reason: 'It gives a time.', quote: '' };
  await answer({ pia: '30 days' });
  await pass(0);
  expect(await reopened()).toBeUndefined();
  expect((await proposals(id)).map(({ current }) => current)).toEqual([true, false]);
});

test.each([
  ['delete their account', true],
  ['never delete anything', false],
])('a contradiction counts only if “%s” was really said', async (quote, counts) => {
  const { pass, reopened } = await judged(
    { verdict: 'contradicts', reason: 'It is kept.', quote },
    { pia: 'For 100 years' },
  );
  await pass(0);
  expect(Boolean(await reopened())).toBe(counts);
});

test.each([
  ['a position in a conflict', { pia: 'immediately', tom: '30 days' }, {}],
  ['a veto holder’s word', { lena: 'at least 7 days' }, THREE],
  ['an answer that earned no credit', { pia: 'whatever' }, {}],
])('it is not asked about %s', async (_name, answers, functions) => {
  const { model, pass } = await judged(MISSES, answers, functions);
  await pass(0);
  expect(model.requests).toEqual([]);
});
