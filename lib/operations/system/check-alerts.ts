import { and, eq } from 'drizzle-orm';
import { alerts, incidents, members, stories, teams, users } from '@/db/schema';
import { ALERTS, SEVERITIES, type AlertKind } from '@/lib/core/running/alerts';
import { archiveOldRounds } from '@/lib/core/stories/life-cycle';
import { SYSTEM } from '@/lib/platform/actor';
import { withinTeam, type App, type BaseContext, type Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { announce } from '@/lib/platform/listeners';
import { isActive } from '@/lib/platform/members';
import { transact } from '@/lib/platform/transaction';
import { changeStory, isActiveClarification } from '../stories';
import { activeAlert, isActiveAlert } from '@/lib/platform/capacity';
import { CONDITIONS, type Finding } from './conditions';
import { addToTimeline } from './incidents';
import { cleanUp } from './upkeep';

type Alert = typeof alerts.$inferSelect;

/** The responses that are an act. The others are refusals, or belong to a story's own workflow. */
const RESPONSES: Partial<Record<AlertKind, (app: App) => void | Promise<void>>> = {
  low_disk: cleanUp,
  large_stories: archiveActiveStories,
};

/** Raises an alert for each new finding, and clears each alert whose finding has gone. */
export async function checkAlerts(app: App): Promise<void> {
  const raised = transact(
    app,
    (context) => (Object.keys(CONDITIONS) as AlertKind[]).flatMap((kind) => reconcile(context, kind)),
    {
      evenOnLowDisk: true,
    },
  );
  app.log.level = activeAlert(app.db, 'error_rate') ? 'debug' : app.config.logLevel;
  for (const { kind } of raised) await RESPONSES[kind]?.(app);
}

function reconcile(context: BaseContext, kind: AlertKind): Alert[] {
  const findings = CONDITIONS[kind](context);
  const active = context.db
    .select()
    .from(alerts)
    .where(and(isActiveAlert, eq(alerts.kind, kind)))
    .all();
  for (const alert of active) {
    if (!findings.some(({ subject }) => subject === alert.subject)) clear(context, alert);
  }
  return findings
    .filter((finding) => !active.some(({ subject }) => subject === finding.subject))
    .map((finding) => raise(context, kind, finding));
}

function raise(context: BaseContext, kind: AlertKind, finding: Finding): Alert {
  const { app, db, now } = context;
  const { title, severity, response } = ALERTS[kind];
  const alert = db
    .insert(alerts)
    .values({ ...finding, kind, createdAt: now })
    .returning()
    .get();
  if (SEVERITIES[severity].opensIncident) {
    const timeline = [finding.detail, response].map((text) => ({ at: now, by: 'Plumbline', text }));
    db.insert(incidents).values({ alertId: alert.id, timeline, createdAt: now }).run();
  }
  announce(app, {
    type: 'alert.raised',
    subjectId: alert.id,
    title,
    detail: finding.detail,
    data: { kind, severity },
  });
  toAdministrators(context, (within, memberId) =>
    notify(within, {
      to: [memberId],
      kind: 'alert',
      subjectId: alert.id,
      title: `${title} (${severity}): respond within ${SEVERITIES[severity].respondWithin}`,
      detail: `${finding.detail} ${response}`,
      path: '/system',
    }),
  );
  return alert;
}

function clear(context: BaseContext, { id, kind }: Alert): void {
  const { app, db, now } = context;
  db.update(alerts).set({ clearedAt: now }).where(eq(alerts.id, id)).run();
  const incident = db.select().from(incidents).where(eq(incidents.alertId, id)).get();
  if (incident) addToTimeline(context, incident, 'Plumbline', 'The alert cleared.');
  announce(app, { type: 'alert.cleared', subjectId: id, title: ALERTS[kind].title, data: { kind } });
  toAdministrators(context, (within) => closeInbox(within, id));
}

/** An inbox belongs to a team, so an administrator is reached in the first team that they joined. */
function toAdministrators(context: BaseContext, reach: (within: Context, memberId: string) => void): void {
  const memberships = context.db
    .select({ userId: users.id, memberId: members.id, team: teams })
    .from(users)
    .innerJoin(members, eq(members.userId, users.id))
    .innerJoin(teams, eq(teams.id, members.teamId))
    .where(and(eq(users.administrator, true), isActive))
    .orderBy(members.number)
    .all();
  const firstOfEach = new Map(memberships.toReversed().map((membership) => [membership.userId, membership]));
  for (const { team, memberId } of firstOfEach.values()) reach(withinTeam(context, team, SYSTEM), memberId);
}

function archiveActiveStories(app: App): void {
  const active = app.db
    .select({ id: stories.id, team: teams })
    .from(stories)
    .innerJoin(teams, eq(teams.id, stories.teamId))
    .where(isActiveClarification)
    .all();
  for (const { id, team } of active) {
    transact(app, (base) => changeStory(withinTeam(base, team, SYSTEM), id, archiveOldRounds));
  }
}
