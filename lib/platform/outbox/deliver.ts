import { and, eq, lte, sql } from 'drizzle-orm';
import { deliveries, teams, type Team } from '@/db/schema';
import { breakerStatus } from '@/lib/core/breaker';
import { excerpt } from '@/lib/core/text';
import { noteOutcome, readBreaker, type BreakerKey } from '../breakers';
import type { App } from '../context';
import { asProblem } from '../failures';
import { reportLostMail, sendMail } from './mail';
import { nextAttempt } from './retries';
import { Deferred, Undeliverable, type Delivery } from './transport';
import { pausedUntil, sendWebhook } from './webhook';

const TRANSPORTS = { mail: sendMail, webhook: sendWebhook };

/** Mail servers refuse a client that opens many connections. */
const MOST_MAILS_AT_ONCE = 10;

// A literal, so that SQLite can use the partial index.
const isPending = sql`${deliveries.status} = 'pending'`;

type Recipient = Pick<Delivery, 'channel' | 'recipientId'>;

/** Sends what is due. Each recipient has a line of its own, so none waits behind another. */
export class Outbox {
  private readonly lines = new Map<string, Recipient & { sending: Promise<void> }>();
  private stopping = false;

  constructor(private readonly app: App) {}

  /** Opens a line for each recipient who has something due and no line yet. */
  startDue(): void {
    const { db, clock } = this.app;
    const recipients = db
      .select({ channel: deliveries.channel, recipientId: deliveries.recipientId })
      .from(deliveries)
      .where(and(isPending, lte(deliveries.dueAt, clock())))
      .groupBy(deliveries.channel, deliveries.recipientId)
      .orderBy(sql`min(${deliveries.number})`)
      .all();
    for (const recipient of recipients) {
      const { recipientId } = recipient;
      if (this.stopping || this.lines.has(recipientId) || !this.hasRoomFor(recipient)) continue;
      const sending = this.sendAll(recipientId)
        .catch((error: unknown) => void asProblem(this.app, error))
        .finally(() => this.lines.delete(recipientId));
      this.lines.set(recipientId, { ...recipient, sending });
    }
  }

  async finished(): Promise<void> {
    await Promise.all([...this.lines.values()].map(({ sending }) => sending));
  }

  /** Lets the messages under way finish, and starts no more. */
  stop(): Promise<void> {
    this.stopping = true;
    return this.finished();
  }

  private hasRoomFor({ channel }: Recipient): boolean {
    const mailLines = [...this.lines.values()].filter((line) => line.channel === 'mail');
    return channel !== 'mail' || mailLines.length < MOST_MAILS_AT_ONCE;
  }

  private async sendAll(recipientId: string): Promise<void> {
    while (!this.stopping) {
      const due = nextDue(this.app, recipientId);
      if (!due) return;
      await deliver(this.app, due.team, due.delivery);
    }
  }
}

/** Sends what is due, and waits for it. */
export function deliverDue(app: App): Promise<void> {
  const outbox = new Outbox(app);
  outbox.startDue();
  return outbox.finished();
}

const isDueFor = (app: App, recipientId: string) =>
  and(isPending, eq(deliveries.recipientId, recipientId), lte(deliveries.dueAt, app.clock()));

function nextDue(app: App, recipientId: string) {
  return app.db
    .select({ delivery: deliveries, team: teams })
    .from(deliveries)
    .innerJoin(teams, eq(teams.id, deliveries.teamId))
    .where(isDueFor(app, recipientId))
    .orderBy(deliveries.dueAt, deliveries.number)
    .limit(1)
    .get();
}

function breakerOf({ channel, recipientId }: Delivery): BreakerKey {
  return { call: channel, place: channel === 'mail' ? 'the mail server' : recipientId };
}

/** The time before which this recipient is left alone, if there is one. */
function heldUntil(app: App, delivery: Delivery): string | null {
  const breaker = readBreaker(app.db, breakerOf(delivery));
  if (breakerStatus(breaker, app.clock()) === 'open') return breaker.retryAt;
  return delivery.channel === 'webhook' ? pausedUntil(app, delivery.recipientId) : null;
}

async function deliver(app: App, team: Team, delivery: Delivery): Promise<void> {
  const dueAt = heldUntil(app, delivery);
  if (dueAt)
    return void app.db.update(deliveries).set({ dueAt }).where(isDueFor(app, delivery.recipientId)).run();

  const key = breakerOf(delivery);
  const attempts = delivery.attempts + 1;
  const update = (changes: Partial<Delivery>) =>
    void app.db
      .update(deliveries)
      .set({ attempts, ...changes })
      .where(eq(deliveries.id, delivery.id))
      .run();
  try {
    await TRANSPORTS[delivery.channel](app, team, delivery);
    update({ status: 'sent', lastError: null });
    noteOutcome(app, key, 'success');
  } catch (error) {
    const { name, code, message } = error as NodeJS.ErrnoException;
    const lastError = excerpt(message || String(code), 300);
    const retryAt = error instanceof Undeliverable ? null : nextAttempt(delivery, error, app.clock());
    update(retryAt ? { lastError, dueAt: retryAt } : { lastError, status: 'failed' });
    if (!retryAt) reportLostMail(app, team, delivery, lastError);
    if (error instanceof Undeliverable || error instanceof Deferred) return;
    noteOutcome(app, key, code === 'ETIMEDOUT' || name === 'TimeoutError' ? 'timeout' : 'failure');
  }
}
