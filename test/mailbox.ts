import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

interface Mail {
  to: string[];
  subject: string;
  text: string;
  headers: string[];
}

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/** A real SMTP server on loopback. It refuses mail for nobody@, defers it for full@, and refuses the text for filtered@. */
export async function startMailbox(port = 0, options = {}) {
  const mails: Mail[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      if (address.startsWith('full@')) return done(refusal(452, 'Mailbox full'));
      done(address.startsWith('nobody@') ? refusal(550, 'No such user') : null);
    },
    async onData(stream, { envelope }, done) {
      const { subject = '', text = '', headers } = await simpleParser(stream);
      if (envelope.rcptTo[0].address.startsWith('filtered@')) return done(refusal(554, 'Looks like spam'));
      mails.push({
        to: envelope.rcptTo.map(({ address }) => address),
        subject,
        text,
        headers: [...headers.keys()],
      });
      done();
    },
    ...options,
  });
  // A client that does not trust the certificate hangs up.
  server.on('error', () => {});
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = (server.server.address() as AddressInfo).port;
  return {
    mails,
    port: bound,
    url: `smtp://127.0.0.1:${bound}`,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
