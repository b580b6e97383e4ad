import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deliveries, guestLinks, guests } from '@/db/schema';
import { createWebhook, listWebhooks, testWebhook } from '@/lib/contracts/teams/webhooks';
import { HOUR, MINUTE } from '@/lib/core/time';
import { newInstallation } from '@/test/installation';
import { startMailbox } from '@/test/mailbox';
import { startReceiver } from '@/test/receiver';
import { readBreaker } from '../breakers';
import { notify } from '../inbox';
import { newRow } from '../records';
import { isPublicAddress } from './address-guard';
import { deliverDue, Outbox } from './deliver';

const tell = (site, to, more = {}) =>
  site.within((context) =>
    notify(context, {
      to,
      kind: 'vote',
      subjectId: 'C-1',
      title: 'Your vote',
      path: '/conflicts/C-1',
      ...more,
    }),
  );

const addGuest = (site, email) =>
  site.within((context) =>
    context.db
      .insert(guests)
      .values({ ...newRow(context), storyId: 'S-1', name: 'Legal', email })
      .returning()
      .get(),
  ).id;

const statuses = ({ app }) =>
  app.db
    .select()
    .from(deliveries)
    .all()
    .map(({ status }) => status);

describe('mail', () => {
  async function siteWithMail() {
    const mailbox = await startMailbox();
    onTestFinished(() => mailbox.stop());
    const site = newInstallation({
      PLUMBLINE_SMTP_URL: mailbox.url,
      PLUMBLINE_PUBLIC_URL: 'https://work.test',
    });
    return { mailbox, site, owner: site.member('owner') };
  }

  test('goes out once, and a title cannot add a header', async () => {
    const { mailbox, site, owner } = await siteWithMail();
    tell(site, [owner.id], { title: 'Vote\r\nBcc: spy@example.test\u001b[2J' });
    await deliverDue(site.app);
    await deliverDue(site.app);

    expect(mailbox.mails).toMatchObject([{ to: [owner.email], subject: 'Vote Bcc: spy@example.test[2J' }]);
    expect(mailbox.mails[0].headers).not.toContain('bcc');
    expect(mailbox.mails[0].text).toContain('https://work.test/t/acme/conflicts/C-1');
  });

  test('waits behind the breaker while the server is down, and goes out when it is back', async () => {
    const { mailbox, site } = await siteWithMail();
    await mailbox.stop();
    tell(site, [addGuest(site, 'legal@example.test')]);
    for (let attempt = 0; attempt < 7; attempt++) {
      await deliverDue(site.app);
      await site.pass(MINUTE);
    }
    expect(site.app.db.select().from(deliveries).all()).toMatchObject([{ status: 'pending', attempts: 5 }]);
    expect(readBreaker(site.app.db, { call: 'mail', place: 'the mail server' }).trips).toBe(1);

    const restarted = await startMailbox(mailbox.port);
    onTestFinished(() => restarted.stop());
    await site.pass(5 * MINUTE);
    await deliverDue(site.app);

    const [secret] = /plg_\w+/.exec(restarted.mails[0].text);
    expect(site.app.db.select().from(guestLinks).all()).toHaveLength(1);
    expect(site.app.db.$client.serialize().includes(secret)).toBe(false);
  });

  test('one bad address holds up nobody else', async () => {
    const { mailbox, site, owner } = await siteWithMail();
    tell(site, [addGuest(site, 'nobody@example.test'), owner.id]);
    await deliverDue(site.app);
    expect(statuses(site)).toEqual(['failed', 'sent']);
    expect(mailbox.mails).toHaveLength(1);
  });

  test.each([
    ['full', 'pending', '452'],
    ['filtered', 'failed', '554'],
  ])('mail for %s@ stays %s by itself, and opens no breaker', async (name, status, reply) => {
    const { mailbox, site, owner } = await siteWithMail();
    const { id } = site.member('reviewer', name);
    for (let count = 0; count < 6; count++) tell(site, [id], { subjectId: `C-${count}` });
    await deliverDue(site.app);
    tell(site, [owner.id]);
    await deliverDue(site.app);

    expect(statuses(site)).toEqual([...Array(6).fill(status), 'sent']);
    expect(site.app.db.select().from(deliveries).get().lastError).toContain(reply);
    expect(mailbox.mails).toMatchObject([{ to: [owner.email] }]);
  });

  describe.each([
    ['smtps', { secure: true }],
    ['smtp', { disabledCommands: [] }],
  ])('over %s with TLS and a password', (scheme, tls) => {
    async function send(password, query) {
      const onAuth = ({ username, password }, { secure }, done) =>
        secure && password === 'p@ss word'
          ? done(null, { user: username })
          : done(new Error('Wrong password'));
      const mailbox = await startMailbox(0, { ...tls, authOptional: false, onAuth, logger: false });
      onTestFinished(() => mailbox.stop());
      const url = `${scheme}://plumbline:${encodeURIComponent(password)}@127.0.0.1:${mailbox.port}${query}`;
      const site = newInstallation({ PLUMBLINE_SMTP_URL: url });
      tell(site, [site.member('owner').id]);
      await deliverDue(site.app);
      return site.app.db.select().from(deliveries).get();
    }
    const anyCertificate = '?tls.rejectUnauthorized=false';

    test('it goes out', async () => expect((await send('p@ss word', anyCertificate)).status).toBe('sent'));

    test.each([
      ['a wrong password', 'guess', anyCertificate, 'Wrong password'],
      ['a certificate that is not trusted', 'p@ss word', '', 'certificate'],
    ])('it waits after %s, and says why', async (_name, password, query, cause) => {
      const { status, lastError } = await send(password, query);
      expect([status, lastError]).toEqual(['pending', expect.stringContaining(cause)]);
    });
  });
});

