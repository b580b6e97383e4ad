import { describe, expect, it } from 'vitest';
import { deliveries, webhooks } from '@/db/schema';
import { listInbox } from '@/lib/contracts/activity';
import { listDecisions, openConflict, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import { vote } from '@/lib/contracts/conflicts/resolution';
import {
  addStakeholder,
  listStakeholders,
  mailGuestLink,
  removeStakeholder,
  revokeGuestLinks,
} from '@/lib/contracts/conflicts/stakeholders';
import { doubtFeasibility } from '@/lib/contracts/stories/decisions';
import { abandonStory, getStory, restartStory, resumeStory } from '@/lib/contracts/stories/stories';
import { changeRole, getViewer, setOwnTimeZone, updateTeam } from '@/lib/contracts/teams/teams';
import { DAY } from '@/lib/core/time';
import { deliverDue } from '@/lib/platform/outbox/deliver';
import { newRow } from '@/lib/platform/records';
import { names, setUp, THREE } from '@/test/conflicts';
import { startMailbox } from '@/test/mailbox';

const ANSWERS = { pia: '7 days', tom: '30 days' };

describe('what waits for someone', () => {
  it('ends with an abandoned story, and comes back when it is resumed', async () => {
    const { answer, conflict, owner, id, pass, tom, story, inbox } = await setUp(THREE);
    await answer(ANSWERS);
    await owner.call(abandonStory, { id });
    await pass(3 * DAY);
    expect(await conflict()).toMatchObject({ status: 'decided', escalation: null });
    expect((await tom.call(listInbox, {})).items.filter(({ kind }) => kind !== 'notice')).toEqual([]);
    await owner.call(resumeStory, { id });
    expect([(await conflict()).status, (await story()).status]).toEqual(['open', 'blocked']);
    expect(await inbox(tom, 'vote')).toHaveLength(1);
  });

  it('moves to a new architect', async () => {
    const { answer, cast, owner, member, inbox, id } = await setUp();
    await answer(ANSWERS);
    await cast(ANSWERS);
    await owner.call(doubtFeasibility, { id, doubt: 'The backups cannot be edited.' });
    expect(await inbox(owner, 'escalation')).toHaveLength(2);
    const architect = member('maintainer');
    const { team } = await owner.call(getViewer, {});
    await owner.call(updateTeam, { ...team, architectId: architect.id });
    expect([
      (await inbox(owner, 'escalation')).length,
      (await inbox(architect, 'escalation')).length,
    ]).toEqual([0, 2]);
  });

  it.each([
    ['becomes an observer', ({ owner, tom }) => owner.call(changeRole, { id: tom.id, role: 'observer' })],
    [
      'is taken off the story',
      ({ owner, tom, id }) => owner.call(removeStakeholder, { id, personId: tom.id }),
    ],
  ])('leaves a voter who %s', async (_, act) => {
    const scene = await setUp(THREE);
    const { answer, cast, conflict, inbox, tom } = scene;
    await answer(ANSWERS);
    await act(scene);
    expect([await inbox(tom, 'vote'), await inbox(tom, 'question')]).toEqual([[], []]);
    await cast({ pia: '30 days', lena: '30 days' });
    expect((await conflict()).decisions[0].why).toBe('2 of 2 voters chose it.');
  });
});

it('names in a Slack message whom it is for', async () => {
  const { within, answer, app } = await setUp();
  within((context) =>
    context.db
      .insert(webhooks)
      .values({ ...newRow(context), url: 'http://127.0.0.1:9/', format: 'slack', secret: 'unused' })
      .run(),
  );
  await answer(ANSWERS);
  expect(app.db.select().from(deliveries).all().at(-1).message.title).toMatch(/^For pia and tom: Vote/);
});

describe('one ballot', () => {
  const asGuest = (person) => ({ name: 'At home', email: person.email.toUpperCase(), function: 'other' });

  it('names the member whose address a guest is given', async () => {
    const { owner, id, tom, sam } = await setUp(THREE);
    await expect(owner.call(addStakeholder, { id, ...asGuest(tom) })).rejects.toThrow(/the address of tom/);
    expect(await owner.call(addStakeholder, { id, ...asGuest(sam) })).toMatchObject({
      id: sam.id,
      isGuest: false,
    });
  });

  it('holds for a guest who joins the team later', async () => {
    const { owner, id, member, answer, conflict } = await setUp();
    await owner.call(addStakeholder, { id, name: 'Bob at home', email: 'bob@acme.test', function: 'other' });
    await owner.call(addStakeholder, { id, memberId: member('contributor', 'Bob').id, function: 'product' });
    await answer(ANSWERS);
    expect(names((await conflict()).voters)).toEqual(['Bob at home', 'pia', 'tom']);
  });
});

describe('the log', () => {
  it("finds a dissenter's reason, and holds no decision that a restart has undone", async () => {
    const { answer, cast, option, tom, owner, id, conflict } = await setUp(THREE);
    await answer(ANSWERS);
    await tom.call(vote, { ...(await option('30 days')), reason: 'Chargebacks take weeks.' });
    await cast({ pia: '7 days', lena: '7 days' });
    expect((await owner.call(listDecisions, { q: 'chargeback' })).items).toHaveLength(1);
    await owner.call(restartStory, { id });
    await answer({ pia: '1 year' });
    expect((await conflict()).decisions.at(-1).reopened).toMatchObject({
      reason: 'The story was restarted.',
    });
  });

  it('takes back a deferred story when its side wins after all', async () => {
    const { pia, id: storyId, cast, conflict } = await setUp();
    const sides = ['Export the data', 'Undo a deletion'];
    const { id } = await pia.call(openConflict, {
      storyId,
      kind: 'priority',
      question: 'What ships first?',
      sides,
    });
    await cast({ pia: sides[1] });
    const { deferredStoryId } = (await conflict()).options[0];
    await pia.call(reopenConflict, { id, reason: 'A customer needs the export.' });
    await cast({ pia: sides[0] });
    expect((await conflict()).options.map((option) => Boolean(option.deferredStoryId))).toEqual([
      false,
      true,
    ]);
    expect((await pia.call(getStory, { id: deferredStoryId })).status).toBe('archived');
  });

  it('gives a question on how it is built to the architect', async () => {
    const { answer, conflict, pass } = await setUp({}, { question: 'Which database do we use?' });
    await answer({ pia: 'Postgres', tom: 'MySQL' });
    await pass(DAY);
    expect(await conflict()).toMatchObject({ topic: 'architecture', escalation: { to: 'architect' } });
  });
});

describe('mail', () => {
  async function withMail(email) {
    const mailbox = await startMailbox();
    const scene = await setUp({}, { environment: { PLUMBLINE_SMTP_URL: mailbox.url } });
    const guest = await scene.owner.call(addStakeholder, {
      id: scene.id,
      name: 'Counsel',
      email,
      function: 'legal',
    });
    async function send() {
      await deliverDue(scene.app);
      await mailbox.stop();
      return mailbox.mails;
    }
    return { ...scene, send, link: { id: scene.id, personId: guest.id } };
  }

  it('that a guest cannot get is reported to its sender', async () => {
    const { pia, link, send, inbox, id } = await withMail('nobody@example.test');
    await pia.call(mailGuestLink, link);
    await send();
    expect(await inbox(pia, 'notice')).toMatchObject([
      { title: expect.stringMatching(/Counsel.*not delivered/) },
    ]);
    expect((await pia.call(listStakeholders, { id })).items).toMatchObject([
      { lastMail: 'failed', hasLink: false },
    ]);
  });

  it('that is queued brings no link once the links are revoked', async () => {
    const { pia, link, send } = await withMail('counsel@example.test');
    await pia.call(mailGuestLink, link);
    await pia.call(revokeGuestLinks, link);
    expect((await send()).filter(({ to }) => to[0] === 'counsel@example.test')).toEqual([]);
  });

  it("gives a deadline in the member's own zone", async () => {
    const { tom, answer, send } = await withMail('counsel@example.test');
    await tom.call(setOwnTimeZone, { timeZone: 'Asia/Tokyo' });
    await answer(ANSWERS);
    expect((await send()).find(({ to }) => to[0] === tom.email).text).toContain('18:00 (Asia/Tokyo)');
  });
});
