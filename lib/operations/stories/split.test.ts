import { expect, test } from 'vitest';
import { listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { splitStory } from '@/lib/contracts/stories/decisions';
import { addStoryQuestion, answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { newInstallation } from '@/test/installation';

const REQUEST = `Let members cancel a booking up to 24 hours before it starts, and export a monthly report as CSV.
The report lists each room. It is kept for 2 years.`;

async function begin() {
  const { member } = newInstallation();
  const [ada, ben] = [member('owner', 'Ada'), member('contributor', 'Ben')];
  const story = await ada.call(createStory, { text: REQUEST });
  async function split(parts) {
    const { children } = await ada.call(splitStory, { id: story.id, parts });
    return Promise.all(children.map(({ id }) => ada.call(getStory, { id })));
  }
  return { ada, ben, story, split, ask: (text) => ada.call(addStoryQuestion, { id: story.id, text }) };
}

test('the proposed parts carry the details of their sentences', async () => {
  const [cancel, report] = (await begin()).story.proposedParts;
  expect(cancel).toMatch(/24 hours before it starts$/);
  expect(report).toMatch(/monthly report as CSV.\nThe report lists each room.\nIt is kept for 2 years.$/);
});

test('sentences, open questions and disputed answers all land in a child', async () => {
  const { ada, ben, ask, split } = await begin();
  const stalled = await ask('Who gets the report when its admin has left?');
  await ada.call(answerQuestion, { id: stalled.id, text: 'tbd' });
  const disputed = await ask('How high is the fee for a late booking cancellation?');
  await ada.call(answerQuestion, { id: disputed.id, text: '10 euros' });
  await ben.call(answerQuestion, { id: disputed.id, text: '25 euros' });

  const [cancel, report] = await split(['Cancel a booking', 'Export a monthly report']);
  for (const words of ['24 hours before', 'as CSV', 'each room', '2 years'])
    expect(cancel.text + report.text).toContain(words);
  expect(report.questions.map(({ text }) => text)).toContain(stalled.text);
  const [conflict] = (await ada.call(listConflicts, { storyId: cancel.id })).items;
  expect(conflict.options.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['10 euros', '25 euros']),
  );
});
