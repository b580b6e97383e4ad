import { eq } from 'drizzle-orm';
import { connections, forgeAccounts, forgeItems, teams, type Connection, type ForgeItem } from '@/db/schema';
import * as contracts from '@/lib/contracts/forges';
import { baseUrl } from '@/lib/platform/config';
import type { Context } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';
import { findStoryRow } from '../stories';
import { loadTask } from '../tasks';
import { DELIVERY_PATH } from './deliveries';
import { connectedBy, findConnection, itemsWhere, linkedMember, repositoriesOf } from './store';

const withHealth = (connection: Connection) => ({ ...connection, failing: connection.failingJob !== null });

export function viewConnection(context: Context, id: string): contracts.ConnectionView {
  const connection = withHealth(findConnection(context, id));
  const accounts = context.db.select().from(forgeAccounts).where(eq(forgeAccounts.connectionId, id)).all();
  return {
    ...connection,
    repositories: repositoriesOf(context, id).map(({ name }) => name),
    webhookUrl: `${baseUrl(context.app.config)}${DELIVERY_PATH}?connection=${id}`,
    accounts: accounts.map((account) => ({ ...account, name: findMember(context, account.memberId).name })),
  };
}

function viewLink(
  context: Context,
  { repositoryUrl, number, url, pullRequest, issue, published }: ForgeItem,
) {
  const connection = connectedBy(context, { url: repositoryUrl })?.connection;
  const member = issue && connection && linkedMember(context, connection, issue.reporter, 'reviewer');
  return {
    kind: pullRequest ? ('pull_request' as const) : ('issue' as const),
    name: `${url.split('/').slice(-4, -2).join('/')}#${number}`,
    url,
    status: (pullRequest?.isOpen && published.status) || null,
    reporter: issue && { ...issue.reporter, memberId: member?.id ?? null },
  };
}

function linksOf(context: Context, subject: 'taskId' | 'storyId', id: string) {
  return {
    items: itemsWhere(context, eq(forgeItems[subject], id)).map((item) => viewLink(context, item)),
    nextCursor: null,
  };
}

export const readOperations = [
  operation(contracts.listConnections, (context, paging) => {
    const page = pageRecords(context, connections, paging);
    return { ...page, items: page.items.map(({ id }) => viewConnection(context, id)) };
  }),

  operation(contracts.listTaskLinks, (context, { id }) =>
    linksOf(context, 'taskId', loadTask(context, id).id),
  ),
  operation(contracts.listStoryLinks, (context, { id }) =>
    linksOf(context, 'storyId', findStoryRow(context, id).id),
  ),

  operation(contracts.listAllConnections, ({ db }) => ({
    items: db
      .select({ connection: connections, team: teams.name })
      .from(connections)
      .innerJoin(teams, eq(teams.id, connections.teamId))
      .all()
      .map(({ connection, team }) => ({ ...withHealth(connection), team })),
    nextCursor: null,
  })),
];
