import { desc, eq } from 'drizzle-orm';
import { alerts, incidents } from '@/db/schema';
import { listIncidents, writeUpIncident } from '@/lib/contracts/system/status';
import { Problem } from '@/lib/core/problem';
import type { BaseContext } from '@/lib/platform/context';
import { beforeCursor, requireVersion, toPage } from '@/lib/platform/records';
import { operation } from '../operation';
import { signedInUser } from '../teams';

type Incident = typeof incidents.$inferSelect;

export function addToTimeline(
  { db, now }: BaseContext,
  { id, timeline }: Incident,
  by: string,
  text: string,
): void {
  db.update(incidents)
    .set({ timeline: [...timeline, { at: now, by, text }] })
    .where(eq(incidents.id, id))
    .run();
}

export const incidentOperations = [
  operation(listIncidents, ({ db }, { cursor, limit }) => {
    const rows = db
      .select({ incident: incidents, alert: alerts })
      .from(incidents)
      .innerJoin(alerts, eq(alerts.id, incidents.alertId))
      .where(beforeCursor(incidents.number, cursor))
      .orderBy(desc(incidents.number))
      .limit(limit + 1)
      .all()
      .map(({ incident, alert }) => ({ ...incident, alert }));
    return toPage(rows, limit, ({ number }) => String(number));
  }),

  operation(writeUpIncident, (context, { id, version, note, ...findings }) => {
    const incident = context.db.select().from(incidents).where(eq(incidents.id, id)).get();
    if (!incident) throw new Problem('not_found', `There is no incident ${id}.`);
    requireVersion('this incident', incident.version, version);
    context.db
      .update(incidents)
      .set({ ...findings, version: version + 1 })
      .where(eq(incidents.id, id))
      .run();
    addToTimeline(context, incident, signedInUser(context).name, note ?? 'Updated the write-up.');
    return {};
  }),
];
