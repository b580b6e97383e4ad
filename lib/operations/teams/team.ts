import { count, eq } from 'drizzle-orm';
import { rebuildTotals } from '@/db/roll-ups';
import { inboxItems, members, teams } from '@/db/schema';
import { getViewer, setOwnTimeZone, updateTeam } from '@/lib/contracts/teams/teams';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { authorOf, memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { isOpen } from '@/lib/platform/inbox';
import { findActiveMember, timeZoneOf } from '@/lib/platform/members';
import { inTeam, requireVersion } from '@/lib/platform/records';
import { operation } from '../operation';

function requireDecider(context: Context, memberId: string): void {
  const { name, role } = findActiveMember(context, memberId);
  if (hasRole(role, 'maintainer')) return;
  throw new Problem(
    'invalid',
    `${name} would receive escalations but could not resolve them. Make them a maintainer first.`,
  );
}

export const teamOperations = [
  operation(getViewer, (context) => {
    const member = memberOf(context.actor);
    const waiting = context.db
      .select({ count: count() })
      .from(inboxItems)
      .where(inTeam(context, inboxItems, isOpen, eq(inboxItems.memberId, member.id)))
      .get();
    return {
      team: context.team,
      member,
      actor: authorOf(context.actor),
      inboxCount: waiting?.count ?? 0,
      timeZone: timeZoneOf(context, member.id),
      mailEnabled: Boolean(context.app.config.smtpUrl),
      limits: context.app.config.limits,
    };
  }),

  operation(setOwnTimeZone, ({ db, actor }, { timeZone }) => {
    db.update(members)
      .set({ timeZone })
      .where(eq(members.id, memberOf(actor).id))
      .run();
    return {};
  }),

  operation(updateTeam, (context, { version, ...changes }) => {
    requireVersion('the team', context.team.version, version);
    for (const id of [changes.architectId, changes.productOwnerId]) if (id) requireDecider(context, id);
    const team = { ...context.team, ...changes, version: version + 1 };
    context.db
      .update(teams)
      .set({ ...changes, version: team.version })
      .where(eq(teams.id, team.id))
      .run();
    if (team.timeZone !== context.team.timeZone) rebuildTotals(context.db.$client, team.id);
    record(context, 'team.changed', {
      subjectId: team.id,
      summary: "changed the team's details",
      data: changes,
    });
    return team;
  }),
];