describe('webhooks', () => {
  async function siteWithWebhook(format, allowed = '127.0.0.1') {
    const receiver = await startReceiver();
    const site = newInstallation({ PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: allowed }, new Date().toISOString());
    const owner = site.member('owner');
    const { secret } = await owner.call(createWebhook, { url: receiver.url, format });
    return { receiver, site, owner, secret };
  }

  test("are signed, shortened, and hold no guest's link", async () => {
    const { receiver, site, secret } = await siteWithWebhook('json');
    tell(site, [addGuest(site, 'legal@example.test')], { detail: 'long '.repeat(100) });
    await deliverDue(site.app);

    const [{ body, headers }] = receiver.requests;
    const event = new Webhook(secret).verify(body, headers);
    expect(event).toMatchObject({ type: 'notification.vote', data: { team: 'acme', subjectId: 'C-1' } });
    expect(event.data.detail).toHaveLength(200);
    expect(body).not.toContain('plg_');
  });

  test('a Slack message cannot ping a channel or hide a link', async () => {
    const { receiver, site, owner } = await siteWithWebhook('slack');
    tell(site, [owner.id], { title: '<!channel> <https://example.test|click>' });
    await deliverDue(site.app);
    expect(JSON.parse(receiver.requests[0].body).text).toContain('&lt;!channel&gt; &lt;https');
  });

  test('a failed one is sent again under the same id', async () => {
    const { receiver, site, owner } = await siteWithWebhook('json');
    receiver.answer.status = 503;
    tell(site, [owner.id]);
    await deliverDue(site.app);
    receiver.answer.status = 200;
    await site.pass(MINUTE);
    await deliverDue(site.app);
    expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(['DEL-1', 'DEL-1']);
    expect(statuses(site)).toEqual(['sent']);
  });

  test('one that keeps failing is tried ten times in three days, and its reply is kept', async () => {
    const { receiver, site, owner } = await siteWithWebhook('json');
    Object.assign(receiver.answer, { status: 500, body: 'no_such_channel' });
    tell(site, [owner.id]);
    const attemptsByHour = [];
    for (let hour = 0; hour < 96; hour++) {
      await deliverDue(site.app);
      attemptsByHour.push(receiver.requests.length);
      await site.pass(HOUR);
    }
    expect([attemptsByHour[4], attemptsByHour[70], attemptsByHour[95]]).toEqual([4, 9, 10]);
    expect((await owner.call(listWebhooks, {})).items[0].lastDelivery).toMatchObject({
      status: 'failed',
      lastError: 'It answered 500: no_such_channel',
    });
  });

  test('410 turns it off until an owner tests it', async () => {
    const { receiver, site, owner } = await siteWithWebhook('json');
    receiver.answer.status = 410;
    for (const subjectId of ['C-1', 'C-2']) tell(site, [owner.id], { subjectId });
    await deliverDue(site.app);
    tell(site, [owner.id], { subjectId: 'C-3' });
    const [{ id, disabledAt }] = (await owner.call(listWebhooks, {})).items;
    expect([receiver.requests.length, statuses(site), disabledAt]).toEqual([
      1,
      ['failed', 'failed'],
      site.now(),
    ]);

    receiver.answer.status = 204;
    await owner.call(testWebhook, { id });
    await deliverDue(site.app);
    expect(statuses(site).at(-1)).toBe('sent');
  });

  test.each([
    ['seconds', () => '7200'],
    ['a date', (now) => new Date(Date.parse(now) + 2 * HOUR).toUTCString()],
  ])('Retry-After in %s pauses all its messages', async (_name, value) => {
    const { receiver, site, owner } = await siteWithWebhook('json');
    Object.assign(receiver.answer, { status: 503, headers: { 'retry-after': value(site.now()) } });
    tell(site, [owner.id]);
    await deliverDue(site.app);
    receiver.answer.status = 204;
    await site.pass(HOUR);
    tell(site, [owner.id], { subjectId: 'C-2' });
    await deliverDue(site.app);
    expect(receiver.requests).toHaveLength(1);

    await site.pass(HOUR);
    await deliverDue(site.app);
    expect(statuses(site)).toEqual(['sent', 'sent']);
  });

  test("a slow one delays no other's later messages", async () => {
    const { receiver: slow, site, owner } = await siteWithWebhook('slack');
    const quick = await startReceiver();
    await owner.call(createWebhook, { url: quick.url, format: 'slack' });
    let answer;
    slow.answer.ready = new Promise((resolve) => (answer = resolve));
    const outbox = new Outbox(site.app);
    for (const count of [1, 2]) {
      tell(site, [owner.id], { subjectId: `C-${count}` });
      await expect.poll(() => (outbox.startDue(), quick.requests.length), { timeout: 20_000 }).toBe(count);
    }
    answer();
    await outbox.finished();
    expect(slow.requests).toHaveLength(2);
  });

  test('a redirect is not followed', async () => {
    const { receiver, site, owner } = await siteWithWebhook('json');
    receiver.answer.status = 307;
    tell(site, [owner.id]);
    await deliverDue(site.app);
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook']);
    expect(statuses(site)).toEqual(['failed']);
  });

  test('a private address is reached only when the administrator has allowed it', async () => {
    const { receiver, site, owner } = await siteWithWebhook('json', '');
    tell(site, [owner.id]);
    await deliverDue(site.app);
    expect(receiver.requests).toEqual([]);
    expect((await owner.call(listWebhooks, {})).items[0].lastDelivery.lastError).toContain('private address');
  });

  test.each([
    '127.0.0.1',
    '10.1.2.3',
    '192.168.0.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fe80::1',
    '::ffff:127.0.0.1',
  ])('%s counts as private', (address) => expect(isPublicAddress(address)).toBe(false));
});
