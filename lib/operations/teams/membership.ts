import { and, eq } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { members, teams, tokens, type Team, type User } from '@/db/schema';
import type { Role, TokenKind } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import type { Member } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import { withinTeam, type BaseContext, type Context } from '@/lib/platform/context';
import { selectMembers } from '@/lib/platform/members';
import { newRow } from '@/lib/platform/records';
import { newSecret } from '@/lib/platform/secrets';

export function teamBySlug(db: Database, slug: string): Team | undefined {
  return db.select().from(teams).where(eq(teams.slug, slug)).get();
}

export function membershipOf(db: Database, team: Team, user: User): Member | undefined {
  return selectMembers(db, and(eq(members.teamId, team.id), eq(members.userId, user.id)))[0];
}

export function insertTeam(
  { db, now }: BaseContext,
  team: { name: string; slug?: string; timeZone?: string; sample?: boolean },
): Team {
  if (team.slug && teamBySlug(db, team.slug))
    throw new Problem('conflict', `A team is already called ${team.slug}.`);
  return db
    .insert(teams)
    .values({ ...team, slug: team.slug ?? freeSlug(db, team.name), createdAt: now })
    .returning()
    .get();
}

function freeSlug(db: Database, name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = words?.join('-').slice(0, 40) ?? 'team';
  let slug = stem;
  for (let copy = 2; teamBySlug(db, slug); copy++) slug = `${stem}-${copy}`;
  return slug;
}

export function refuseKnownMember(team: Team, member: Member | undefined): void {
  if (!member) return;
  throw new Problem(
    'conflict',
    member.deactivatedAt
      ? `${member.email} was deactivated in ${team.name}. An owner lets them back in with Reactivate, under Settings, Members.`
      : `${member.email} is already a member of ${team.name}.`,
  );
}

export function joinTeam(context: BaseContext, team: Team, user: User, role: Role): Member {
  refuseKnownMember(team, membershipOf(context.db, team, user));
  const row = context.db
    .insert(members)
    .values({ teamId: team.id, userId: user.id, role, createdAt: context.now })
    .returning()
    .get();
  const member = { ...row, name: user.name, email: user.email };
  record(withinTeam(context, team, { kind: 'person', member }), 'member.joined', {
    subjectId: member.id,
    summary: `joined the team as ${role}`,
  });
  return member;
}

export function issueToken(
  context: Context,
  member: Member,
  { kind, name }: { kind: TokenKind; name: string },
) {
  const { secret, hash } = newSecret('token');
  const row = context.db
    .insert(tokens)
    .values({ ...newRow(context), memberId: member.id, kind, name, hash })
    .returning()
    .get();
  record(context, 'token.created', {
    subjectId: member.id,
    summary: `made the ${kind} token “${name}” for ${member.name}`,
  });
  return { ...row, token: secret };
}
