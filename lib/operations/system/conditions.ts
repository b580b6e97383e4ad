import { and, avg, count, eq, isNotNull } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { breakers, stories } from '@/db/schema';
import { THRESHOLDS, type AlertKind } from '@/lib/core/running/alerts';
import type { EscalationCause } from '@/lib/core/stories/escalation';
import { isStuck } from '@/lib/core/stories/idle';
import { formatBytes, formatCount, plural } from '@/lib/core/text';
import { after, HOUR, SECOND } from '@/lib/core/time';
import { CALLS } from '@/lib/core/breaker';
import type { BaseContext } from '@/lib/platform/context';
import { freeDiskBytes } from '@/lib/platform/disk';
import { isActiveClarification } from '../stories';
import { activeAlert, capacityOf } from '@/lib/platform/capacity';

/** One reason for an alert. It lasts for as long as its subject keeps being found. */
export interface Finding {
  subject: string;
  detail: string;
  samples?: string[];
}

type Condition = (context: BaseContext) => Finding[];

const onServer = (holds: boolean, detail: string, samples?: string[]): Finding[] =>
  holds ? [{ subject: 'server', detail, samples }] : [];

function countActiveClarifications(db: Database): number {
  return db.select({ count: count() }).from(stories).where(isActiveClarification).get()?.count ?? 0;
}

function escalatedFor(cause: EscalationCause, what: string): Condition {
  return ({ db }) =>
    db
      .select({ id: stories.id, progress: stories.progress })
      .from(stories)
      .where(eq(stories.status, 'escalated'))
      .all()
      .filter(({ progress }) => progress.escalations.some(({ kind, outcome }) => kind === cause && !outcome))
      .map(({ id }) => ({ subject: id, detail: `${id} ${what}.` }));
}

export const CONDITIONS: Record<AlertKind, Condition> = {
  error_rate: ({ app: { health }, now }) => {
    const errors = health.errorsInLastHour(now);
    const detail = `${plural(errors, 'server error')} in the last hour.`;
    return onServer(errors > THRESHOLDS.errorsPerHour, detail, [...health.errorSamples]);
  },

  at_capacity: ({ app, db }) => {
    const [active, capacity] = [countActiveClarifications(db), capacityOf(app)];
    const isFull = activeAlert(db, 'at_capacity')
      ? active >= capacity * THRESHOLDS.capacityRelief
      : active > capacity;
    return onServer(
      isFull,
      `${formatCount(active)} are active, against a capacity of ${formatCount(capacity)}.`,
    );
  },

  low_disk: ({ app: { config } }) => {
    const free = freeDiskBytes(config);
    const detail = `The disk has ${formatBytes(free)} free, under ${formatBytes(config.lowDiskBytes)}.`;
    return onServer(free < config.lowDiskBytes, detail);
  },

  slow_disk: ({ app: { health }, now }) => {
    const { at = '', milliseconds = 0 } = health.lastSlowWrite ?? {};
    const detail = `A write took ${(milliseconds / SECOND).toFixed(1)} seconds.`;
    return onServer(at > after(now, -THRESHOLDS.slowDiskMemoryMs), detail);
  },

  large_stories: ({ db }) => {
    const row = db
      .select({ bytes: avg(stories.historyBytes) })
      .from(stories)
      .where(isActiveClarification)
      .get();
    const bytes = Number(row?.bytes ?? 0);
    return onServer(
      bytes > THRESHOLDS.averageStoryBytes,
      `An active story holds ${formatBytes(bytes)} on average.`,
    );
  },

  stuck_clarification: ({ db }) =>
    db
      .select({ id: stories.id, inUseSince: stories.inUseSince, idleSince: stories.idleSince })
      .from(stories)
      .where(and(isActiveClarification, isNotNull(stories.inUseSince)))
      .all()
      .filter((story) => isStuck(story))
      .map(({ id }) => ({ subject: id, detail: `${id} has been in use for over 4 hours.` })),

  too_many_questions: escalatedFor('questions', 'has had more than 50 questions'),
  regression_loop: escalatedFor('regressions', 'keeps unsettling what was settled'),
  rejection_limit: escalatedFor('rejections', 'had its document sent back three times'),

  // A breaker that nobody has tried for an hour is no longer in anyone's way.
  breaker_open: ({ db, now }) =>
    db
      .select()
      .from(breakers)
      .all()
      .filter(({ state }) => state.retryAt && state.retryAt > after(now, -HOUR))
      .map(({ call, place }) => ({
        subject: `${call} ${place}`,
        detail: `${CALLS[call].label} (${place}) keeps failing. Fallback: ${CALLS[call].fallback}.`,
      })),
};
