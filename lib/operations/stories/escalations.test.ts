import { describe, expect, test } from 'vitest';
import { listInbox } from '@/lib/contracts/activity';
import * as decisions from '@/lib/contracts/stories/decisions';
import { getStoryDocument } from '@/lib/contracts/stories/document';
import { addStoryQuestion, answerQuestion, correctPart } from '@/lib/contracts/stories/questions';
import { createStory, editStory, getStory } from '@/lib/contracts/stories/stories';
import { getViewer, updateTeam } from '@/lib/contracts/teams/teams';
import { newInstallation } from '@/test/installation';
import { answerAll, GROWN_REQUEST, SMALL_REQUEST } from '@/test/stories';

async function begin(text = SMALL_REQUEST) {
  const { member } = newInstallation();
  const [owner, ada] = [member('owner', 'Olga'), member('contributor', 'Ada')];
  const story = await ada.call(createStory, { text });
  const { id } = story;
  return {
    member,
    owner,
    ada,
    id,
    open: story.questions.filter(({ table }) => !table),
    read: () => ada.call(getStory, { id }),
    answer: (question, text) => ada.call(answerQuestion, { id: question.id, text }),
    markdown: async () => (await ada.call(getStoryDocument, { id })).markdown,
  };
}

async function beginEscalated() {
  const story = await begin();
  for (let count = 0; count < 5; count++) await story.answer(story.open[0], 'tbd');
  const resolve = (input) => story.owner.call(decisions.resolveEscalation, { id: story.id, ...input });
  return { ...story, resolve };
}

describe('what escalates', () => {
  test('two regressions in a row', async () => {
    const { owner, ada, id, open, read, answer } = await begin();
    await answerAll(ada.call, id);
    await answer(open[0], 'tbd');
    for (const [round, question] of open.slice(1, 3).entries()) {
      expect((await read()).status).toBe('clarifying');
      await answer(question, 'tbd');
      for (const asked of open.slice(0, round + 1)) await answer(asked, 'tbd');
    }
    const { status, rounds, escalation } = await read();
    expect(rounds.map(({ regression }) => regression)).toEqual([false, true, true]);
    expect(status).toBe('escalated');
    expect(escalation).toMatchObject({
      kind: 'regressions',
      openPoints: { length: 3 },
      scores: { length: 4 },
    });
    expect((await owner.call(listInbox, {})).items).toMatchObject([{ kind: 'escalation', subjectId: id }]);
  });

  test('five rounds without 100, until an answer overtakes it', async () => {
    const { ada, id, read, answer } = await begin();
    const ask = (number) => ada.call(addStoryQuestion, { id, text: `How many days for case ${number}?` });
    let last = await ask(0);
    for (const question of (await read()).questions.filter((each) => each.id !== last.id))
      await answer(question, 'a');
    for (let round = 1; round <= 5; round++) {
      await answer(last, 'tbd');
      if (round !== 3) continue;
      const next = await ask(round);
      await answer(last, '30 days');
      last = next;
    }
    expect((await read()).escalation).toMatchObject({ kind: 'rounds', openPoints: [last.text] });
    await answer(last, '14 days');
    expect(await read()).toMatchObject({ status: 'clarifying', escalation: null });
  });

  test('more than 50 questions', async () => {
    const { owner, ada, id, read, member } = await begin();
    const { team } = await owner.call(getViewer, {});
    await owner.call(updateTeam, { ...team, architectId: member('maintainer', 'Ann').id });
    for (let count = (await read()).questions.length; count < 50; count++) {
      await ada.call(addStoryQuestion, { id, text: `What about case ${count}?` });
    }
    expect((await read()).status).toBe('clarifying');
    await ada.call(addStoryQuestion, { id, text: 'And one more?' });
    expect((await read()).escalation).toMatchObject({ kind: 'questions', recommendation: 'split' });
    expect((await read()).waits[0].who).toBe('Ann');
  });
});

