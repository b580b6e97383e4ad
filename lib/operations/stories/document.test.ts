import { describe, expect, test } from 'vitest';
import { listInbox } from '@/lib/contracts/activity';
import * as documents from '@/lib/contracts/stories/document';
import { handOffStory, previewHandOff, rateStory } from '@/lib/contracts/stories/hand-off';
import { getStoryMetrics } from '@/lib/contracts/stories/metrics';
import { addStoryQuestion, answerQuestion, correctPart } from '@/lib/contracts/stories/questions';
import { storySettings } from '@/lib/contracts/stories/settings';
import { createStory, editStory, getStory } from '@/lib/contracts/stories/stories';
import { abandonTask, reportMerge, startTask } from '@/lib/contracts/tasks/progress';
import { readSections } from '@/lib/core/overlay/sections';
import { parsePacket } from '@/lib/core/verification/packet';
import { lintSpec } from '@/lib/core/verification/spec-lint';
import { newInstallation } from '@/test/installation';
import { completeStory, readyStory, SMALL_REQUEST } from '@/test/stories';

async function begin(make = completeStory, text = SMALL_REQUEST) {
  const { member } = newInstallation();
  const ada = member('contributor', 'Ada');
  const story = await make(ada.call, text);
  const { id } = story;
  return {
    member,
    ada,
    id,
    rule: story.settled.find(
      ({ dimension, table, questionId }) => dimension === 'business_rules' && !table && questionId,
    ),
    call: (contract, input = {}) => ada.call(contract, { id, ...input }),
  };
}

describe('confirmation', () => {
  test('needs 100, the requester in person, and the document that was read', async () => {
    const { member, ada, id, rule, call } = await begin();
    const yes = { id, verdict: 'yes' };
    const fresh = await ada.call(createStory, { text: 'Export orders' });
    await expect(call(documents.confirmStory, { ...yes, id: fresh.id })).rejects.toMatchObject({
      status: 409,
    });
    await expect(ada.agent(documents.confirmStory, yes)).rejects.toMatchObject({ status: 403 });
    await expect(member('contributor', 'Ben').call(documents.confirmStory, yes)).rejects.toMatchObject({
      status: 403,
    });
    const { hash } = await call(documents.getStoryDocument);
    await call(correctPart, { key: rule.key, optionId: 'b' });
    await expect(call(documents.confirmStory, { ...yes, hash })).rejects.toThrow(
      /changed while you were reading/,
    );
    expect(await call(documents.confirmStory, yes)).toMatchObject({ status: 'ready', waits: [] });
  });

  test('corrections change only the named part and show the difference; the third escalates', async () => {
    const { rule, call } = await begin();
    const correct = (optionId) =>
      call(documents.confirmStory, { verdict: 'corrections', corrections: [{ key: rule.key, optionId }] });
    expect((await correct('b')).status).toBe('confirming');
    const { changes } = await call(documents.getStoryDocument);
    expect(changes.map(({ heading }) => heading)).not.toContain('Steps');
    expect(changes.find(({ heading }) => heading === 'Business rules').diff).toContain(rule.options[1].label);

    await correct('a');
    const { status, escalation, questions } = await call(documents.confirmStory, {
      verdict: 'no',
      note: 'Admins are missing',
    });
    expect([status, escalation.kind]).toEqual(['escalated', 'rejections']);
    expect(questions).toMatchObject([{ text: expect.stringContaining('Admins are missing') }]);
  });

  test('editing a ready story keeps its answers and its confirmed revision, and needs a new yes', async () => {
    const { call } = await begin(readyStory);
    const before = await call(documents.exportStory);
    expect(await call(editStory, { text: `${SMALL_REQUEST} today` })).toMatchObject({
      status: 'confirming',
      revision: 2,
    });
    await expect(call(editStory, { text: 'Other', previousText: SMALL_REQUEST })).rejects.toMatchObject({
      status: 409,
    });
    expect((await call(documents.exportStory, { revision: 1 })).content).toBe(before.content);
    expect((await call(documents.exportStory)).content).toContain('status: draft');
  });

  test('an agent cannot reopen what a person has settled', async () => {
    const { ada, rule } = await begin(readyStory);
    await expect(ada.agent(answerQuestion, { id: rule.questionId, optionId: 'b' })).rejects.toThrow(
      /Ada has settled/,
    );
  });

  test('a colleague who agrees leaves a story ready', async () => {
    const { member, rule } = await begin(readyStory);
    const agreed = await member('contributor', 'Ben').call(answerQuestion, {
      id: rule.questionId,
      optionId: 'a',
    });
    expect(agreed.status).toBe('ready');
  });

  test('a second reader must approve before hand-off', async () => {
    const { member, id, call } = await begin(readyStory);
    const rita = member('reviewer', 'Rita');
    await member('owner').call(storySettings.update, { version: 0, values: { secondReaderId: rita.id } });
    expect((await rita.call(listInbox, {})).items).toMatchObject([{ kind: 'review' }]);
    await expect(call(handOffStory)).rejects.toThrow(/second reader/);
    await expect(call(documents.giveSecondReading, { approved: true })).rejects.toMatchObject({
      status: 403,
    });
    await rita.call(documents.giveSecondReading, { id, approved: true });
    expect((await call(documents.exportStory)).content).toContain('Rita approved it as second reader');
    expect((await call(handOffStory)).tasks).not.toEqual([]);
  });
});

