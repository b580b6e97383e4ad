import { expect, it } from 'vitest';
import { listInbox, redactText } from '@/lib/contracts/activity';
import { inputOfPlan, readPlanDocument, writePlanDocument } from '@/lib/contracts/approvals/documents';
import { getGate } from '@/lib/contracts/approvals/gates';
import * as plans from '@/lib/contracts/approvals/plans';
import { getApprovalMetrics } from '@/lib/contracts/approvals/reports';
import * as reviews from '@/lib/contracts/approvals/reviews';
import { approvalSettings } from '@/lib/contracts/approvals/settings';
import { handOffStory } from '@/lib/contracts/stories/hand-off';
import { startTask } from '@/lib/contracts/tasks/progress';
import { getTask } from '@/lib/contracts/tasks/tasks';
import { deactivateMember } from '@/lib/contracts/teams/teams';
import { listTokens } from '@/lib/contracts/teams/tokens';
import { newInstallation, type TestMember } from '@/test/installation';
import { BLOCK, easy, hard, letRun } from '@/test/plans';
import { readyStory } from '@/test/stories';

const PLAN = { title: 'Move invoices', steps: [hard('schema'), easy('api', 'schema'), easy('page', 'api')] };

function team() {
  const installation = newInstallation();
  const { member } = installation;
  const [owner, ana, dev, rex] = [
    member('owner', 'Olga'),
    member('maintainer', 'Ana'),
    member('contributor', 'Dev'),
    member('reviewer', 'Rex'),
  ];
  const assign = async (security: string[]) =>
    owner.call(approvalSettings.update, { version: 0, values: { reviewers: { security } } });
  return { ...installation, owner, ana, dev, rex, assign };
}

const topics = async ({ call }: TestMember) =>
  (await call(listInbox, {})).items.map(({ topic }) => topic).sort();

it('takes a plan over HTTP, and refuses a cycle by name', async () => {
  const { dev, serve } = team();
  const [url, headers] = [await serve(), { authorization: `Bearer ${dev.token()}` }];
  const post = (steps: object[]) =>
    fetch(`${url}/api/v1/plans`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ title: 'A plan', steps }),
    });

  const created = await post([...PLAN.steps, hard('mail')]);
  expect(created.status).toBe(201);
  expect(await created.json()).toMatchObject({
    status: 'in_review',
    steps: [{ key: 'schema', gate: 'must' }, { gate: 'none' }, { gate: 'none' }, { gate: 'optional' }],
    batches: [['schema', 'mail'], ['api'], ['page']],
  });
  const refused = await post([easy('a', 'b'), easy('b', 'a')]);
  expect([refused.status, (await refused.json()).detail]).toEqual([
    422,
    expect.stringContaining('"a" → "b" → "a"'),
  ]);
});

it('shows a plan to no other team', async () => {
  const { dev, member } = team();
  const { id } = await dev.call(plans.createPlan, PLAN);
  await expect(member('owner', 'Zed', 'other').call(plans.getPlan, { id })).rejects.toMatchObject({
    status: 404,
  });
});

it('asks specialists for their notes, and skips them only on request', async () => {
  const { dev, rex } = team();
  const specialists = [{ name: 'rex' }, { name: 'Schema agent', note: 'Copy in batches.' }];
  const { id, phases } = await dev.call(plans.createPlan, { ...PLAN, specialists, draft: true });
  expect(phases[1]).toEqual({ phase: 'contributions', state: 'current' });
  expect(await topics(rex)).toEqual([`note:${rex.id}`]);
  await rex.call(plans.leavePlanNote, { id, note: 'Mind the tax rows.' });
  const submitted = await dev.call(plans.updatePlan, { ...PLAN, id, specialists, submit: true });
  expect(submitted.specialists.map(({ note }) => note)).toEqual(['Mind the tax rows.', 'Copy in batches.']);
  expect(submitted.phases.map(({ state }) => state)).toEqual([
    'done',
    'done',
    'done',
    'current',
    'ahead',
    'ahead',
  ]);

  const direct = await dev.call(plans.createPlan, { ...PLAN, mode: 'direct' });
  expect(direct.phases.map(({ state }) => state).slice(0, 3)).toEqual(['skipped', 'skipped', 'done']);
});

it('gives each review to its assignee, and an unassigned one to the architect', async () => {
  const { owner, dev, rex, assign } = team();
  const { id } = await dev.call(plans.createPlan, PLAN);
  await assign([rex.id]);
  expect([await topics(rex), await topics(owner)]).toEqual([['review:security'], ['review:testing']]);
  await expect(
    rex.call(reviews.giveVerdict, { id, revision: 1, domain: 'testing', verdict: 'APPROVE' }),
  ).rejects.toThrow('up to Olga');
});

it('lets an agent token review the plans of others, never its own', async () => {
  const { ana, dev, assign } = team();
  const own = await dev.agent(plans.createPlan, PLAN);
  const other = await ana.call(plans.createPlan, PLAN);
  await assign((await dev.call(listTokens, {})).items.map(({ id }) => id));
  const review = ({ id }: { id: string }) =>
    dev.agent(reviews.giveVerdict, { id, revision: 1, domain: 'security', verdict: 'APPROVE' });

  expect((await dev.agent(reviews.listAwaitedReviews, {})).items).toMatchObject([{ planId: other.id }]);
  await expect(review(own)).rejects.toThrow('never reviews a plan that it wrote or submitted');
  expect((await review(other)).reviews).toHaveLength(1);
});