describe('resolving', () => {
  test('only the recipient or a maintainer continues it, and the counts start anew', async () => {
    const { ada, id, open, resolve, answer } = await beginEscalated();
    await expect(ada.call(decisions.resolveEscalation, { id, resolution: 'continue' })).rejects.toMatchObject(
      { status: 403 },
    );
    expect(await resolve({ resolution: 'continue' })).toMatchObject({ status: 'clarifying', waits: [] });
    expect((await answer(open[0], 'tbd')).status).toBe('clarifying');
  });

  test('a note reaches the requester, and "tbd" decides nothing', async () => {
    const { ada, open, resolve } = await beginEscalated();
    const undecided = {
      resolution: 'decide',
      note: 'Later',
      answers: [{ questionId: open[0].id, text: 'tbd' }],
    };
    await expect(resolve(undecided)).rejects.toThrow(/decides nothing/);
    const note = 'Ask support how it is done today.';
    expect((await resolve({ resolution: 'continue', note })).escalationNote).toMatchObject({ note });
    expect((await ada.call(listInbox, { kind: 'notice' })).items[0].detail).toContain(note);
  });

  test("the document's history has each round's questions and answers", async () => {
    const { open, answer, markdown } = await begin();
    await answer(open[0], 'tbd');
    await answer(open[0], 'It can be restored for 9 days, and is then erased');
    const [, round] = (await markdown()).split('### Round 1');
    expect(round).toContain(open[0].text);
    expect(round).toMatch(/Ada: tbd.*Ada: It can be restored for 9 days/);
  });

  test('a decision becomes the answer, and no correction replaces it', async () => {
    const { ada, id, open, resolve, markdown } = await beginEscalated();
    const { questions } = await resolve({
      resolution: 'decide',
      note: 'Legal says so',
      answers: [{ questionId: open[0].id, text: 'No' }],
    });
    expect(questions.map((each) => each.id)).not.toContain(open[0].id);
    expect(await markdown()).toContain('| No | Legal says so | Olga, on escalation |');
    await expect(ada.call(correctPart, { id, key: open[0].key, optionId: 'a' })).rejects.toThrow(/reopening/);
  });

  test.each([
    ['research', [{ status: 'unstarted' }]],
    ['workshop', []],
  ])('a pause for %s ends with its outcome', async (resolution, children) => {
    const { ada, id, resolve, markdown } = await beginEscalated();
    expect(await resolve({ resolution })).toMatchObject({
      status: 'blocked',
      holds: [{ kind: resolution }],
      children,
    });
    expect((await ada.call(decisions.endStoryPause, { id, outcome: 'Keep it 9 days' })).status).toBe(
      'clarifying',
    );
    expect(await markdown()).toContain('Keep it 9 days');
  });
});

describe('what blocks', () => {
  test("contradicting one's own answer, until one of the two is chosen", async () => {
    const { ada, id, read, answer, markdown } = await begin();
    const question = await ada.call(addStoryQuestion, { id, text: 'How long is the file kept?' });
    await answer(question, '30 days');
    expect((await answer(question, 'thirty days')).status).toBe('clarifying');
    expect((await answer(question, '7 days')).status).toBe('blocked');
    const shown = (await read()).questions.find((each) => each.id === question.id);
    expect(shown.options.map(({ label }) => label)).toEqual(['thirty days', '7 days']);
    expect((await answer(question, 'the first one')).status).toBe('clarifying');
    expect(await markdown()).toContain('thirty days');
  });

  test('a doubt, until the architect has estimated and the product owner has chosen', async () => {
    const { owner, ada, id, open, read, answer, markdown } = await begin();
    expect(
      (await answer(open[0], 'I am not sure this is technically possible with our storage')).status,
    ).toBe('blocked');
    const estimate = { id, cost: '3 weeks', alternatives: ['Hide the picture and purge it at night'] };
    await expect(ada.call(decisions.estimateFeasibility, estimate)).rejects.toMatchObject({ status: 403 });
    await expect(owner.call(decisions.chooseFeasibleWay, { id })).rejects.toMatchObject({ status: 409 });
    await owner.call(decisions.estimateFeasibility, estimate);
    expect((await read()).waits).toMatchObject([{ title: 'Choose how to build it' }]);
    expect(
      (await owner.call(decisions.chooseFeasibleWay, { id, alternative: estimate.alternatives[0] })).status,
    ).toBe('clarifying');
    expect(await markdown()).toContain('purge it at night');
  });

  test.each([
    ['keep', undefined, []],
    ['prioritise', 'Refund the fee', [{ title: 'Refund the fee', status: 'unstarted' }]],
  ])('growth by more than half, until someone chooses to %s', async (choice, deferred, children) => {
    const { ada, id } = await begin();
    expect(await ada.call(editStory, { id, text: GROWN_REQUEST })).toMatchObject({
      status: 'blocked',
      holds: [{ kind: 'scope' }],
    });
    expect(await ada.call(decisions.chooseScope, { id, choice, deferred })).toMatchObject({
      status: 'clarifying',
      children,
    });
  });
});

test('a split makes real stories, and no answer is lost', async () => {
  const { ada, id, open, read, answer } = await begin();
  for (const question of open) await answer(question, 'b');
  const given = (await read()).settled.flatMap(({ answers }) => answers.map(({ statement }) => statement));
  const parts = [SMALL_REQUEST, 'Let an admin export the list of members'];
  const { status, children } = await ada.call(decisions.splitStory, { id, parts });
  expect(status).toBe('split');

  const views = await Promise.all(children.map((child) => ada.call(getStory, { id: child.id })));
  expect(views).toMatchObject(parts.map((text) => ({ text, parentId: id, status: 'clarifying' })));
  const kept = views.flatMap(({ settled }) => settled.flatMap(({ answers }) => answers));
  expect(kept.map(({ statement }) => statement)).toEqual(expect.arrayContaining(given));
  expect(kept[0].author.name).toBe('Ada');
  await expect(answer(open[0], 'a')).rejects.toThrow(/was split/);
});