describe('the document', () => {
  test('holds the request unchanged, whatever is in it, and exports three ways', async () => {
    const text = `${SMALL_REQUEST}\n\n## Errors\n\`\`\`\n<script>alert(1)</script>\n\`\`\`\n`;
    const { call } = await begin(readyStory, text);
    const file = async (format) => (await call(documents.exportStory, { format })).content;
    const markdown = await file('md');
    expect(markdown).toContain(text);
    expect(readSections(markdown).sections.filter(({ heading }) => heading === 'Errors')).toHaveLength(1);
    expect(
      (await file('feature')).match(/^ {2}Scenario: .+\n {4}Given .+\n {4}When .+\n {4}Then /gm).length,
    ).toBeGreaterThan(1);
    expect(JSON.parse(await file('json'))).toMatchObject({
      originalRequest: text,
      confirmation: { name: 'Ada' },
    });
  });

  test('a hand edit survives regeneration, and is flagged until it is saved again', async () => {
    const { rule, call } = await begin();
    const edit = { heading: 'Business rules', body: 'Ask legal.' };
    const section = ({ sections }) => sections.find(({ heading }) => heading === edit.heading);
    await call(documents.overrideSection, edit);
    await call(documents.overrideFrontMatter, { yaml: 'epic: Profile' });
    await call(correctPart, { key: rule.key, optionId: 'b' });
    const document = await call(documents.getStoryDocument);
    expect(section(document)).toMatchObject({ body: 'Ask legal.', overridden: { flag: 'source_changed' } });
    expect(document.markdown).toContain('\nepic: Profile\n---');
    await expect(call(documents.overrideSection, { ...edit, previousBody: 'Older' })).rejects.toMatchObject({
      status: 409,
    });
    expect(section(await call(documents.overrideSection, edit)).overridden.flag).toBeNull();
  });
});

describe('hand-off', () => {
  test.each([
    SMALL_REQUEST,
    'Add user registration. It MUST work and SHOULD be correct.',
    'The cart total is wrong after removing a coupon',
    'The app crashes when I rotate the phone on the cart page',
    'Refactor the billing module into two services',
    'Investigate whether we can replace Redis',
  ])('%j hands off at most seven tasks, whose packets pass the lint', async (text) => {
    const { call } = await begin(readyStory, text);
    const { tasks } = await call(previewHandOff);
    expect(tasks.length).toBeGreaterThan(0);
    expect(tasks.length).toBeLessThanOrEqual(7);
    // The one warning is for the file scope, which the implementer fills in.
    for (const { packet } of tasks)
      expect(lintSpec(packet)).toMatchObject({ passed: true, findings: [{ rule: 'placeholder' }] });
  });

  test('a bug is one task, in which what goes wrong today is ruled out and never demanded', async () => {
    const fault = 'Actual: the total stays at 90 EUR.';
    const report = `Bug: the cart total is wrong after removing a coupon\n\nExpected: the total is 100 EUR.\n${fault}`;
    const { call } = await begin(readyStory, report);
    const { tasks } = await call(previewHandOff);
    expect(tasks).toMatchObject([{ text: expect.stringMatching(/^Fix: the cart total/) }]);
    const { assertions } = parsePacket(tasks[0].packet);
    expect(assertions[0].positive).toContain('100 EUR');
    expect(assertions[0].negative).toContain('90 EUR');
    expect(assertions.map(({ positive }) => positive).join()).not.toContain('90 EUR');
    const { criteria } = JSON.parse((await call(documents.exportStory, { format: 'json' })).content);
    expect(criteria.slice(0, 2)).toEqual([
      'Expected result: the total is 100 EUR.',
      expect.stringMatching(/^This no longer happens: .*90 EUR/),
    ]);
    const feature = (await call(documents.exportStory, { format: 'feature' })).content;
    expect(feature.match(/.*90 EUR/g)).toEqual([expect.stringContaining('Then this no longer happens')]);
  });

  test('a revision holds the tasks back, counts as rework and hands off only what changed', async () => {
    const { ada, rule, call } = await begin(readyStory);
    const { tasks } = await call(handOffStory);
    await expect(call(handOffStory)).rejects.toMatchObject({ status: 409 });
    await call(correctPart, { key: rule.key, optionId: 'b' });
    await call(editStory, { text: `${SMALL_REQUEST}. Keep the frame.` });
    await expect(call(startTask, { id: tasks[0].id })).rejects.toThrow(/to be ready/);
    await call(documents.confirmStory, { verdict: 'yes' });
    const added = (await call(handOffStory)).tasks.slice(tasks.length);
    expect(added[0].text).toMatch(/^Let a member .+ \(revision 2\)\n/);
    expect(added.map(({ text }) => text).join()).toContain('Keep the frame');
    expect((await ada.call(getStoryMetrics, {})).rework).toMatchObject({ value: 1, sample: 1 });
  });

  test('later questions are counted, and the requester is asked once the last task is done', async () => {
    const { ada, id, call } = await begin(readyStory);
    const [first, ...others] = (await call(handOffStory)).tasks;
    const late = await ada.agent(addStoryQuestion, { id, text: 'Also in the app?' });
    expect(await call(getStory)).toMatchObject({ status: 'ready', questions: [{ id: late.id }] });
    await call(answerQuestion, { id: late.id, text: 'Web only' });
    expect((await call(documents.exportStory)).content).toContain('| Also in the app? | Web only |');

    for (const task of others) await call(abandonTask, { id: task.id, reason: 'Covered by the first' });
    await expect(call(rateStory, { satisfied: true })).rejects.toMatchObject({ status: 409 });
    await call(reportMerge, { id: first.id });
    expect((await ada.call(listInbox, {})).items.filter(({ subjectId }) => subjectId === id)).toMatchObject([
      { kind: 'rating' },
    ]);
    await call(rateStory, { satisfied: true });
    expect(await ada.call(getStoryMetrics, {})).toMatchObject({
      rounds: { value: 1, sample: 1 },
      lateQuestions: { value: 1 },
      rework: { value: 0 },
      satisfied: { value: 1 },
      timeToReadyComplex: { value: null },
    });
  });
});
