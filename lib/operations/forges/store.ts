import { and, eq, type SQL } from 'drizzle-orm';
import {
  connections,
  forgeAccounts,
  forgeItems,
  forgeRepositories,
  type Connection,
  type ForgeItem,
  type ForgeRepository,
} from '@/db/schema';
import { hasRole, type Role } from '@/lib/core/people';
import type { Member } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { findRecord, inTeam } from '@/lib/platform/records';

/** A repository with the connection that reaches it. */
export interface Connected {
  connection: Connection;
  repository: ForgeRepository;
}

export function findConnection(context: Context, id: string): Connection {
  return findRecord(context, connections, id, 'connection');
}

export function updateConnectionRow({ db }: Context, id: string, changes: Partial<Connection>): void {
  db.update(connections).set(changes).where(eq(connections.id, id)).run();
}

export function repositoriesOf({ db }: Context, connectionId: string): ForgeRepository[] {
  return db
    .select()
    .from(forgeRepositories)
    .where(eq(forgeRepositories.connectionId, connectionId))
    .orderBy(forgeRepositories.url)
    .all();
}

export function updateRepository({ db }: Context, id: string, changes: Partial<ForgeRepository>): void {
  db.update(forgeRepositories).set(changes).where(eq(forgeRepositories.id, id)).run();
}

export function connectedBy(context: Context, key: { id: string } | { url: string }): Connected | undefined {
  const condition =
    'id' in key ? eq(forgeRepositories.id, key.id) : eq(forgeRepositories.url, key.url.toLowerCase());
  return context.db
    .select({ connection: connections, repository: forgeRepositories })
    .from(forgeRepositories)
    .innerJoin(connections, eq(connections.id, forgeRepositories.connectionId))
    .where(inTeam(context, forgeRepositories, condition))
    .get();
}

export function itemsWhere(context: Context, ...conditions: (SQL | undefined)[]): ForgeItem[] {
  return context.db
    .select()
    .from(forgeItems)
    .where(inTeam(context, forgeItems, ...conditions))
    .all();
}

export const inRepository = ({ url }: ForgeRepository) => eq(forgeItems.repositoryUrl, url);

export function findItem(
  context: Context,
  repository: ForgeRepository,
  number: number,
): ForgeItem | undefined {
  return itemsWhere(context, inRepository(repository), eq(forgeItems.number, number))[0];
}

export function addItem(
  context: Context,
  repository: ForgeRepository,
  item: Omit<typeof forgeItems.$inferInsert, 'teamId' | 'repositoryUrl' | 'createdAt'>,
): ForgeItem {
  const place = { teamId: context.team.id, repositoryUrl: repository.url, createdAt: context.now };
  return context.db
    .insert(forgeItems)
    .values({ ...place, ...item })
    .returning()
    .get();
}

export function updateItem(
  context: Context,
  { repositoryUrl, number }: ForgeItem,
  changes: Partial<ForgeItem>,
): void {
  const same = inTeam(
    context,
    forgeItems,
    eq(forgeItems.repositoryUrl, repositoryUrl),
    eq(forgeItems.number, number),
  );
  context.db.update(forgeItems).set(changes).where(same).run();
}

/** The active member, of at least this role, who has linked the account. */
export function linkedMember(
  context: Context,
  connection: Connection,
  account: { id: string },
  least: Role,
): Member | null {
  const link = context.db
    .select()
    .from(forgeAccounts)
    .where(and(eq(forgeAccounts.connectionId, connection.id), eq(forgeAccounts.accountId, account.id)))
    .get();
  const member = link && findMember(context, link.memberId);
  return member && !member.deactivatedAt && hasRole(member.role, least) ? member : null;
}
