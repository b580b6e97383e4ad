import { expect, test } from 'vitest';
import { decideModelQuestion, modelReport } from '@/lib/contracts/model/proposals';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { MINUTE } from '@/lib/core/time';
import { asks } from '@/test/model';
import { teamWithModel } from '@/test/model-team';
import { SMALL_REQUEST } from '@/test/stories';

async function readStory(reply) {
  const team = await teamWithModel({ jobs: ['analyst'] });
  team.model.replies.analyst = reply;
  const created = await team.owner.call(createStory, { text: SMALL_REQUEST });
  await team.pass(0);
  const [proposal] = await team.proposals(created.id);
  return { ...team, created, proposal, story: () => team.owner.call(getStory, { id: created.id }) };
}

test('its questions change nothing until a person keeps one, and each is decided once', async () => {
  const { owner, created, proposal, story } = await readStory(asks('Do old posts keep it?', 'Is it blue?'));
  expect(await story()).toMatchObject({ score: created.score, questions: created.questions });

  const decide = (index, keep) => owner.call(decideModelQuestion, { id: proposal.id, index, keep });
  const { questionId } = await decide(0, true);
  await decide(1, false);
  await expect(decide(0, true)).rejects.toThrow('already kept');
  await expect(decide(2, true)).rejects.toMatchObject({ status: 404 });

  expect((await story()).questions.filter(({ kind }) => kind === 'added')).toMatchObject([
    { id: questionId, text: 'Do old posts keep it?', options: [{ label: 'Yes' }, { label: 'No' }] },
  ]);
  expect((await owner.call(modelReport, {})).questionsKept.model).toEqual({ count: 1, of: 2 });
});

test('a quote must be in the request', async () => {
  const { proposal } = await readStory(({ openQuestions: [first, second] }) => ({
    questions: [],
    settled: [
      { questionId: first.id, quote: 'their  profile\npicture' },
      { questionId: second.id, quote: 'within 30 days' },
      { questionId: 'invented', quote: 'a member' },
    ],
  }));
  expect(proposal.said.settled).toEqual([{ key: expect.any(String), quote: 'their profile picture' }]);
});

test('it follows up once on a run of answers, with at most two new questions', async () => {
  const { owner, model, created, pass, proposals } = await readStory(asks('First?'));
  model.replies.analyst = asks('First?', 'Second?', 'Third?', 'Fourth?');
  for (const { id } of created.questions.slice(0, 2)) {
    await owner.call(answerQuestion, {
      id,
      text: 'The picture is erased after 30 days and the member sees their initials',
    });
    await pass(1000);
  }
  await pass(MINUTE);

  expect(model.requests.map(({ input }) => input.answers.length)).toEqual([0, 2]);
  expect((await proposals(created.id))[0].said.questions.map(({ text }) => text)).toEqual([
    'Second?',
    'Third?',
  ]);
});
