import { describe, expect, it } from 'vitest';
import {
  listHoldersAnswers,
  makeAnswerConstraint,
  withdrawAnswerConstraint,
} from '@/lib/contracts/conflicts/constraints';
import { liftConstraint } from '@/lib/contracts/conflicts/resolution';
import { removeStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import { answerQuestion, removeAnswers } from '@/lib/contracts/stories/questions';
import { DAY } from '@/lib/core/time';
import { names, setUp, THREE } from '@/test/conflicts';

/** Legal has answered in words that bind nobody by themselves. */
async function answered(isConstraint = false) {
  const scene = await setUp(THREE);
  const question = { id: scene.questionId };
  await scene.lena.call(answerQuestion, { ...question, text: '10 years', isConstraint });
  const listed = async () => (await scene.pia.call(listHoldersAnswers, { id: scene.id })).items;
  return { ...scene, question, listed };
}

describe('a constraint that is made before anyone disagrees', () => {
  it.each(['with', 'after'])('binds a later vote when it is made %s the answer', async (when) => {
    const { lena, question, listed, all, answer, cast, pass, conflict } = await answered(when === 'with');
    if (when === 'after') await lena.call(makeAnswerConstraint, question);
    expect(await listed()).toMatchObject([{ statement: '10 years', isConstraint: true, isCallers: false }]);
    expect(await all()).toEqual([]);

    await answer({ pia: '1 year', tom: '1 year' });
    await cast({ pia: '1 year', tom: '1 year' });
    await pass(2 * DAY);
    expect(await conflict()).toMatchObject({
      decision: null,
      escalation: { cause: 'uncleared' },
      constraints: [{ statement: '10 years', lifting: null }],
    });
  });

  it('follows a changed answer until it is withdrawn', async () => {
    const { lena, question, listed, answer, conflict } = await answered(true);
    await answer({ lena: 'Ten years' });
    expect(await listed()).toMatchObject([{ statement: 'Ten years', isConstraint: true }]);
    await lena.call(withdrawAnswerConstraint, question);
    await answer({ pia: '1 year' });
    expect((await conflict()).constraints).toEqual([]);
  });

  it('turns an open "same or different" into a conflict', async () => {
    const { lena, question, answer, checks, conflict } = await answered();
    await answer({ pia: 'Until the customer asks us to erase it' });
    expect(await checks()).toHaveLength(1);
    expect(await lena.call(makeAnswerConstraint, question)).toEqual({ conflictId: (await conflict()).id });
    expect(await checks()).toEqual([]);
  });

  it('is not got round by removing it or its holder', async () => {
    const { id, pia, owner, lena, listed, question, member } = await answered(true);
    await expect(member('maintainer').call(removeAnswers, question)).rejects.toThrow(/only an owner/);
    await expect(pia.call(removeStakeholder, { id, personId: lena.id })).rejects.toThrow(/only an owner/);
    await owner.call(removeStakeholder, { id, personId: lena.id });
    expect(await listed()).toEqual([]);
  });
});

it('refuses a constraint without a veto, without a side, and once it is overruled or decided', async () => {
  const { pia, lena, owner, question, answer, conflict, cast } = await answered();
  const insist = (person, text) => person.call(answerQuestion, { ...question, text, isConstraint: true });
  await expect(insist(pia, '10 years')).rejects.toMatchObject({ status: 403 });
  await expect(insist(lena, "I don't know")).rejects.toThrow(/takes a side/);

  await answer({ pia: '1 year' });
  await insist(lena, '10 years');
  const { id, constraints } = await conflict();
  expect(names(constraints.map(({ holder }) => holder))).toEqual(['lena']);
  await expect(lena.call(withdrawAnswerConstraint, question)).rejects.toThrow(
    /Withdraw your constraint there/,
  );

  await owner.call(liftConstraint, { id, holderId: lena.id, reason: 'It does not apply here.' });
  await expect(insist(lena, '10 years')).rejects.toThrow(/overruled/);
  await cast({ pia: '1 year', tom: '1 year', lena: '10 years' });
  await expect(lena.call(makeAnswerConstraint, question)).rejects.toThrow(/decided/);
});
