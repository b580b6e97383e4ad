import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gateDecisions } from '@/db/schema';
import { listInbox } from '@/lib/contracts/activity';
import { decideGate, getGate, switchGate } from '@/lib/contracts/approvals/gates';
import * as plans from '@/lib/contracts/approvals/plans';
import { approvePlan, giveVerdict, reclassifyStep } from '@/lib/contracts/approvals/reviews';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { RESPONSES } from '@/lib/core/approvals/vocabulary';
import { Problem } from '@/lib/core/problem';
import { newInstallation } from '@/test/installation';
import { answer, BLOCK, brief, easy, hard, letRun, runningPlan } from '@/test/plans';

function team() {
  const installation = newInstallation();
  const { member } = installation;
  return {
    ...installation,
    owner: member('owner', 'Olga'),
    ana: member('maintainer', 'Ana'),
    dev: member('contributor', 'Dev'),
  };
}

const title = 'Move invoices';
const reportOf = async ({ call }, id) => String((await call(plans.getPlanReport, { id })).content);
const inboxOf = async ({ call }) => (await call(listInbox, {})).items.map((item) => item.title).join('\n');

it('keeps every answer in the report, whatever follows it', async () => {
  const { owner, dev } = team();
  const STEPS = [hard('a'), easy('b', 'a'), hard('c', 'b'), hard('d')];
  const seen = new Set();

  async function play(moves) {
    const { id } = await runningPlan(dev.call, owner.call, STEPS);
    const said = [];
    for (const [turn, [kind, which, what]] of moves.entries()) {
      const words = `said${turn}x`;
      const plan = await owner.call(plans.getPlan, { id });
      const { key, status } = plan.gates[which % plan.gates.length];
      const say = {
        async answer() {
          if (status !== 'deferred') await brief(dev.call, id, key, { summary: `brief${turn}x` });
          const gate = await owner.call(getGate, { id, key });
          const cascade = gate.cascade.map((step) => step.key);
          await owner.call(decideGate, {
            id,
            key,
            response: RESPONSES[what % 4],
            hash: gate.brief.hash,
            note: words,
            cascade,
          });
          said.push(gate.brief.summary);
        },
        switch: () => owner.call(switchGate, { id, key, on: status === 'off', reason: words }),
        async revise() {
          const steps = STEPS.filter((step) => step.key !== 'd' || what % 2).map((step, index) =>
            index === which % 4 ? { ...step, title: `Do it in way ${turn}` } : step,
          );
          const decisions = [{ title: 'Batches', rationale: `decided${turn}x` }];
          const { revision } = await dev.call(plans.updatePlan, {
            id,
            title,
            steps,
            decisions,
            reply: words,
          });
          said.push(`decided${turn}x`);
          if (what % 3 === 0) {
            await owner.call(giveVerdict, {
              id,
              revision,
              domain: 'testing',
              verdict: 'ADVISE',
              scope: 'a',
              suggestion: 'Test',
              why: `advised${turn}x`,
            });
            await owner.call(reclassifyStep, { id, key: 'b', gate: 'must', reason: `classed${turn}x` });
            said.push(`advised${turn}x`, `classed${turn}x`);
          }
          if (what % 5 === 0) {
            await owner.call(giveVerdict, {
              id,
              revision,
              domain: 'security',
              ...BLOCK,
              issue: `blocked${turn}x`,
            });
            said.push(`blocked${turn}x`);
          } else await letRun(owner.call, id);
        },
      };
      try {
        await say[kind]();
        said.push(words);
        seen.add(kind === 'answer' ? RESPONSES[what % 4] : kind);
      } catch (error) {
        if (!Problem.is(error) || error.kind !== 'conflict') throw error;
      }
      const report = await reportOf(dev, id);
      expect(said.filter((each) => !report.includes(each))).toEqual([]);
    }
  }

  const move = fc.tuple(
    fc.constantFrom('answer', 'answer', 'answer', 'switch', 'revise'),
    fc.nat(11),
    fc.nat(59),
  );
  const seed = Number(process.env.FUZZ_SEED ?? 19);
  await fc.assert(fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 14 }), play), {
    seed,
    numRuns: 12,
  });
  expect([...seen].sort()).toEqual([...RESPONSES, 'revise', 'switch'].sort());
}, 60_000);

