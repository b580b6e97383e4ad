import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listEvents, listInbox } from '@/lib/contracts/activity';
import * as progress from '@/lib/contracts/tasks/progress';
import { taskSettings } from '@/lib/contracts/tasks/settings';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { getChecks, recordRun, reviewTask } from '@/lib/contracts/verification/runs';
import { newInstallation } from '@/test/installation';
import { noteContent, recordVerdict } from '.';

const { assignTask, completeTask, reopenTask, reportDiff, reportTests, requestReview, tickItem } = progress;
const files = [{ path: 'src/cart.ts', lines: 9 }];
const OWN_ITEMS = [
  'context',
  'impact',
  'written',
  'tests',
  'in_scope',
  'callers',
  'failure_paths',
  'no_secrets',
];

function team() {
  const installation = newInstallation();
  const people = {
    owner: installation.member('owner'),
    ada: installation.member('contributor', 'Ada'),
    bo: installation.member('maintainer', 'Bo'),
    remy: installation.member('reviewer', 'Remy'),
  };
  const inbox = async (member) =>
    (await member.call(listInbox, {})).items.map(({ title }) => title).join('\n');

  async function begin(tier = 'STRICT') {
    const request = {
      text: 'Add a limit of 50 items to the cart',
      compliance: tier,
      reason: 'So',
      start: true,
    };
    const { id } = await people.ada.call(createTask, request);
    const run = (content, { status = 'passed', call = people.ada.agent, change = {}, ...rest } = {}) =>
      call(recordRun, {
        id,
        selfReported: false,
        gates: [{ id: 'tier-bounds', passed: true }],
        ...(status && { route: { name: tier === 'STRICT' ? 'CRITICAL' : 'STANDARD' }, tests: { status } }),
        change: { workFingerprint: content, files, ...change },
        ...rest,
      });
    const review = (member, verdict) => member.call(reviewTask, { id, verdict, notes: 'Off by one' });
    return { id, run, review };
  }
  return { ...installation, ...people, people, inbox, begin };
}

it('calls nothing done that was not checked and approved as it is, in any order of events', async () => {
  const { people, owner, begin } = team();
  const worker = fc.constantFrom('ada', 'bo');
  const [anyone, via] = [fc.constantFrom('ada', 'bo', 'remy', 'remy'), fc.constantFrom('call', 'agent')];
  const step = (kind, fields, weight = 1) => ({
    weight,
    arbitrary: fc.record({ kind: fc.constant(kind), via, ...fields }),
  });
  const verdict = fc.constantFrom('APPROVE', 'APPROVE', 'BLOCK');
  const steps = fc.oneof(
    step('edit', { who: worker, content: fc.constantFrom('a', 'b', 'c') }),
    step('submit', { who: worker, status: fc.constantFrom('passed', 'passed', 'passed', 'failed') }, 3),
    step('review', { who: anyone, verdict }, 3),
    step('reassign', { who: worker, to: worker }),
    step('tick', { who: anyone, items: fc.constantFrom(OWN_ITEMS, ['review']) }, 3),
    step('done', { who: worker }, 3),
  );
  let finished = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 8, maxLength: 24 }), async (sequence) => {
      const { id, run } = await begin();
      const seen = { content: 'a', tests: {}, verdicts: [], workers: new Set(['ada']) };
      const succeeds = (request) =>
        request.then(
          () => true,
          (error) => (expect([403, 409]).toContain(error.status), false),
        );
      const noteVerdict = (who, verdict) => {
        expect(seen.workers).not.toContain(who);
        seen.verdicts.push({ verdict, content: seen.content });
      };
      await people.ada.call(reportDiff, { id, files, content: 'a' });

      for (const { kind, who, via, ...step } of sequence) {
        const call = people[who][via];
        if (kind === 'edit') {
          await call(reportDiff, { id, files, content: step.content });
          if (step.content !== seen.content) seen.workers.add(who);
          seen.content = step.content;
        } else if (kind === 'submit') {
          const { status } = await run(seen.content, { call, status: step.status, submit: true });
          seen.tests[seen.content] = step.status;
          seen.workers.add(who);
          if (status === 'blocked') await owner.call(reopenTask, { id });
        } else if (kind === 'review') {
          if (await succeeds(call(reviewTask, { id, verdict: step.verdict, notes: 'Read' })))
            noteVerdict(who, step.verdict);
          if ((await call(getTask, { id })).status === 'blocked') await owner.call(reopenTask, { id });
        } else if (kind === 'reassign') {
          await succeeds(call(assignTask, { id, assigneeId: people[step.to].id }));
        } else if (kind === 'tick') {
          const { checklist } = (await call(getTask, { id })).brief;
          for (const item of step.items.filter((item) => !checklist.find((each) => each.id === item).tick)) {
            if (!(await succeeds(call(tickItem, { id, item, note: 'Looked fine' })))) continue;
            if (item === 'review') noteVerdict(who, 'APPROVE');
            else seen.workers.add(who);
          }
        } else if (await succeeds(call(completeTask, { id }))) {
          const approved = { verdict: 'APPROVE', content: seen.content };
          if (Object.keys(seen.tests).length > 0) expect(seen.tests[seen.content]).toBe('passed');
          expect(seen.verdicts.findLast(({ content }) => content === seen.content)).toEqual(approved);
          expect(seen.verdicts.at(-1).verdict).toBe('APPROVE');
          return void finished++;
        }
      }
    }),
    { numRuns: 60 },
  );
  expect(finished).toBeGreaterThan(3);
});

