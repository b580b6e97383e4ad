import { describe, expect, it } from 'vitest';
import { openConflict, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import { markSameAnswer } from '@/lib/contracts/conflicts/resolution';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { DAY } from '@/lib/core/time';
import { labels, setUp } from '@/test/conflicts';

const FULL = { question: 'What happens when the class is full?' };
const [LIST, LINE] = ['Put them on a waiting list', 'They stand in line for the next free seat'];

describe('where the comparison is unsure', () => {
  async function asked() {
    const scene = await setUp({}, FULL);
    await scene.answer({ pia: LIST, tom: LINE });
    return scene;
  }

  it('asks the later author and blocks the story, without a vote', async () => {
    const { all, checks, story, inbox, tom, pia, say } = await asked();
    expect(await all()).toEqual([]);
    expect(await checks()).toMatchObject([{ earlier: { statement: LIST }, later: { statement: LINE } }]);
    expect((await story()).status).toBe('blocked');
    expect(await inbox(tom, 'question')).toMatchObject([{ title: expect.stringMatching(/mean the same/) }]);
    await expect(say(pia, 'same')).rejects.toMatchObject({ status: 403 });
  });

  it('keeps the earlier wording after "the same", also when either is saved again', async () => {
    const { all, say, tom, standing, story, inbox, answer, checks } = await asked();
    await say(tom, 'same');
    await answer({ tom: LINE, pia: LIST });
    expect([await all(), await checks(), await inbox(tom, 'question')]).toEqual([[], [], []]);
    expect([await standing(), (await story()).status]).toEqual([[LIST], 'clarifying']);
  });

  it('keeps the later wording if it only adds to the earlier', async () => {
    const { answer, say, tom, standing } = await setUp({}, FULL);
    await answer({ pia: LIST, tom: `${LIST}, which holds 20 people` });
    await say(tom, 'same');
    expect(await standing()).toEqual([`${LIST}, which holds 20 people`]);
  });

  it.each([
    ['its author says "different"', ({ say, tom }) => say(tom, 'different')],
    ['the earlier author does', ({ say, pia }) => say(pia, 'different')],
    ['nobody says within a day', ({ pass }) => pass(DAY)],
  ])('opens a vote when %s', async (_, act) => {
    const scene = await asked();
    await act(scene);
    expect([labels(await scene.conflict()), await scene.checks()]).toEqual([[LIST, LINE], []]);
  });

  it('stops asking once the answer is changed to agree', async () => {
    const { answer, checks, all } = await asked();
    await answer({ tom: LIST });
    expect([await checks(), await all()]).toEqual([[], []]);
  });
});

it.each([
  ['Where is the data stored?', 'Only in the EU', 'In the US'],
  ['Is a receipt sent?', 'Yes, always', 'Yes, but only on request'],
  ['Who pays the fee?', 'The buyer pays the seller', 'The seller pays the buyer'],
  ['Which files are kept?', 'Keep only important files', 'Keep only imported files'],
])('opens a conflict on opposite answers to "%s", also by hand', async (question, first, second) => {
  const { answer, conflict, sam, id: storyId } = await setUp({}, { question });
  await answer({ pia: first, tom: second });
  expect(labels(await conflict())).toEqual([first, second].sort());
  const opened = await sam.call(openConflict, { storyId, question: 'Which holds?', sides: [first, second] });
  expect(labels(opened)).toEqual([first, second].sort());
});

describe('an agreement', () => {
  it('is always on offer, has one wording, and changes only by reopening', async () => {
    const { answer, conflict, tom, pia, standing, document, say } = await setUp(
      {},
      { question: 'How often is it tried?' },
    );
    await answer({ pia: '3 tries', tom: 'Two retries after the first attempt' });
    await say(pia, 'different');
    const { id, positions } = await conflict(tom);
    expect(positions[0].mayMeanTheSame).toBe(true);
    const { decisions } = await tom.call(markSameAnswer, { id, answerId: positions[0].answerId });
    expect(decisions).toMatchObject([{ method: 'agreement', decision: '3 tries' }]);
    expect(await standing()).toEqual(['3 tries']);
    expect((await document()).markdown).not.toContain('Two retries');

    await expect(answer({ pia: '5 tries' })).rejects.toThrow(/only by reopening/);
    await pia.call(reopenConflict, { id, reason: 'Too few.' });
    await answer({ pia: '5 tries' });
    expect(labels(await conflict())).toContain('5 tries');
  });

  it('is not claimed when one of two answers is taken back', async () => {
    const { answer, conflict } = await setUp();
    await answer({ pia: '7 days', tom: '30 days' });
    await answer({ tom: "I don't know" });
    expect((await conflict()).decisions).toMatchObject([{ decision: 'Left undecided.', agreed: [] }]);
  });
});

describe('tables', () => {
  const failure = (what, message) => [
    what,
    message,
    'It keeps the account as it was.',
    'Tries again in a minute.',
  ];
  const [down, gone, locked] = [
    failure('The database is down', 'We could not delete your account.'),
    failure('The session has ended', 'Sign in again to go on.'),
    failure('An invoice is unpaid', 'Pay the open invoice first.'),
  ];

  async function withTable() {
    const scene = await setUp();
    const { id } = (await scene.story()).questions.find(({ table }) => table?.kind === 'errors');
    return { ...scene, give: (person, value) => person.call(answerQuestion, { id, ...value }) };
  }

  it('merge when people give different rows', async () => {
    const { give, pia, tom, all, document } = await withTable();
    await give(pia, { rows: [down, gone] });
    await give(tom, { rows: [down, locked] });
    expect(await all()).toEqual([]);
    for (const [, message] of [down, gone, locked]) expect((await document()).markdown).toContain(message);
  });

  it('stay in conflict when saved unchanged, and lose no undisputed row to the vote', async () => {
    const { give, pia, tom, conflict, cast, document } = await withTable();
    await give(pia, { rows: [down, gone] });
    await give(tom, { rows: [down.with(1, 'Call our support line.'), locked] });
    await give(tom, { text: (await conflict()).positions[1].statement });
    expect(await conflict()).toMatchObject({
      status: 'open',
      positions: [{}, { table: { rows: [expect.anything(), locked] } }],
    });

    const winner = 'The database is down, exact message: Call our support line.';
    await cast({ pia: winner, tom: winner });
    const { markdown } = await document();
    for (const message of ['Call our support line.', gone[1], locked[1]]) {
      expect((await conflict()).decisions[0].decision).toContain(message);
      expect(markdown.slice(0, markdown.indexOf('Decisions'))).toContain(message);
    }
    expect(markdown).not.toContain(down[1]);
  });
});