it('tells both sides when a revision brings back a rejected step', async () => {
  const { app, owner, ana, dev } = team();
  const { id } = await runningPlan(dev.call, owner.call, [hard('drop'), easy('docs')]);
  await brief(dev.call, id, 'drop');
  await answer(ana.call, id, 'drop', 'reject');
  // As the first release stored it.
  app.db
    .update(gateDecisions)
    .set({ title: null, stepKeys: null, brief: null })
    .where(eq(gateDecisions.planId, id))
    .run();

  const steps = [hard('drop'), { ...easy('docs'), title: 'Write the guide' }];
  const revised = await dev.call(plans.updatePlan, { id, title, steps });
  expect(revised.warnings).toMatchObject([{ kind: 'rejected_before', stepKey: 'drop' }]);
  for (const member of [ana, dev])
    expect(await inboxOf(member)).toContain('brings back “Do drop”, which Ana rejected');
  await letRun(owner.call, id);
  expect(await reportOf(dev, id)).toContain('Ana rejected earlier brief 1');
  await brief(dev.call, id, 'drop');
  await answer(ana.call, id, 'drop', 'approve');
  expect((await dev.call(plans.getPlan, { id })).warnings).toEqual([]);
});

it('reports the decisions of a plan without gates, and no control characters', async () => {
  const { dev } = team();
  const alternatives = [{ option: 'A queue', whyNot: 'One more thing to run' }];
  const decisions = [{ title: 'Poll', rationale: 'It is \x1b[31msimple\x07', alternatives, risk: 'Slower' }];
  const { id } = await dev.call(plans.createPlan, { title: 'Sync\x9b', steps: [easy('a')], decisions });
  await dev.call(plans.updatePlan, { id, title: 'Sync\x9b', steps: [easy('b')] });
  const report = await reportOf(dev, id);
  expect(report).toMatch(
    /### Poll\n\n\*\*Status:\*\* proposed[^]*- A queue: One more thing to run\n\n\*\*Risks:\*\* Slower/,
  );
  expect(report).not.toMatch(/[^\P{Cc}\n]/u);
});

it('takes a revision for its reviser’s own request', async () => {
  const { owner, ana, dev } = team();
  const { id } = await dev.call(plans.createPlan, { title, steps: [easy('a')] });
  const { revision, version } = await ana.call(plans.updatePlan, { id, title, steps: [easy('b')] });
  for (const domain of ['security', 'testing'])
    await owner.call(giveVerdict, { id, revision, domain, verdict: 'APPROVE' });
  expect(await inboxOf(ana)).not.toContain('approval to run');
  await expect(ana.call(approvePlan, { id, version })).rejects.toThrow(/your own request/);
  await owner.call(plans.updatePlan, { id, title, steps: [easy('c')] });
  expect((await letRun(owner.call, id)).approval.own).toBe(true);
});

it('questions a destructive step that is marked easy to reverse', async () => {
  const { dev } = team();
  const drop = 'Drop the production customers table';
  const steps = [
    { ...easy('a'), title: drop },
    { ...hard('b'), title: drop },
    { ...easy('c'), title: 'Add a drop-down for the country' },
  ];
  expect((await dev.call(plans.createPlan, { title, steps })).warnings).toMatchObject([
    { kind: 'hard_to_reverse', stepKey: 'a' },
  ]);
});

it('drafts a plan from a task list, whose details reach the tasks', async () => {
  const { owner, dev } = team();
  const { id, status } = await dev.call(plans.planFromDocument, {
    text: '- [ ] Add the table\n  with an index',
  });
  expect(status).toBe('draft');
  await dev.call(plans.submitPlan, { id });
  const { steps } = await letRun(owner.call, id);
  expect((await dev.call(getTask, { id: steps[0].taskId })).text).toBe('Add the table\n\nwith an index');
});

it('opens each task of a long plan once when two people approve it together, and abandons all with it', async () => {
  const { owner, ana, dev, pass } = team();
  const steps = Array.from({ length: 60 }, (_, index) => easy(`s${index}`));
  const { id, revision, version } = await dev.call(plans.createPlan, { title, steps });
  await expect(ana.call(approvePlan, { id, version })).rejects.toThrow(/still waits/);
  for (const domain of ['security', 'testing'])
    await owner.call(giveVerdict, { id, revision, domain, verdict: 'APPROVE' });
  const answers = await Promise.allSettled(
    [owner, ana].map(({ call }) => call(approvePlan, { id, version })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const { items } = await dev.call(listTasks, { limit: 100 });
  const taskIds = (await dev.call(plans.getPlan, { id })).steps.map(({ taskId }) => taskId);
  expect(items.map((task) => task.id).sort()).toEqual(taskIds.sort());

  await dev.call(plans.cancelPlan, { id, reason: 'Not now.' });
  await pass(0);
  const after = await dev.call(plans.getPlan, { id });
  expect(new Set(after.steps.map(({ status }) => status))).toEqual(new Set(['abandoned']));
});
