import { describe, expect, test } from 'vitest';
import { listConventions, setConventions } from '@/lib/contracts/stories/conventions';
import { exportStory } from '@/lib/contracts/stories/document';
import { answerQuestion, correctPart, decideAssumptions } from '@/lib/contracts/stories/questions';
import {
  correctStoryReading,
  createStory,
  getStory,
  listStories,
  previewStory,
} from '@/lib/contracts/stories/stories';
import { newInstallation } from '@/test/installation';
import { answerAll, completeStory, SMALL_REQUEST } from '@/test/stories';

const chosen = ({ playbooks }) => playbooks.filter((playbook) => playbook.chosen).map(({ id }) => id);
const pending = ({ conventions }) => conventions.filter(({ status }) => status === 'pending');

describe('the reading', () => {
  test('a preview is what saving would give, and stores nothing', async () => {
    const { call } = newInstallation().member('owner');
    const text = `${SMALL_REQUEST} quickly`;
    const { parts, ...preview } = await call(previewStory, { text });
    expect(parts).toMatchObject({ actor: 'member', action: 'delete' });
    expect((await call(previewStory, { text: '' })).score).toBe(0);
    expect((await call(listStories, {})).items).toEqual([]);
    expect(await call(createStory, { text, start: false })).toMatchObject(preview);
  });

  test('an unknown surface is asked first, and its answer brings its questions', async () => {
    const { call } = newInstallation().member('owner');
    const { id, surface, questions } = await call(createStory, { text: 'Support proxies' });
    expect([surface, questions[0].key]).toEqual([null, 'reading.surface']);
    await call(answerQuestion, { id: questions[0].id, text: 'It is our command-line tool' });
    const story = await answerAll(call, id);
    expect(story).toMatchObject({ surface: 'cli', status: 'confirming' });
    expect(story.settled.map(({ key }) => key)).toContain('cli.usage');
  });

  test('a correction brings its questions into the open round', async () => {
    const { call } = newInstallation().member('owner');
    const { id } = await call(createStory, { text: SMALL_REQUEST });
    const story = await call(correctStoryReading, { id, playbooks: ['upload'] });
    expect(story.questions.map(({ key }) => key)).toContain('upload.size');
    expect(story.questions.filter(({ key }) => key.startsWith('delete.'))).toEqual([]);
    await expect(call(correctStoryReading, { id, playbooks: ['nope'] })).rejects.toThrow(
      /no playbook "nope"/,
    );
  });

  test('two "does not apply" in a row put it in doubt, and the story cannot be confirmed meanwhile', async () => {
    const { call } = newInstallation().member('owner');
    const { id, questions } = await call(createStory, { text: 'Notify a seller that orders are paused' });
    for (const [index, question] of questions.entries()) {
      expect((await call(getStory, { id })).readingState).toBe(index < 2 ? 'unchecked' : 'doubted');
      await call(answerQuestion, {
        id: question.id,
        text: 'Does not apply: nothing gets sent to anyone here',
      });
    }
    const doubted = await call(getStory, { id });
    expect(doubted).toMatchObject({ status: 'clarifying', questions: [{ kind: 'reading' }] });
    expect(chosen(doubted)).toEqual(['notification']);
    await call(answerQuestion, { id: doubted.questions[0].id, text: 'no' });
    const story = await call(getStory, { id });
    expect([story.readingState, chosen(story)]).toEqual(['checked', []]);
  });
});

describe('conventions', () => {
  test('are confirmed once, also for stories under way, and count as defaults', async () => {
    const { call } = newInstallation().member('contributor', 'Ada');
    const other = await call(createStory, { text: 'Let a member upload a photo' });
    expect(pending(other)).not.toEqual([]);
    expect(other.assumptions.length).toBeLessThanOrEqual(8);
    const { id, scoreFrom } = await completeStory(call);
    expect(scoreFrom.people + scoreFrom.defaults).toBeCloseTo(100);
    expect(Math.min(scoreFrom.people, scoreFrom.defaults)).toBeGreaterThan(20);

    expect(pending(await call(getStory, { id: other.id }))).toEqual([]);
    const next = await call(createStory, { text: 'Let a member cancel a booking' });
    expect([pending(next), next.scoreFrom.defaults]).toEqual([[], 0]);
    expect((await call(listConventions, {})).items).toContainEqual(
      expect.objectContaining({ id: 'screen.failures', confirmedBy: 'Ada' }),
    );
    expect((await call(exportStory, { id })).content).toMatch(/## Team conventions\n\n.*\[Settings\]\(/);
  });

  test('are reworded by a maintainer for later stories, and overridden in one story', async () => {
    const { member } = newInstallation();
    const { call } = member('maintainer');
    const first = await completeStory(call);
    const reworded = { conventions: [{ id: 'general.tests', text: 'One browser test of the main path.' }] };
    await expect(member('contributor', 'Ben').call(setConventions, reworded)).rejects.toMatchObject({
      status: 403,
    });
    await call(setConventions, reworded);
    const second = await completeStory(call);
    const file = async ({ id }) => (await call(exportStory, { id })).content;
    expect(await file(first)).not.toContain('One browser test');
    expect(await file(second)).toContain('One browser test');

    await call(correctPart, { id: second.id, key: 'general.tests', text: 'Checked by hand on 2 phones' });
    expect(await file(second)).not.toContain('One browser test');
    expect(await file(second)).toContain('Checked by hand on 2 phones');
    expect(await file(await completeStory(call))).toContain('One browser test');
  });

  test('one that is rejected is asked in that story, and stays unconfirmed for the team', async () => {
    const { call } = newInstallation().member('owner');
    const { id } = await call(createStory, { text: SMALL_REQUEST });
    await call(decideAssumptions, { id, verdicts: [{ id: 'general.browsers', status: 'rejected' }] });
    const { settled } = await answerAll(call, id);
    expect(settled.find(({ key }) => key === 'general.browsers').answers).toHaveLength(1);
    const { items } = await call(listConventions, {});
    expect(items.find((each) => each.id === 'general.browsers').confirmedBy).toBeNull();
  });
});
