import { after, DAY, HOUR, millisecondsBetween, MINUTE, SECOND, type Instant } from '@/lib/core/time';
import { Deferred, type Delivery } from './transport';

/** The schedule of the Standard Webhooks specification: ten attempts in about three days. */
const WAITS = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
const JITTER = 0.1;
const OUTAGE_LIMIT = 7 * DAY;

/** When to try again after this attempt failed, or null to give up. */
export function nextAttempt(delivery: Delivery, error: unknown, now: Instant): Instant | null {
  const deferred = error instanceof Deferred;
  // The installation's own mail server is down. Its mail should flow as soon as it is back.
  if (delivery.channel === 'mail' && !deferred) {
    if (millisecondsBetween(delivery.createdAt, now) > OUTAGE_LIMIT) return null;
    return after(now, Math.min(5 * MINUTE, 5 * SECOND * 2 ** delivery.attempts));
  }
  const wait = WAITS[delivery.attempts];
  if (wait === undefined) return null;
  return after(now, Math.max(deferred ? error.waitMs : 0, wait * (1 + JITTER * Math.random())));
}
