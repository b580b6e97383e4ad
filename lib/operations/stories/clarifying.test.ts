import { describe, expect, test } from 'vitest';
import { listInbox } from '@/lib/contracts/activity';
import * as questions from '@/lib/contracts/stories/questions';
import { storySettings } from '@/lib/contracts/stories/settings';
import * as stories from '@/lib/contracts/stories/stories';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { completeStory, SMALL_REQUEST } from '@/test/stories';

async function begin(environment = {}, text = SMALL_REQUEST) {
  const installation = newInstallation(environment);
  const ada = installation.member('contributor', 'Ada');
  const story = await ada.call(stories.createStory, { text });
  const { id } = story;
  return {
    ...installation,
    ada,
    id,
    story,
    first: story.questions.find(({ table }) => !table),
    read: () => ada.call(stories.getStory, { id }),
    answer: (question, text, call = ada.call) => call(questions.answerQuestion, { id: question.id, text }),
  };
}

const inboxOf = async ({ call }) => (await call(listInbox, {})).items;

describe('rounds', () => {
  test('free text alone takes registration from under 20 to 100 within four rounds', async () => {
    const { story: start, read, answer } = await begin({}, 'Add user registration to the platform');
    expect(start.score).toBeLessThanOrEqual(20);
    let story = start;
    for (let turn = 0; turn < 4; turn++) {
      for (const question of story.questions) {
        await answer(
          question,
          `${question.table?.rows.flat().join(', ') ?? question.options[0].label} That is final.`,
        );
      }
      story = await read();
    }
    expect(story).toMatchObject({ status: 'confirming', score: 100, questions: [] });
  });

  test('a small story takes at most eight questions and one confirmation of assumptions', async () => {
    const { member } = newInstallation();
    const { rounds, status, facets } = await completeStory(member('owner').call);
    expect(status).toBe('confirming');
    expect(rounds.flatMap(({ questionIds }) => questionIds).length).toBeLessThanOrEqual(8);
    expect(facets.filter(({ sources }) => sources.length === 0)).toEqual([]);
  });

  test.each(['yes', 'handle it properly'])(
    '%j to everything gets nowhere, and is escalated',
    async (text) => {
      const { read, answer } = await begin();
      for (let round = 1; round <= 5; round++) {
        const story = await read();
        expect(story.questions[0].optionsOnly).toBe(round > 3);
        for (const question of story.questions) await answer(question, text);
      }
      const { score, status, escalation } = await read();
      expect(score).toBeLessThan(40);
      expect([status, escalation.kind, escalation.recommendation]).toEqual([
        'escalated',
        'vague_answers',
        'research',
      ]);
    },
  );

  test('rounds that are cut short bring no escalation', async () => {
    const { ada, id } = await begin();
    for (let round = 0; round < 6; round++) await ada.call(questions.nextRound, { id });
    expect(await ada.call(questions.nextRound, { id })).toMatchObject({
      status: 'clarifying',
      rounds: { length: 8 },
    });
  });

  test('a fall shows the answer that caused it, and puts the follow-up first', async () => {
    const { first, read, answer } = await begin();
    await answer(first, 'a');
    await answer(first, 'Handle it properly');
    const { fall, questions: open } = await read();
    expect(fall).toMatchObject({ question: first.text, answer: { statement: 'Handle it properly' } });
    expect(open[0]).toMatchObject({ id: first.id, followUp: expect.any(String) });
    await answer(first, 'b');
    expect((await read()).fall).toBeNull();
  });

  test("one person's shrug does not undo another's answer", async () => {
    const { first, answer, member } = await begin();
    const { score } = await answer(first, 'a');
    expect(await answer(first, "I don't know", member('contributor', 'Ben').call)).toMatchObject({
      score,
      status: 'clarifying',
    });
  });

  test('a corrected trait brings its edge cases', async () => {
    const { ada, id, story } = await begin();
    const { traits, facets } = await ada.call(stories.correctStoryReading, { id, traits: { money: true } });
    expect(traits).toContain('money');
    expect(facets.length).toBeGreaterThan(story.facets.length);
  });

  test.each([
    [{}, /empty/],
    [{ text: '  ' }, /empty/],
    [{ optionId: 'z' }, /no option "z"/],
    [{ rows: [['one']] }, /do not fit/],
  ])('the answer %j is refused with its cause', async (value, cause) => {
    const { ada, first } = await begin();
    await expect(ada.call(questions.answerQuestion, { id: first.id, ...value })).rejects.toThrow(cause);
  });

  test('text mode saves what it can place and asks the rest again', async () => {
    const { ada, id } = await begin();
    const reply = await ada.call(questions.replyInText, { id, text: '1a 2b 3z' });
    expect(reply).toMatchObject({
      answers: [{ number: 1 }, { number: 2 }],
      unplaced: [expect.stringMatching(/Question 3/)],
    });
    expect(reply.text).toMatch(/^3\. /);
  });
});

