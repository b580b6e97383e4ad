import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { oncePerDatabase } from '@/db/prepared';
import { members, users } from '@/db/schema';
import { hasRole, type Role } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import type { Member } from './actor';
import type { Context } from './context';
import { inTeam, notFound } from './records';

export const isActive = isNull(members.deactivatedAt);

function membersWhere(db: Database, condition: SQL | undefined) {
  const { id, userId, role, createdAt, deactivatedAt } = members;
  return db
    .select({ id, userId, role, createdAt, deactivatedAt, name: users.name, email: users.email })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(condition)
    .orderBy(members.number);
}

const memberById = oncePerDatabase((db) =>
  membersWhere(
    db,
    and(eq(members.teamId, sql.placeholder('teamId')), eq(members.id, sql.placeholder('id'))),
  ).prepare(),
);

export function selectMembers(db: Database, ...conditions: (SQL | undefined)[]): Member[] {
  return membersWhere(db, and(...conditions)).all();
}

export function teamMembers(context: Context): Member[] {
  return selectMembers(context.db, inTeam(context, members));
}

export function findMember(context: Context, id: string): Member {
  const member = memberById(context.db).get({ teamId: context.team.id, id });
  if (!member) throw notFound('member', id);
  return member;
}

export function timeZoneOf({ db }: Context, memberId: string): string | null {
  return db.select().from(members).where(eq(members.id, memberId)).get()?.timeZone ?? null;
}

export function findActiveMember(context: Context, id: string): Member {
  const member = findMember(context, id);
  if (member.deactivatedAt)
    throw new Problem('invalid', `${member.name} is deactivated. Choose someone else.`);
  return member;
}

/** The ids of the active members who have at least this role. */
export function memberIdsWithRole(context: Context, least: Role): string[] {
  return selectMembers(context.db, inTeam(context, members), isActive)
    .filter(({ role }) => hasRole(role, least))
    .map(({ id }) => id);
}

export function architectIds(context: Context): string[] {
  return namedOrOwners(context, context.team.architectId);
}

export function productOwnerIds(context: Context): string[] {
  return namedOrOwners(context, context.team.productOwnerId);
}

function namedOrOwners(context: Context, named: string | null): string[] {
  return named ? [named] : memberIdsWithRole(context, 'owner');
}
