import { describe, expect, it } from 'vitest';
import { confirmStory } from '@/lib/contracts/stories/document';
import { handOffStory, previewHandOff } from '@/lib/contracts/stories/hand-off';
import { addStoryQuestion, answerQuestion, correctPart } from '@/lib/contracts/stories/questions';
import { createStory, editStory, getStory } from '@/lib/contracts/stories/stories';
import { abandonTask, startTask } from '@/lib/contracts/tasks/progress';
import { getPacket } from '@/lib/contracts/verification/packets';
import { lintSpec } from '@/lib/core/verification/spec-lint';
import { newInstallation } from '@/test/installation';
import { answerAll, readyStory, SMALL_REQUEST } from '@/test/stories';

const preview = async (call, id) => (await call(previewHandOff, { id })).tasks;

describe('a first hand-off', () => {
  it.each([
    ['Upgrade production Postgres from 13 to 17', 'STRICT'],
    ['Retrain the recommendation model every night as a scheduled job', expect.any(String)],
  ])('gives "%s" its risk, and no screens', async (text, tier) => {
    const { call } = newInstallation().member('owner');
    const tasks = await preview(call, (await readyStory(call, text)).id);
    expect(tasks[0].text).toBe(text);
    for (const task of tasks) {
      expect(task).toMatchObject({ tier, specialty: expect.not.stringMatching('frontend') });
      expect(task.text + task.packet).not.toMatch(/screen/i);
    }
  });

  it("makes a task of each flow, with its own words and the story's tier", async () => {
    const { call } = newInstallation().member('owner');
    const { id } = await readyStory(
      call,
      'Members refund a card payment through Stripe. The refund MUST arrive within 5 days.\nAdmins export a monthly report. It lists each week.',
    );
    const tasks = await preview(call, id);
    const [refund, report] = [/^Refund/, /^Export/].map((title) =>
      tasks.find(({ text }) => title.test(text)),
    );
    expect(refund.packet).toContain('The refund MUST arrive within 5 days.');
    expect(report.packet).toContain('It lists each week.');
    expect(report.text).not.toContain('5 days');
    for (const { packet } of tasks)
      expect(lintSpec(packet.replace('<files this task may change>', 'src')).findings).toEqual([]);
    expect((await call(handOffStory, { id })).tasks.map(({ tier }) => tier)).toEqual(
      tasks.map(() => 'STRICT'),
    );
  });
});

it.each([
  [
    'What happened\n\nThe export button gives an empty file since Monday.\n\nWhat I expected\nA file with all rows.\n\nSteps to reproduce\n1. Open reports\n2. Press export',
    /^Fix: The export button gives an empty file since Monday$/,
  ],
  ['add a sort button to the chest inventory', /^Add a sort button to the chest inventory$/],
])('names a task by what is to be done (%#)', async (text, title) => {
  const { call } = newInstallation().member('owner');
  const [task] = await preview(call, (await readyStory(call, text)).id);
  expect(task.text.split('\n')[0]).toMatch(title);
});

describe('a hand-off after a revision', () => {
  const EXTRA = 'The old picture stays in the moderation queue.';

  async function handedOff() {
    const { call } = newInstallation().member('owner');
    const { id } = await call(createStory, { text: `${SMALL_REQUEST}. ${EXTRA}` });
    const ask = async (question, dimension, text) =>
      call(answerQuestion, {
        id: (await call(addStoryQuestion, { id, text: question, dimension })).id,
        text,
      });
    await ask('How long can it be undone?', 'business_rules', 'For 15 minutes');
    await ask('How fast is it?', 'technical', 'Within 200 ms at the 95th percentile');
    const confirm = async () => {
      await answerAll(call, id);
      await call(confirmStory, { id, verdict: 'yes' });
      return (await call(handOffStory, { id })).tasks;
    };
    const [first] = await confirm();
    async function correct(question, text) {
      const { key } = (await call(getStory, { id })).settled.find((part) => part.text === question);
      await call(correctPart, { id, key, text });
    }
    const packetOf = async (task) => JSON.stringify((await call(getPacket, { id: task.id })).packet);
    return { call, id, first, confirm, correct, packetOf };
  }

  it('supersedes an unstarted task, and loses none of its other requirements', async () => {
    const { first, confirm, correct, packetOf } = await handedOff();
    await correct('How long can it be undone?', 'For 60 minutes');
    const [old, next, ...others] = await confirm();
    expect([old.id, old.status, next.status, others]).toEqual([first.id, 'abandoned', 'open', []]);
    expect(await packetOf(next)).toMatch(/as agreed: “For 60 minutes”.*200 ms/);
    expect(await packetOf(next)).not.toContain('as agreed: “For 15 minutes”');
  });

  it('makes a task for each change or removal of what is no longer open', async () => {
    const { call, id, first, confirm, correct } = await handedOff();
    await call(abandonTask, { id: first.id });
    await correct('How fast is it?', 'Within 50 ms at the 95th percentile');
    await call(editStory, { id, text: `${SMALL_REQUEST}.` });
    const titles = (await confirm()).slice(1).map(({ text }) => text.split('\n')[0]);
    expect(titles).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Change “How fast/),
        expect.stringMatching(/^Remove “The old picture/),
      ]),
    );
  });

  it('leaves the task of a flow that did not change alone', async () => {
    const { call } = newInstallation().member('owner');
    const text =
      'Let members cancel a booking up to 15 minutes before it starts, and export a monthly report as CSV.';
    const { id } = await readyStory(call, text);
    const [cancel] = (await call(handOffStory, { id })).tasks;
    await call(editStory, { id, text: text.replace('15', '60') });
    await answerAll(call, id);
    await call(confirmStory, { id, verdict: 'yes' });
    expect(await preview(call, id)).toMatchObject([
      {
        supersedes: cancel.id,
        text: expect.stringMatching(/^Cancel a booking up to 60 minutes before it starts \(/),
      },
    ]);
  });

  it('amends the packet of a task that has started', async () => {
    const { call, first, confirm, correct, packetOf } = await handedOff();
    await call(startTask, { id: first.id });
    await correct('How long can it be undone?', 'For 60 minutes');
    expect((await confirm()).map(({ status }) => status)).toEqual(['active', 'open']);
    expect(await packetOf(first)).not.toContain('as agreed: “For 15 minutes”');
  });
});