describe('assumptions', () => {
  test.each([
    ['yes', []],
    ['no 2', [1]],
    ['Yes, except 1 and 3.', [0, 2]],
    ['No more than 5 seconds for the whole request, please', []],
  ])('the reply %j rejects %j and confirms the rest', async (text, rejected) => {
    const { first, read, answer } = await begin();
    await answer(first, 'a');
    await answer((await read()).questions.at(-1), text);
    const statuses = (await read()).assumptions.map(({ status }) => status);
    expect(statuses).toEqual(
      statuses.map((_, index) => (rejected.includes(index) ? 'rejected' : 'confirmed')),
    );
  });

  test("an agent's answer counts only once a person has confirmed those very words", async () => {
    const { ada, id, story, first, read, answer } = await begin();
    expect(await answer(first, 'a', ada.agent)).toMatchObject({ score: story.score });
    expect(await inboxOf(ada)).toMatchObject([{ topic: 'proposals' }]);
    const confirm = ({ assumptions }, call = ada.call) => {
      const proposal = assumptions.find(({ origin }) => origin === 'agent');
      return call(questions.decideAssumptions, { id, verdicts: [{ ...proposal, status: 'confirmed' }] });
    };
    const seen = await read();
    await expect(confirm(seen, ada.agent)).rejects.toMatchObject({ status: 403 });
    await answer(first, 'b', ada.agent);
    await expect(confirm(seen)).rejects.toMatchObject({ status: 409 });
    expect((await confirm(await read())).score).toBeGreaterThan(story.score);
    expect(await inboxOf(ada)).toEqual([]);
  });

  test("a team's standing answers are conventions, and a later change leaves started stories alone", async () => {
    const { call } = newInstallation().member('owner');
    const set = (browsers, version) =>
      call(storySettings.update, { version, values: { standingAnswers: { browsers } } });
    await set('Firefox 140 only', 0);
    const { id } = await call(stories.createStory, { text: SMALL_REQUEST });
    await set('Safari 19 only', 1);
    const { conventions } = await call(stories.getStory, { id });
    expect(conventions.filter(({ status }) => status === 'confirmed')).toMatchObject([
      { text: 'Firefox 140 only' },
    ]);
  });
});

