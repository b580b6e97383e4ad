import { CALLS } from '@/lib/core/breaker';
import { excerpt, withoutControls } from '@/lib/core/text';
import type { Config } from '../config';
import { Deferred, Undeliverable } from './transport';

const { callLimitMs } = CALLS.mail;

/** The reply with which a server says that it is closing, whatever the message. */
const SERVICE_UNAVAILABLE = 421;

interface Mail {
  to: { name: string; address: string };
  subject: string;
  text: string;
  messageId?: string;
}

export async function sendBySmtp({ smtpUrl, mailFrom }: Config, mail: Mail): Promise<void> {
  if (!smtpUrl) throw new Undeliverable('No mail server is set up.');
  const { createTransport } = await import('nodemailer');
  const limits = { connectionTimeout: callLimitMs, greetingTimeout: callLimitMs, socketTimeout: callLimitMs };
  try {
    await createTransport({ url: smtpUrl, ...limits }).sendMail({
      ...mail,
      from: mailFrom,
      to: { ...mail.to, name: excerpt(withoutControls(mail.to.name)) },
      subject: excerpt(withoutControls(mail.subject), 150),
      text: withoutControls(mail.text),
    });
  } catch (error) {
    const { command, responseCode, message } = error as Error & { command?: string; responseCode?: number };
    // A refusal of the recipient or of the text concerns this message alone.
    const aboutThisMail = command === 'RCPT TO' || command === 'DATA';
    if (!aboutThisMail || !responseCode || responseCode === SERVICE_UNAVAILABLE) throw error;
    throw responseCode >= 500 ? new Undeliverable(message) : new Deferred(message);
  }
}
