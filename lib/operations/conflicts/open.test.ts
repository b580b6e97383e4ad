import { describe, expect, it } from 'vitest';
import { getConflict, openConflict } from '@/lib/contracts/conflicts/conflicts';
import { vote } from '@/lib/contracts/conflicts/resolution';
import {
  addStakeholder,
  copyGuestLink,
  getGuestPage,
  listRoutedQuestions,
  respondToQuestion,
  revokeGuestLinks,
} from '@/lib/contracts/conflicts/stakeholders';
import { answerQuestion, listAnswers } from '@/lib/contracts/stories/questions';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { DAY, HOUR } from '@/lib/core/time';
import { deliverDue } from '@/lib/platform/outbox/deliver';
import { labels, names, RETENTION, setUp, THREE } from '@/test/conflicts';
import { startMailbox } from '@/test/mailbox';

describe('detection', () => {
  it('settles the retention case from three answers to the decision', async () => {
    const { answer, cast, conflict, story, inbox, pia, tom, lena, owner, id } = await setUp(THREE);
    await answer(RETENTION);
    const open = await conflict();
    const blocked = await story();
    expect(open).toMatchObject({ kind: 'range', status: 'open' });
    expect(labels(open)).toEqual(['14 days', '30 days', '7 days']);
    expect(open.options.at(-1)).toMatchObject({
      label: 'immediately',
      ruledOutBy: [{ name: 'lena', function: 'legal' }],
    });
    expect(open.options.find((option) => option.id === open.recommendation.optionId).label).toBe('14 days');
    expect(blocked.status).toBe('blocked');
    for (const person of [pia, tom, lena]) expect(await inbox(person, 'vote')).toHaveLength(1);
    await expect(cast({ pia: 'immediately' })).rejects.toThrow(/ruled out by lena/);

    await cast({ pia: '14 days', tom: '30 days', lena: '14 days' });
    const [record] = (await conflict()).decisions;
    expect([record.decision, record.method, names(record.agreed), names(record.dissented)]).toEqual([
      '14 days',
      'vote',
      ['pia', 'lena'],
      ['tom'],
    ]);
    expect((await owner.call(listAnswers, { id })).items[0].statement).toBe('14 days');
    expect((await story()).status).toBe('clarifying');
    expect((await story()).score).toBeGreaterThan(blocked.score);
    expect(await inbox(tom, 'vote')).toEqual([]);
  });

  it.each([
    [{ pia: '30 days', tom: 'thirty days', lena: '30d' }],
    [{ pia: 'Yes.', tom: 'yep' }],
    [{ pia: '30 days', tom: 'at least 7 days' }],
    [{ pia: '30 days', tom: "I don't know", lena: 'asdf' }],
  ])('opens nothing for %j', async (answers) => {
    const { answer, all } = await setUp();
    await answer(answers);
    expect(await all()).toEqual([]);
  });

  it('lets a value inside a later bound stand', async () => {
    const { answer, story } = await setUp();
    await answer({ pia: '30 days', tom: 'at least 7 days' });
    const sources = (await story()).facets.flatMap((facet) => facet.sources);
    expect(sources.filter(({ kind }) => kind === 'answer').map(({ text }) => text)).toEqual(['30 days']);
  });

  it('compares a table that was accepted as it is with an edited one, cell by cell', async () => {
    const { story, pia, tom, conflict, cast, owner, id } = await setUp();
    const { id: questionId, table } = (await story()).questions.find(
      (question) => question.table?.kind === 'errors',
    );
    const rows = table.rows.with(0, table.rows[0].with(1, 'Call our support line.'));
    await pia.call(answerQuestion, { id: questionId, optionId: 'a' });
    await tom.call(answerQuestion, { id: questionId, rows });
    const edited = `${rows[0][0]}, exact message: Call our support line.`;
    expect(labels(await conflict())).toContain(edited);
    await cast({ pia: edited, tom: edited });
    expect((await owner.call(listAnswers, { id })).items[0].statement).toContain('Call our support line.');
  });

  it("takes an agent's answer for no position", async () => {
    const { tom, questionId, answer, all } = await setUp();
    await tom.agent(answerQuestion, { id: questionId, text: '7 days' });
    await answer({ pia: '30 days' });
    expect(await all()).toEqual([]);
  });

  it('defers the losing side of a priority conflict', async () => {
    const { pia, id: storyId, cast, conflict } = await setUp();
    await pia.call(openConflict, {
      storyId,
      kind: 'priority',
      question: 'What ships first?',
      sides: ['Export the data', 'Undo a deletion'],
    });
    await cast({ pia: 'Undo a deletion' });
    const [lost, won] = (await conflict()).options;
    expect(won.deferredStoryId).toBeNull();
    expect(await pia.call(getStory, { id: lost.deferredStoryId })).toMatchObject({
      title: 'Export the data',
      status: 'unstarted',
    });
  });
});

