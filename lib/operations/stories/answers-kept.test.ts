import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { vote } from '@/lib/contracts/conflicts/resolution';
import { splitStory } from '@/lib/contracts/stories/decisions';
import * as documents from '@/lib/contracts/stories/document';
import { previewHandOff } from '@/lib/contracts/stories/hand-off';
import * as questions from '@/lib/contracts/stories/questions';
import { correctStoryReading, createStory, editStory, getStory } from '@/lib/contracts/stories/stories';
import { markdownText } from '@/lib/core/markdown';
import { parsePacket } from '@/lib/core/verification/packet';
import { newInstallation } from '@/test/installation';
import { readyStory } from '@/test/stories';

const CANCEL = 'Let a member cancel a booking';
const REQUESTS = [
  CANCEL,
  'Let a member reschedule or cancel a booking',
  'Let a member upload a photo',
  'Add a --json flag to the list command',
  'Cancelling a booking fails',
  'Refactor the booking module',
];
const PHRASINGS = [
  'Until 1 hours before the start, e.g. for Dr. Ames.',
  'Open My Bookings. Choose the bookings, at most 1. Press Cancel.',
  'A fee of $1 is kept; the rest MUST go back to the card.',
  'Show "Code 1" and keep <b>what</b> was *entered* | nothing else.',
  'Does not apply: branch 1 takes no online bookings.',
];

async function begin(text = CANCEL) {
  const { member } = newInstallation();
  const ada = member('owner', 'Ada');
  const story = await ada.call(createStory, { text });
  const call = (contract, input = {}) => ada.call(contract, { id: story.id, ...input });
  const file = async (format = 'md') => (await call(documents.exportStory, { format })).content;
  return {
    member,
    ada,
    story,
    call,
    file,
    answer: ({ id }, text) => call(questions.answerQuestion, { id, text }),
  };
}

const stringsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** Takes a story to ready, if that needs no answer to be replaced. */
async function finish(call, id) {
  let story;
  for (let open = [null]; open.length > 0;) {
    story = await call(getStory, { id });
    open = story.questions.filter(({ answers, kind }) => answers.length === 0 || kind === 'assumptions');
    for (const question of open) await call(questions.answerQuestion, { id: question.id, optionId: 'a' });
  }
  if (story.status === 'confirming') await call(documents.confirmStory, { id, verdict: 'yes' });
  return (await call(getStory, { id })).status === 'ready';
}

test('no answer is lost or changed by answers, edits, corrections, revisions, splits or votes', async () => {
  const step = fc.record({
    kind: fc.constantFrom(
      'answer',
      'answer',
      'answer',
      'again',
      'edit',
      'correct',
      'finish',
      'split',
      'vote',
      'remove',
    ),
    pick: fc.nat(50),
  });
  let packetsChecked = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 10 }), async (steps) => {
    const { member, ada, story: first } = await begin();
    const ben = member('contributor', 'Ben');
    const { call } = ada;
    let ids = [first.id];
    let count = 10;
    const said = new Set();
    const say = async (id, phrasing, caller = call) => {
      const text = phrasing.replace(/\d+/, String(count++));
      await caller(questions.answerQuestion, { id, text, replaces: true });
      said.add(text);
    };

    for (const { kind, pick } of steps) {
      const choose = (list) => list[pick % list.length];
      const id = choose(ids);
      const story = await call(getStory, { id });
      const open = choose(
        story.questions.filter((each) => each.kind === 'analyst' && each.answers.length === 0),
      );
      const own = choose(
        story.settled.filter(
          ({ answers }) => answers.length === 1 && !answers[0].decision && said.has(answers[0].text),
        ),
      );
      if (kind === 'answer' && open) await say(open.id, choose(PHRASINGS));
      if (kind === 'edit') await call(editStory, { id, text: choose(REQUESTS) });
      if (kind === 'correct')
        await call(correctStoryReading, { id, surface: choose(['api', 'data', 'screen']), playbooks: [] });
      if (kind === 'finish') await finish(call, id);
      if (kind === 'split' && ids.length === 1) {
        const { children } = await call(splitStory, {
          id,
          parts: [choose(REQUESTS), 'Let a member export their bookings'],
        });
        ids = children.map((child) => child.id);
      }
      if (!own || !['again', 'remove', 'vote'].includes(kind)) continue;
      if (kind === 'remove') await call(questions.removeAnswers, { id: own.questionId });
      else if (kind === 'vote') await say(own.questionId, own.answers[0].text, ben.call);
      else await say(own.questionId, choose(PHRASINGS));
      const [conflict] = (await call(listConflicts, { storyId: id })).items.filter(
        ({ status }) => status === 'open',
      );
      if (conflict) {
        const [kept, ...outvoted] = conflict.options;
        for (const person of [ada, ben]) await person.call(vote, { id: conflict.id, optionId: kept.id });
        for (const { label } of outvoted) said.delete(label);
      } else if (kind !== 'vote') said.delete(own.answers[0].text);
    }

    const [json, markdown, packets] = [[], [], []];
    let areReady = true;
    for (const id of ids) {
      const isReady = await finish(call, id);
      areReady &&= isReady;
      const file = async (format) => (await call(documents.exportStory, { id, format })).content;
      // The history of rounds quotes every answer, so it proves nothing.
      json.push(...stringsIn({ ...JSON.parse(await file('json')), rounds: null }));
      markdown.push((await file('md')).split('\n## Rounds')[0]);
      if (isReady)
        packets.push(
          ...stringsIn((await call(previewHandOff, { id })).tasks.map(({ packet }) => parsePacket(packet))),
        );
    }
    for (const text of said) {
      expect(json.join('\n')).toContain(text);
      expect(markdown.join('\n')).toContain(markdownText(text));
      if (!areReady) continue;
      expect(packets.join('\n')).toContain(text);
      packetsChecked++;
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 16),
    numRuns: 12,
    endOnFailure: true,
  });
  expect(packetsChecked).toBeGreaterThan(5);
}, 120_000);

