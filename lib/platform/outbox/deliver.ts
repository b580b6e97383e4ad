import { and, eq, lte, sql } from 'drizzle-orm';
import { deliveries, teams, type Team } from '@/db/schema';
import { excerpt } from '@/lib/core/text';
import { after, DAY, millisecondsBetween, MINUTE, SECOND } from '@/lib/core/time';
import { breakerStatus } from '@/lib/core/breaker';
import { noteOutcome, readBreaker, type BreakerKey } from '../breakers';
import type { App } from '../context';
import { sendMail } from './mail';
import { Undeliverable, type Delivery } from './transport';
import { sendWebhook } from './webhook';

const TRANSPORTS = { mail: sendMail, webhook: sendWebhook };
const BATCH = 200;
const GIVE_UP_AFTER = 7 * DAY;

// A literal, so that SQLite can use the partial index.
const isPending = sql`${deliveries.status} = 'pending'`;

const backoff = (attempts: number) => Math.min(5 * MINUTE, 5 * SECOND * 2 ** attempts);

function breakerOf({ channel, recipientId }: Delivery): BreakerKey {
  return { call: channel, place: channel === 'mail' ? 'the mail server' : recipientId };
}

/** Sends what is due. Each destination gets its messages in order, and none waits behind another's. */
export async function deliverDue(app: App): Promise<void> {
  const due = app.db
    .select({ delivery: deliveries, team: teams })
    .from(deliveries)
    .innerJoin(teams, eq(teams.id, deliveries.teamId))
    .where(and(isPending, lte(deliveries.dueAt, app.clock())))
    .orderBy(deliveries.dueAt, deliveries.number)
    .limit(BATCH)
    .all();
  const lines = new Map<string, Promise<void>>();
  for (const { delivery, team } of due) {
    const { place } = breakerOf(delivery);
    const ahead = lines.get(place) ?? Promise.resolve();
    lines.set(
      place,
      ahead.then(() => deliver(app, team, delivery)),
    );
  }
  await Promise.all(lines.values());
}

async function deliver(app: App, team: Team, delivery: Delivery): Promise<void> {
  const key = breakerOf(delivery);
  const update = (changes: Partial<Delivery>) =>
    void app.db.update(deliveries).set(changes).where(eq(deliveries.id, delivery.id)).run();

  const breaker = readBreaker(app.db, key);
  if (breaker.retryAt && breakerStatus(breaker, app.clock()) === 'open')
    return update({ dueAt: breaker.retryAt });

  const attempts = delivery.attempts + 1;
  try {
    await TRANSPORTS[delivery.channel](app, team, delivery);
    update({ status: 'sent', attempts, lastError: null });
    noteOutcome(app, key, 'success');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const lastError = excerpt(message || String(code), 300);
    if (error instanceof Undeliverable) return update({ status: 'failed', attempts, lastError });
    const now = app.clock();
    const status = millisecondsBetween(delivery.createdAt, now) > GIVE_UP_AFTER ? 'failed' : 'pending';
    update({ status, attempts, lastError, dueAt: after(now, backoff(delivery.attempts)) });
    noteOutcome(app, key, code === 'ETIMEDOUT' || code === 'ABORT_ERR' ? 'timeout' : 'failure');
  }
}