describe('idleness', () => {
  test('one reminder, then dormant, abandoned and archived; an answer resumes it', async () => {
    const { ada, first, pass, read, answer } = await begin();
    await pass(9 * MINUTE);
    expect(await inboxOf(ada)).toEqual([]);
    await pass(MINUTE);
    const reminder = await inboxOf(ada);
    expect(reminder).toMatchObject([{ kind: 'reminder' }]);
    await pass(DAY);
    expect(await read()).toMatchObject({ status: 'clarifying', idleStage: 'dormant' });
    expect(await inboxOf(ada)).toEqual(reminder);
    await pass(6 * DAY);
    expect((await read()).idleStage).toBe('abandoned');
    await pass(23 * DAY);
    expect((await read()).status).toBe('archived');
    await answer(first, 'a');
    expect(await read()).toMatchObject({ status: 'clarifying', idleStage: null });
  });

  test('the clocks stop while a question waits for someone else', async () => {
    const { ada, first, member, pass, read, answer } = await begin();
    const rita = member('reviewer', 'Rita');
    await expect(answer(first, 'a', rita.call)).rejects.toMatchObject({ status: 403 });
    expect(await answer(first, "I don't know")).toMatchObject({ status: 'blocked' });
    const dueAt = '2026-03-05T09:00:00.000Z';
    await ada.call(questions.assignQuestion, { id: first.id, memberId: rita.id, dueAt });
    await pass(40 * DAY);
    expect(await read()).toMatchObject({ status: 'blocked', idleStage: null, waits: [{ who: 'Rita' }] });
    expect(await inboxOf(rita)).toMatchObject([{ kind: 'question', dueAt }]);
    expect(await answer(first, 'a', rita.call)).toMatchObject({ status: 'clarifying' });
    expect(await inboxOf(rita)).toEqual([]);
  });

  test('a sitting of over four hours brings a reminder, and is parked half an hour later', async () => {
    const { ada, id, pass } = await begin();
    const workFor = async (milliseconds) => {
      for (let spent = 0; spent < milliseconds; spent += 20 * MINUTE) {
        await pass(20 * MINUTE);
        await ada.call(stories.resumeStory, { id });
      }
    };
    await workFor(4 * HOUR + MINUTE);
    expect(await inboxOf(ada)).toMatchObject([{ topic: 'stuck' }]);
    await workFor(MINUTE);
    expect((await ada.call(stories.getStory, { id })).idleStage).toBe('dormant');
  });

  test('a restart keeps the old answers in the archive', async () => {
    const { ada, id, story, first, answer } = await begin();
    await answer(first, 'a');
    expect(await ada.call(stories.restartStory, { id })).toMatchObject({ score: story.score, fall: null });
    expect((await ada.call(questions.listAnswers, { id })).items).toMatchObject([{ archived: true }]);
  });
});

describe('limits', () => {
  test('active clarifications: the refusal lists them; unstarted and abandoned ones do not count', async () => {
    const { ada, id } = await begin({ PLUMBLINE_LIMIT_ACTIVE_CLARIFICATIONS: '1' });
    const waiting = await ada.call(stories.createStory, { text: 'Export orders', start: false });
    const start = () => ada.call(stories.resumeStory, { id: waiting.id });
    await expect(start()).rejects.toMatchObject({ status: 429, message: expect.stringContaining(`${id} (`) });
    await ada.call(stories.abandonStory, { id });
    expect((await start()).status).toBe('clarifying');
  });

  test('questions a day: no more are added, but an answer is still saved', async () => {
    const { ada, id, story, pass, answer } = await begin({ PLUMBLINE_LIMIT_QUESTIONS_PER_DAY: '2' });
    const add = () => ada.call(questions.addStoryQuestion, { id, text: 'Who is told?' });
    for (const question of story.questions.slice(0, 3)) await answer(question, 'a');
    await expect(add()).rejects.toMatchObject({ status: 429 });
    await pass(DAY);
    expect(await add()).toMatchObject({ text: 'Who is told?' });
  });

  test('past the size of history, replaced answers of old rounds move to the archive', async () => {
    const { ada, id, first, read, answer } = await begin({ PLUMBLINE_LIMIT_STORY_HISTORY_BYTES: '100' });
    await answer(first, 'tbd');
    const { score } = await answer(first, 'a');
    await ada.call(questions.nextRound, { id });
    expect((await ada.call(questions.listAnswers, { id })).items).toMatchObject([
      { archived: false },
      { archived: true },
    ]);
    expect((await read()).score).toBe(score);
  });

  test('a request over the limit is refused with its size', async () => {
    await expect(begin({}, 'x'.repeat(50_001))).rejects.toMatchObject({
      status: 413,
      message: expect.stringContaining('50,001'),
    });
  });
});

test('the backlog is ranked by clarity, searched and paged', async () => {
  const { ada, id, first, answer } = await begin();
  await answer(first, 'a');
  for (const text of ['Export orders', 'Export 100% of invoices'])
    await ada.call(stories.createStory, { text, start: false });
  const page = await ada.call(stories.listStories, { limit: 2 });
  const rest = await ada.call(stories.listStories, { cursor: page.nextCursor });
  expect(page.items[0].id).toBe(id);
  expect(new Set([...page.items, ...rest.items].map((each) => each.id)).size).toBe(3);
  expect((await ada.call(stories.listStories, { q: 'EXPORT %' })).items).toHaveLength(1);
});
