import { eq, isNull } from 'drizzle-orm';
import { tokens } from '@/db/schema';
import { approvalSettings } from '@/lib/contracts/approvals/settings';
import { hasRole, type Role } from '@/lib/core/people';
import type { Context } from '@/lib/platform/context';
import { teamMembers } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { readSettings } from '@/lib/platform/settings';

function readRoster(context: Context) {
  const members = teamMembers(context);
  const usable = inTeam(context, tokens, eq(tokens.kind, 'agent'), isNull(tokens.revokedAt));
  return {
    names: new Map(members.map(({ id, name }) => [id, name])),
    /** The active members who have at least this role. */
    withRole: (least: Role) =>
      members.filter(({ role, deactivatedAt }) => !deactivatedAt && hasRole(role, least)),
    agents: context.db.select({ id: tokens.id, name: tokens.name }).from(tokens).where(usable).all(),
    settings: readSettings(context, approvalSettings),
  };
}

const known = new WeakMap<Context, { events: number; roster: ReturnType<typeof readRoster> }>();

/** The team's members, agents and plan settings, read once for a list of plans. Any change to them records an event. */
export function rosterOf(context: Context) {
  const events = context.recorded.length;
  const cached = known.get(context);
  if (cached?.events === events) return cached.roster;
  const roster = readRoster(context);
  known.set(context, { events, roster });
  return roster;
}
