import { describe, expect, it } from 'vitest';
import {
  addOption,
  callMeeting,
  decideConflict,
  liftConstraint,
  makeConstraint,
  recordMeeting,
  ruleOnOption,
} from '@/lib/contracts/conflicts/resolution';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { DAY } from '@/lib/core/time';
import { labels, names, setUp, THREE } from '@/test/conflicts';

const optionOf = (conflict, label) => conflict.options.find((option) => option.label === label);

/** Legal has given the first answer, and the two others the second. */
async function opposed(constraint, answer) {
  const scene = await setUp(THREE, { question: 'What is the rule for these records?' });
  await scene.answer({ lena: constraint, pia: answer, tom: answer });
  const rule = async (allowed, label = answer) =>
    scene.lena.call(ruleOnOption, { ...(await scene.option(label)), allowed });
  return { ...scene, rule, conflictId: (await scene.conflict()).id };
}

it.each([
  [
    'It is erased for good, and is gone from backups within 30 days.',
    'It can always be undone: it is only hidden.',
  ],
  ['erased for good', 'It can always be undone'],
  ['At least 10 years', 'We do not keep it'],
  ['No more than 30 days', 'We never delete them'],
  ['Not contractors', 'Everyone'],
  ['At most 30 minutes', 'Until they sign out'],
  ['It must be kept for 10 years', '1 year'],
  ['At least 7 days, and only in the EU', '30 days'],
  ['At least 7 days', 'At most 3 days'],
])('does not let "%s" be outvoted by "%s"', async (constraint, answer) => {
  const { conflict, cast, pass } = await opposed(constraint, answer);
  const open = await conflict();
  const { id, awaits, ruledOutBy } = optionOf(open, answer);
  expect(names([...awaits, ...ruledOutBy])).toEqual(['lena']);
  expect(open.recommendation.optionId).not.toBe(id);
  if (awaits.length > 0) await cast({ pia: answer, tom: answer });
  await pass(2 * DAY);
  expect(await conflict()).toMatchObject({ status: 'escalated', decision: null });
});

describe('an option that waits for the holder', () => {
  async function outvoted() {
    const scene = await opposed('Not contractors', 'Everyone');
    await scene.cast({ pia: 'Everyone', tom: 'Everyone', lena: 'Not contractors' });
    return scene;
  }

  it('wins once they clear it, also after their silence has escalated', async () => {
    const { conflict, inbox, lena, pia, rule, pass, option, owner } = await outvoted();
    expect([(await conflict()).status, (await inbox(lena, 'review')).length]).toEqual(['open', 1]);
    await expect(
      pia.call(ruleOnOption, { ...(await option('Everyone')), allowed: true }),
    ).rejects.toMatchObject({ status: 403 });
    await pass(DAY);
    expect((await conflict()).escalation.cause).toBe('uncleared');
    const decide = async (choice) =>
      owner.call(decideConflict, { id: (await conflict()).id, ...choice, reason: 'Most want it.' });
    await expect(decide(await option('Everyone'))).rejects.toThrow(/until lena has cleared it/);
    await expect(decide({ text: 'Whoever works here' })).rejects.toThrow(/Propose it as an option/);
    expect((await rule(true)).decision).toMatchObject({ statement: 'Everyone', method: 'vote' });
    expect(await inbox(lena, 'review')).toEqual([]);
  });

  it('goes back to its voters when they rule it out', async () => {
    const { inbox, tom, rule, pass } = await outvoted();
    await pass(DAY);
    expect(await rule(false)).toMatchObject({ status: 'open', escalation: null });
    expect(await inbox(tom, 'vote')).toHaveLength(1);
  });

  it("is cleared by their own ballot, but not by another's record of a meeting", async () => {
    const { cast, conflict } = await opposed('Not contractors', 'Everyone');
    await cast({ pia: 'Everyone', tom: 'Everyone', lena: 'Everyone' });
    expect((await conflict()).decision.statement).toBe('Everyone');

    const { conflictId: id, option, pia, lena } = await opposed('Not contractors', 'Everyone');
    await pia.call(callMeeting, { id });
    const outcome = { ...(await option('Everyone')), agreedIds: [pia.id, lena.id], reason: 'We talked.' };
    await expect(pia.call(recordMeeting, outcome)).rejects.toThrow(/cleared/);
    expect((await lena.call(recordMeeting, outcome)).status).toBe('decided');
  });
});

it('lets a holder make a plain answer a constraint, and rule in what seems to break one', async () => {
  const plain = await opposed('10 years', '1 year');
  expect((await plain.conflict()).constraints).toEqual([]);
  const insisted = await plain.lena.call(makeConstraint, { id: plain.conflictId });
  expect(names(optionOf(insisted, '1 year').awaits)).toEqual(['lena']);

  const { rule, answer, conflict } = await opposed('At least 10 years', '1 year');
  expect(labels(await rule(true))).toContain('1 year');
  await answer({ lena: 'At least 20 years' });
  expect(labels(await conflict())).not.toContain('1 year');
});

it('does not let what was ruled out come back in other words', async () => {
  const { rule, pia, conflictId: id } = await opposed('CSV', 'Excel');
  await rule(false);
  await expect(pia.call(addOption, { id, label: 'xlsx' })).rejects.toThrow(/ruled out/);
  const proposed = await pia.call(addOption, { id, label: 'A spreadsheet workbook' });
  expect(names(optionOf(proposed, 'A spreadsheet workbook').awaits)).toEqual(['lena']);
});

it.each(['lena', 'owner'])('stays lifted by %s when the same answer is saved again', async (who) => {
  const scene = await opposed('At least 10 years', '1 year');
  const { conflictId: id, lena, questionId, cast, conflict } = scene;
  await scene[who].call(liftConstraint, { id, holderId: lena.id, reason: 'It does not apply here.' });
  await cast({ pia: '1 year' });
  await lena.call(answerQuestion, { id: questionId, text: 'At least ten years', reason: 'Tax law.' });
  const after = await conflict(lena);
  expect([after.constraints[0].lifting.reason, after.voters[0].hasVoted]).toEqual([
    'It does not apply here.',
    true,
  ]);
  expect(after.can.insist).toBe(who === 'lena');
});

it('resumes the vote when one of two vetoes that left no option is withdrawn', async () => {
  const { answer, conflict, sam, inbox, owner, lena } = await setUp({ lena: 'legal', sam: 'security' });
  await answer({ lena: 'at least 90 days', sam: 'no more than 30 days' });
  const resumed = await sam.call(liftConstraint, {
    id: (await conflict()).id,
    holderId: sam.id,
    reason: 'Fine.',
  });
  expect(resumed).toMatchObject({ status: 'open', escalation: null, can: { vote: true } });
  expect([(await inbox(owner, 'escalation')).length, (await inbox(lena, 'vote')).length]).toEqual([0, 1]);
});