describe('routing', () => {
  it('keeps a question open until each stakeholder has spoken, or for 24 hours', async () => {
    const { owner, id, questionId, answer, tom, pass, inbox, lena } = await setUp(THREE);
    const waiting = async () =>
      names(
        (await owner.call(listRoutedQuestions, { id })).items.find((each) => each.id === questionId)
          ?.waitingFor ?? [],
      );
    expect(await waiting()).toEqual(['pia', 'tom', 'lena']);
    await answer({ pia: '30 days' });
    await tom.call(respondToQuestion, { id: questionId, response: 'agreed' });
    expect(await waiting()).toEqual(['lena']);
    expect(await inbox(lena, 'question')).toHaveLength(1);
    await pass(DAY);
    expect([await waiting(), await inbox(lena, 'question')]).toEqual([[], []]);
  });
});

describe('a guest link', () => {
  async function withGuest(options?) {
    const scene = await setUp({}, options);
    const { id: personId } = await scene.owner.call(addStakeholder, {
      id: scene.id,
      name: 'Counsel',
      email: 'counsel@example.test',
      function: 'legal',
    });
    const link = { id: scene.id, personId };
    return {
      ...scene,
      link,
      copy: async () => scene.guest((await scene.owner.call(copyGuestLink, link)).url),
    };
  }

  it('is copied only by a maintainer, and the ballot shows it', async () => {
    const { answer, option, copy, link, pia } = await withGuest();
    await answer({ pia: '7 days', tom: '30 days' });
    await expect(pia.call(copyGuestLink, link)).rejects.toMatchObject({ status: 403 });
    const { voters } = await (await copy())(vote, await option('30 days'));
    expect(voters[0]).toMatchObject({ name: 'Counsel', linkCopiedBy: { name: 'Olga' } });
  });

  it('stops working when it is revoked or has expired', async () => {
    const { copy, link, owner, pass } = await withGuest();
    const revoked = await copy();
    await owner.call(revokeGuestLinks, link);
    await expect(revoked(getGuestPage, {})).rejects.toThrow(/revoked/);
    const old = await copy();
    expect((await old(getGuestPage, {})).guest.name).toBe('Counsel');
    await pass(15 * DAY);
    await expect(old(getGuestPage, {})).rejects.toThrow(/expired/);
  });

  it('reaches no other story', async () => {
    const { copy, pia } = await withGuest();
    const guest = await copy();
    const { id: storyId } = await pia.call(createStory, { text: 'Export invoices' });
    const { id, questionId, options } = await pia.call(openConflict, {
      storyId,
      question: 'Which format?',
      sides: ['CSV', 'PDF'],
    });
    await expect(guest(getConflict, { id })).rejects.toMatchObject({ status: 404 });
    await expect(guest(vote, { id, optionId: options[0].id })).rejects.toMatchObject({ status: 404 });
    await expect(guest(answerQuestion, { id: questionId, text: 'XML' })).rejects.toMatchObject({
      status: 404,
    });
  });

  it('is mailed once the mail server is back', async () => {
    const down = await startMailbox();
    await down.stop();
    const { app, answer, pass, guest, option } = await withGuest({
      environment: { PLUMBLINE_SMTP_URL: down.url },
    });
    await answer({ pia: '7 days', tom: '30 days' });
    await deliverDue(app);

    const mailbox = await startMailbox(down.port);
    await pass(HOUR);
    await deliverDue(app);
    await mailbox.stop();
    const mail = mailbox.mails.find(
      ({ to, subject }) => to[0] === 'counsel@example.test' && subject.startsWith('Vote'),
    );
    const { voters } = await guest(/http\S+/.exec(mail.text)[0])(vote, await option('14 days'));
    expect(voters[0]).toMatchObject({ hasVoted: true, linkCopiedBy: null });
  });
});