it('shows advice on its step and before its gate, without blocking', async () => {
  const { owner, dev } = team();
  const { id } = await dev.call(plans.createPlan, PLAN);
  const advice = {
    id,
    revision: 1,
    domain: 'testing',
    verdict: 'ADVISE',
    scope: 'schema',
    suggestion: 'Test it on a copy.',
  } as const;
  await expect(owner.call(reviews.giveVerdict, advice)).rejects.toThrow('"why" is missing');
  await owner.call(reviews.giveVerdict, { ...advice, why: 'It cannot be undone.' });
  expect((await letRun(owner.call, id)).steps.map((step) => step.advice.length)).toEqual([1, 0, 0]);
  expect((await dev.call(getGate, { id, key: 'schema' })).advice).toHaveLength(1);
});

it('takes a third BLOCK to a person, with both positions', async () => {
  const { owner, dev, rex, assign } = team();
  await assign([rex.id]);
  const { id } = await dev.agent(plans.createPlan, PLAN);
  const block = (revision: number) =>
    rex.call(reviews.giveVerdict, { id, revision, domain: 'security', ...BLOCK });
  const changed = { ...PLAN, id, goal: 'With a backup.' };

  await block(1);
  expect(await topics(dev)).toEqual(['revision']);
  await expect(letRun(owner.call, id)).rejects.toThrow('security review blocks');
  await expect(dev.agent(plans.updatePlan, { ...PLAN, id })).rejects.toThrow('changes nothing');
  await dev.agent(plans.updatePlan, changed);
  await expect(block(1)).rejects.toThrow('now at revision 2');
  await block(2);
  await dev.agent(plans.updatePlan, { ...changed, reply: 'The nightly backup covers it.' });

  expect((await block(3)).reviews.at(-1)).toMatchObject({
    escalated: true,
    verdict: { issue: BLOCK.issue },
    reply: 'The nightly backup covers it.',
  });
  expect((await owner.call(listInbox, {})).items).toMatchObject([{ kind: 'escalation' }]);
  await expect(dev.agent(plans.updatePlan, { ...changed, goal: 'Again.' })).rejects.toThrow(
    'gone to a person',
  );
  const ruling = { id, domain: 'security', ruling: 'overrule', reason: 'The backup is enough.' } as const;
  for (const call of [owner.agent, dev.call])
    await expect(call(reviews.ruleOnBlock, ruling)).rejects.toMatchObject({ status: 403 });
  await owner.call(reviews.ruleOnBlock, ruling);
  expect((await letRun(owner.call, id)).status).toBe('running');

  expect((await owner.call(getApprovalMetrics, {})).reviewers[0]).toMatchObject({
    reviewer: 'Rex',
    blocks: 3,
    ledToChange: 1,
  });
  expect((await owner.call(plans.listPlans, { mark: 'blocked' })).items).toHaveLength(1);
  expect((await dev.call(plans.getPlanReport, { id })).content).toContain(
    'Olga overruled it: The backup is enough.',
  );
});

it('approves only the version that was read, and only as a person', async () => {
  const { owner, ana, dev } = team();
  const { id, version } = await dev.call(plans.createPlan, PLAN);
  await expect(ana.call(reviews.approvePlan, { id, version })).rejects.toThrow(
    'still waits for the security and testing review',
  );
  const changed = await ana.call(reviews.reclassifyStep, {
    id,
    key: 'page',
    gate: 'must',
    reason: 'Customers see it.',
  });
  expect(changed.gates.map(({ key }) => key)).toEqual(['schema', 'page']);
  await expect(owner.call(reviews.approvePlan, { id, version })).rejects.toThrow('has changed');
  await expect(owner.agent(reviews.approvePlan, { id, version: changed.version })).rejects.toMatchObject({
    status: 403,
  });
});

it("holds a story's tasks while they are in a plan, and frees them if it is cancelled before it runs", async () => {
  const { dev } = team();
  const story = await dev.call(handOffStory, { id: (await readyStory(dev.call)).id });
  const { id, steps } = await dev.call(plans.planStory, { id: story.id });
  expect(steps.map(({ taskId }) => taskId).sort()).toEqual(story.tasks.map((task) => task.id).sort());
  await expect(dev.call(plans.planStory, { id: story.id })).rejects.toThrow('in a plan already');
  await expect(dev.call(startTask, { id: steps[0].taskId! })).rejects.toThrow(`${id} to be approved`);

  await dev.call(plans.cancelPlan, { id, reason: 'Too small for a plan.' });
  expect(await dev.call(getTask, { id: steps[0].taskId! })).toMatchObject({ planId: null, status: 'open' });
  expect(await topics(dev)).not.toContain('submit');
});

it('hands a plan on when its author leaves, and survives the redaction of a key', async () => {
  const { owner, dev } = team();
  const { id } = await dev.call(plans.createPlan, PLAN);
  await owner.call(deactivateMember, { id: dev.id });
  await owner.call(redactText, { text: 'schema' });
  const { steps, authorId } = await letRun(owner.call, id);
  expect([authorId, steps[0].ownerId, steps[0].title]).toEqual([owner.id, owner.id, 'Do ██████']);
});

it('reads back the file that it writes, and refuses a misspelt field', async () => {
  const input = inputOfPlan(await team().dev.call(plans.createPlan, PLAN));
  expect(readPlanDocument(writePlanDocument(input), 'plan.yaml').content).toEqual(input);
  expect(() =>
    readPlanDocument('title: A\nsteps: [{key: 1, title: B, reversible: true, depends_on: [2]}]', 'plan.yaml'),
  ).toThrow('depends_on');
  expect(readPlanDocument(`\`\`\`json\r${JSON.stringify(input)}\r\`\`\`\r`, 'plan.json').content).toEqual(
    input,
  );
  expect(() => readPlanDocument('title: A\nsteps: [', 'plan.yaml')).toThrow('plan.yaml, line 2');
});
