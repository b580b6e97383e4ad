import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { eq } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { webhooks, type Team } from '@/db/schema';
import { excerpt, withoutControls } from '@/lib/core/text';
import { CALLS } from '@/lib/core/breaker';
import { OUTGOING_LENGTH } from '../audit';
import { teamUrl, type Config } from '../config';
import { permittedAddresses } from './address-guard';
import { Undeliverable, type Delivery, type Transport } from './transport';

const SLACK_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function payloads(config: Config, team: Team, { message, createdAt }: Delivery) {
  const { type, subjectId, path, dueAt, data } = message;
  const shorten = (text: string) => excerpt(withoutControls(text), OUTGOING_LENGTH);
  const title = shorten(message.title);
  const detail = message.detail ? shorten(message.detail) : undefined;
  const url = path && teamUrl(config, team, path);
  const forSlack = [title, detail]
    .filter(Boolean)
    .join('\n')
    .replace(/[&<>]/g, (sign) => SLACK_ESCAPES[sign] ?? '');
  return {
    json: {
      type,
      timestamp: createdAt,
      data: { ...data, team: team.slug, subjectId, title, detail, url, dueAt },
    },
    slack: { text: url ? `${forSlack}\n${url}` : forSlack, mrkdwn: false, unfurl_links: false },
  };
}

/** Through node:http, which follows no redirect and connects to the address that was checked. */
async function post(
  config: Config,
  url: URL,
  headers: Record<string, string>,
  body: string,
): Promise<number> {
  const addresses = await permittedAddresses(url, config.privateWebhookHosts);
  const options: RequestOptions & { autoSelectFamily: boolean } = {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    signal: AbortSignal.timeout(CALLS.webhook.callLimitMs),
    agent: false,
    autoSelectFamily: true,
    lookup: (_host, _options, done) => done(null, addresses),
  };
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options).end(body);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  response.destroy();
  return response.statusCode ?? 0;
}

export const sendWebhook: Transport = async ({ db, config, clock }, team, delivery) => {
  const webhook = db.select().from(webhooks).where(eq(webhooks.id, delivery.recipientId)).get();
  if (!webhook) throw new Undeliverable('The webhook was removed.');

  const body = JSON.stringify(payloads(config, team, delivery)[webhook.format]);
  const sentAt = new Date(clock());
  const headers = {
    'webhook-id': delivery.id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': new Webhook(webhook.secret).sign(delivery.id, sentAt, body),
  };
  const status = await post(config, new URL(webhook.url), headers, body);
  if (status >= 300 && status < 400)
    throw new Undeliverable(`It answered ${status}, and redirects are not followed.`);
  if (status >= 400) throw new Error(`It answered ${status}.`);
};
