import { desc, gte } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { alerts, breakers, stories, usage } from '@/db/schema';
import { backUpNow, getSystemStatus } from '@/lib/contracts/system/status';
import { USES, type Use } from '@/lib/core/running/usage';
import { after, DAY, millisecondsBetween, utcDay } from '@/lib/core/time';
import { breakerStatus, CALL_NAMES, CLOSED_BREAKER } from '@/lib/core/breaker';
import type { BaseContext } from '@/lib/platform/context';
import { freeDiskBytes } from '@/lib/platform/disk';
import { operation, preparedOperation } from '../operation';
import { isActiveClarification } from '../stories';
import { capacityOf, isActiveAlert } from '@/lib/platform/capacity';
import { backUpOnRequest, listBackups } from './upkeep';

function clarifications({ app, db, now }: BaseContext) {
  const durations = db
    .select({ startedAt: stories.startedAt })
    .from(stories)
    .where(isActiveClarification)
    .orderBy(desc(stories.startedAt))
    .all()
    .map(({ startedAt }) => millisecondsBetween(startedAt ?? now, now));
  return {
    active: durations.length,
    capacity: capacityOf(app),
    medianMs: durations[Math.floor(durations.length / 2)] ?? null,
    longestMs: durations.at(-1) ?? null,
  };
}

function recentUsage({ db, now }: BaseContext): Record<Use, number> {
  const totals = Object.fromEntries(USES.map((use) => [use, 0])) as Record<Use, number>;
  const days = db
    .select()
    .from(usage)
    .where(gte(usage.day, utcDay(after(now, -30 * DAY))))
    .all();
  for (const { use, count } of days) totals[use] += count;
  return totals;
}

/** Every kind of call is listed, also one that has never been made. */
function breakerStates({ db, now }: BaseContext) {
  const rows = db.select().from(breakers).all();
  return CALL_NAMES.flatMap((call) => {
    const seen = rows.filter((row) => row.call === call);
    const places = seen.length > 0 ? seen : [{ place: null, state: CLOSED_BREAKER }];
    return places.map(({ place, state }) => ({
      call,
      place,
      status: breakerStatus(state, now),
      trips: state.trips,
    }));
  });
}

function databaseBytes({ $client }: Database): number {
  const read = (pragma: string) => Number($client.pragma(pragma, { simple: true }));
  return read('page_count') * read('page_size');
}

export function systemStatus(context: BaseContext) {
  const { app, db, now } = context;
  return {
    clarifications: clarifications(context),
    disk: { freeBytes: freeDiskBytes(app.config), databaseBytes: databaseBytes(db) },
    errorsInLastHour: app.health.errorsInLastHour(now),
    usage: recentUsage(context),
    alerts: db.select().from(alerts).where(isActiveAlert).all(),
    breakers: breakerStates(context),
    backups: listBackups(app),
    dataFolder: app.config.dataFolder,
    mailEnabled: Boolean(app.config.smtpUrl),
  };
}

export const statusOperations = [
  operation(getSystemStatus, systemStatus),
  preparedOperation(
    backUpNow,
    ({ app }) => backUpOnRequest(app),
    () => ({}),
  ),
];