it('keeps a BLOCK standing over an edit, waits for the author, and takes the mended work back to review', async () => {
  const { ada, bo, remy, inbox, begin } = team();
  const { id, run, review } = await begin();
  await run('one', { submit: true });
  await review(remy, 'BLOCK');
  expect((await ada.call(getTask, { id })).waitingFor).toMatchObject([{ topic: 'mend', who: 'Ada' }]);
  expect([await inbox(ada), await inbox(bo)]).toEqual([expect.stringMatching(/mend what Remy blocked/), '']);

  expect((await run('two', { status: null, call: ada.reporter })).review).toMatchObject({ state: 'blocked' });
  const approvedByCommand = { submit: true, review: { verdict: 'APPROVE' } };
  expect(await run('two', approvedByCommand)).toMatchObject({
    status: 'in_review',
    attempts: { failedCycles: 1 },
  });
  await review(bo, 'APPROVE');
  expect(await run('two')).toMatchObject({ outcome: 'passed' });
  expect(await run('one')).toMatchObject({ outcome: 'review_blocked' });
});

it('lets an approval lapse and says so, also for a diff that does not name its content', async () => {
  const { ada, remy, inbox, begin } = team();
  const { id, run, review } = await begin();
  await run('one', { submit: true });
  await review(remy, 'APPROVE');
  await ada.agent(reportDiff, { id, files });
  expect(await ada.call(getChecks, { id })).toMatchObject({ stale: false, review: { state: 'approved' } });

  await ada.agent(reportDiff, { id, files: [...files, { path: 'src/stray.ts', lines: 1 }] });
  await expect(ada.agent(completeTask, { id })).rejects.toThrow(
    /checks were about other content.*Remy has lapsed/,
  );
  expect(await inbox(ada)).toMatch(/approval has lapsed/);
  expect((await ada.call(listEvents, { subjectId: id })).items[0].summary).toMatch(
    /reopens.*Remy has lapsed/,
  );
});

it('holds failed tests against a tick, a report and a self-reported run', async () => {
  const { ada, begin } = team();
  const { id, run } = await begin('STANDARD');
  await run('one', { status: 'failed' });
  for (const call of [ada.agent, ada.call])
    await expect(call(tickItem, { id, item: 'tests', note: 'Looked fine' })).rejects.toThrow('failed');
  await ada.agent(reportTests, { id, passed: true });
  await run(undefined, { selfReported: true });
  await expect(ada.agent(completeTask, { id })).rejects.toThrow('tests failed');
});

it('counts the authors of its commits among those who worked on a task', async () => {
  const { ada, bo, begin } = team();
  const { run, review } = await begin();
  const change = { commit: 'abcdef1', authors: [bo.email.toUpperCase()] };
  const held = await run('one', { status: null, call: ada.reporter, holdsMerge: true, change });
  expect(held).toMatchObject({ status: 'in_review', review: { reviewers: ['The owner', 'Remy'] } });
  await expect(review(bo, 'APPROVE')).rejects.toMatchObject({ status: 403 });
});

it('binds a forge’s approval of a commit to the content of that commit', async () => {
  const { ada, within, begin } = team();
  const { id, run } = await begin();
  const author = { kind: 'guest', id: 'forge', name: 'kim' };
  within((context) => {
    noteContent(context, id, { commit: 'abcdef1' });
    recordVerdict(context, id, {
      kind: 'pull_request',
      verdict: 'APPROVE',
      notes: '',
      author,
      commit: 'abcdef1',
    });
  });
  expect(await run('one', { change: { commit: 'abcdef1' } })).toMatchObject({ outcome: 'passed' });
  within((context) => noteContent(context, id, { commit: 'abcdef2' }));
  expect((await ada.call(getChecks, { id })).review.text).toMatch(/kim has lapsed/);
});

it('takes a tick of the review item as a verdict, and a review of work that no check has seen', async () => {
  const { ada, remy, inbox, begin } = team();
  const { id } = await begin();
  await ada.call(requestReview, { id });
  expect(await inbox(remy)).toMatch(/waits for a review/);
  expect(await remy.call(tickItem, { id, item: 'review' })).toMatchObject({ status: 'active' });
  expect(await ada.call(getChecks, { id })).toMatchObject({
    review: { state: 'approved' },
    latest: { outcome: 'passed', gates: [] },
  });
  expect(await inbox(remy)).toBe('');
});

it('tells a new assignee, and asks for the peer review of a LIGHT task when it is finished', async () => {
  const { owner, ada, remy, inbox } = team();
  await owner.call(taskSettings.update, { version: 0, values: { peerReview: true } });
  const { id } = await owner.call(createTask, { text: 'Fix a typo in the footer' });
  await owner.call(assignTask, { id, assigneeId: ada.id });
  expect([await inbox(ada), await inbox(remy)]).toEqual([`The owner assigned ${id} to you`, '']);

  await expect(ada.call(completeTask, { id })).rejects.toMatchObject({ status: 409 });
  expect(await inbox(remy)).toMatch(/waits for a review/);
  await remy.call(reviewTask, { id, verdict: 'APPROVE' });
  expect(await ada.call(completeTask, { id })).toMatchObject({ status: 'done' });
});

it('holds to the BLOCK of a task from format 2, which names no content, and says so when it is merged', async () => {
  const { app, ada, remy, begin } = team();
  const { id, run, review } = await begin('STANDARD');
  await run('one');
  await review(remy, 'BLOCK');
  app.db.$client.exec(
    'update tasks set content = null, review_blocked_by = null; update check_runs set work_hash = null',
  );
  await expect(ada.call(completeTask, { id })).rejects.toThrow('BLOCK from Remy');
  expect((await ada.call(progress.reportMerge, { id })).summary).toMatch(/Left open[^]*BLOCK from Remy/);
});