describe("people's words", () => {
  test('the same answer to two questions is stated for both', async () => {
    const { story, answer, file } = await begin();
    const rules = story.questions.filter(({ dimension }) => dimension === 'business_rules');
    for (const question of rules.slice(0, 2)) await answer(question, 'Until 24 hours before the start.');
    expect(JSON.parse(await file('json')).rules.map(({ text }) => text)).toEqual(
      Array(2).fill('Until 24 hours before the start.'),
    );
  });

  test('only a new line starts a new step', async () => {
    const { story, answer, file } = await begin('Let a volunteer pick shifts');
    const first = 'Open My Bookings. Choose the bookings, at most 5. Ask Dr. Ames, e.g. by phone.';
    await answer(
      story.questions.find(({ dimension }) => dimension === 'action'),
      `1. ${first}\n2. Press Cancel.`,
    );
    expect(JSON.parse(await file('json')).steps).toEqual([first, 'Press Cancel.']);
  });

  test('a rule stays when the answer that brought it up is reworded, until a person removes it', async () => {
    const { member, story, call, answer, file } = await begin();
    const [first] = story.questions;
    await answer(first, 'Until 2 hours before, for a $5 fee');
    const rounding =
      (await call(getStory)).questions.find(({ key }) => key === 'edge.rounding') ??
      (await call(questions.nextRound)).questions.find(({ key }) => key === 'edge.rounding');
    await answer(rounding, 'Rounded down to 10 cents');
    await call(questions.answerQuestion, { id: first.id, text: 'Until 2 hours before', replaces: true });
    expect(JSON.parse(await file('json')).edgeCases).toMatchObject([{ text: 'Rounded down to 10 cents' }]);

    const remove = (caller) => caller(questions.removeAnswers, { id: rounding.id });
    await expect(remove(member('contributor', 'Ben').call)).rejects.toMatchObject({ status: 403 });
    expect((await remove(call)).questions.map(({ id }) => id)).not.toContain(rounding.id);
    expect(JSON.parse(await file('json')).edgeCases).toEqual([]);
  });

  test('another option, chosen later, stands', async () => {
    const { story, call, file } = await begin();
    const [{ id, options }] = story.questions;
    await call(questions.answerQuestion, { id, optionId: 'a' });
    expect(await call(questions.answerQuestion, { id, optionId: 'b' })).toMatchObject({
      status: 'clarifying',
    });
    expect(JSON.parse(await file('json')).rules).toMatchObject([{ text: options[1].label }]);
  });

  test('no export holds a character that could take over a terminal', async () => {
    const { story, answer, file } = await begin(`${CANCEL} \x1b[31m now \x07\x9b`);
    await answer(story.questions[0], 'Until 24 hours \x1b]0;x\x07 before \x9b the start');
    for (const format of documents.EXPORT_FORMATS) expect(await file(format)).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test('a signature does not cover a later hand edit', async () => {
    const { call } = newInstallation().member('owner', 'Ada');
    const { id } = await readyStory(call);
    const { hash } = await call(documents.getStoryDocument, { id });
    const { markdown } = await call(documents.overrideSection, {
      id,
      heading: 'Business rules',
      body: 'Anything goes.',
    });
    expect(markdown).toContain('status: draft');
    expect(markdown).not.toContain('Ada confirmed');
    await expect(call(documents.confirmStory, { id, verdict: 'yes', hash })).rejects.toThrow(/changed while/);
    await call(documents.confirmStory, { id, verdict: 'yes' });
    expect((await call(documents.exportStory, { id })).content).toMatch(
      /Anything goes[^]*Ada confirmed revision 2/,
    );
  });
});
