import { eq } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { webhooks, type Team } from '@/db/schema';
import { because, excerpt, withoutControls } from '@/lib/core/text';
import { CALLS } from '@/lib/core/breaker';
import { after, DAY, MINUTE, SECOND, type Instant } from '@/lib/core/time';
import { OUTGOING_LENGTH } from '../audit';
import { teamUrl, type Config } from '../config';
import type { App } from '../context';
import { guardedFetch } from '../guarded-fetch';
import { Deferred, Undeliverable, type Delivery, type Transport } from './transport';

/** The answers at which Standard Webhooks asks a sender to slow down. */
const OVERLOADED = [429, 502, 504];
const SHORTEST_PAUSE = MINUTE;
const LONGEST_PAUSE = DAY;

const SLACK_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function payloads(config: Config, team: Team, { message, createdAt }: Delivery) {
  const { type, subjectId, path, dueAt, data } = message;
  const shorten = (text: string) => excerpt(withoutControls(text), OUTGOING_LENGTH);
  const title = shorten(message.title);
  const detail = message.detail ? shorten(message.detail) : undefined;
  const lines = message.lines?.map(shorten);
  const url = path && teamUrl(config, team, path);
  const forSlack = [title, detail, ...(lines ?? [])]
    .filter(Boolean)
    .join('\n')
    .replace(/[&<>]/g, (sign) => SLACK_ESCAPES[sign] ?? '');
  return {
    json: {
      type,
      timestamp: createdAt,
      data: { ...data, team: team.slug, subjectId, title, detail, lines, url, dueAt },
    },
    slack: { text: url ? `${forSlack}\n${url}` : forSlack, mrkdwn: false, unfurl_links: false },
  };
}

/** A receiver may send any amount. Its first piece is enough to show why it refused. */
async function startOfBody({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const first = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => {});
  return excerpt(withoutControls(new TextDecoder().decode(first?.value)), OUTGOING_LENGTH);
}

/** `Retry-After` holds seconds or a date. */
function requestedWait({ headers }: Response, now: Instant): number {
  const value = headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - Date.parse(now);
  return wait > 0 ? Math.min(wait, LONGEST_PAUSE) : 0;
}

const findWebhook = ({ db }: App, id: string) => db.select().from(webhooks).where(eq(webhooks.id, id)).get();

export function pausedUntil(app: App, id: string): Instant | null {
  const until = findWebhook(app, id)?.pausedUntil;
  return until && until > app.clock() ? until : null;
}

export const sendWebhook: Transport = async (app, team, delivery) => {
  const { db, config, clock } = app;
  const webhook = findWebhook(app, delivery.recipientId);
  if (!webhook) throw new Undeliverable('The webhook was removed.');
  if (webhook.disabledAt) throw new Undeliverable('The webhook is off, because it answered 410 Gone.');

  const body = JSON.stringify(payloads(config, team, delivery)[webhook.format]);
  const sentAt = new Date(clock());
  const response = await guardedFetch(config)(webhook.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'webhook-id': delivery.id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': new Webhook(webhook.secret).sign(delivery.id, sentAt, body),
    },
    body,
    signal: AbortSignal.timeout(CALLS.webhook.callLimitMs),
  });
  if (response.ok) return response.body?.cancel();

  const { status } = response;
  const answer = `It answered ${status}${because(await startOfBody(response)) || '.'}`;
  const mark = (changes: Partial<typeof webhook>) =>
    db.update(webhooks).set(changes).where(eq(webhooks.id, webhook.id)).run();
  if (status < 400) throw new Undeliverable(`It answered ${status}, and redirects are not followed.`);
  if (status === 410) {
    mark({ disabledAt: clock() });
    throw new Undeliverable(answer);
  }
  const wait = requestedWait(response, clock()) || (OVERLOADED.includes(status) ? SHORTEST_PAUSE : 0);
  if (!wait) throw new Error(answer);
  mark({ pausedUntil: after(clock(), wait) });
  throw new Deferred(answer, wait);
};
