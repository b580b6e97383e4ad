import { and, eq, isNull } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { alerts } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import type { AlertKind } from '@/lib/core/running/alerts';
import type { App, BaseContext } from './context';

export const isActiveAlert = isNull(alerts.clearedAt);

export function activeAlert(db: Database, kind: AlertKind) {
  return db
    .select()
    .from(alerts)
    .where(and(isActiveAlert, eq(alerts.kind, kind)))
    .get();
}

/** How many clarifications may be active. It is halved while the server makes many errors. */
export function capacityOf({ db, config }: App): number {
  return activeAlert(db, 'error_rate') ? Math.floor(config.capacity / 2) : config.capacity;
}

/** Why the installation takes no new clarification now, if it does not. */
export function refusalOfClarifications({ db }: BaseContext): Problem | null {
  const alert = activeAlert(db, 'low_disk') ?? activeAlert(db, 'at_capacity');
  if (!alert) return null;
  return new Problem(
    'too_many',
    `The server takes no new clarifications for now. ${alert.detail} Those under way go on, and the administrator has been told.`,
  );
}
