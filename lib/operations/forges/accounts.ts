import { and, eq } from 'drizzle-orm';
import { forgeAccounts } from '@/db/schema';
import { linkAccount, unlinkAccount } from '@/lib/contracts/forges';
import { Problem } from '@/lib/core/problem';
import { ForgeError } from '@/lib/forge';
import { isPersonWithRole, memberOf, type Member } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { operation, preparedOperation } from '../operation';
import { asRefusal, forgeOf } from './client';
import { rereadOpenPullRequests } from './poll';
import { findConnection, repositoriesOf } from './store';
import { viewConnection } from './view';

function whose(context: Context, memberId?: string): Member {
  const caller = memberOf(context.actor);
  if (!memberId || memberId === caller.id) return caller;
  if (isPersonWithRole(context.actor, 'owner')) return findMember(context, memberId);
  throw new Problem('forbidden', "Only an owner changes someone else's linked account.");
}

function unlink({ db }: Context, connectionId: string, memberId: string) {
  const theirs = and(eq(forgeAccounts.connectionId, connectionId), eq(forgeAccounts.memberId, memberId));
  return db.delete(forgeAccounts).where(theirs).returning().get();
}

export const accountOperations = [
  preparedOperation(
    linkAccount,
    async (context, { id, login }) => {
      const forge = await forgeOf(context.app, findConnection(context, id));
      return forge.person(login).catch((error: unknown) => {
        if (!(error instanceof ForgeError && error.reason === 'missing')) asRefusal(error);
        throw new Problem('invalid', `The forge has no account ${login}.`, {
          login: 'There is no such account.',
        });
      });
    },
    (context, { id: connectionId, memberId: named }, { id: accountId, login }) => {
      const { id: memberId, name } = whose(context, named);
      unlink(context, findConnection(context, connectionId).id, memberId);
      const holder = context.db
        .select()
        .from(forgeAccounts)
        .where(and(eq(forgeAccounts.connectionId, connectionId), eq(forgeAccounts.accountId, accountId)))
        .get();
      if (holder) {
        throw new Problem(
          'conflict',
          `${login} is linked to ${findMember(context, holder.memberId).name}. An owner can unlink it.`,
        );
      }
      context.db
        .insert(forgeAccounts)
        .values({ teamId: context.team.id, connectionId, memberId, accountId, login })
        .run();
      const summary = `linked the account ${login} to ${name}`;
      record(context, 'connection.account_linked', {
        subjectId: context.team.id,
        summary,
        data: { connectionId, memberId },
      });
      for (const repository of repositoriesOf(context, connectionId))
        rereadOpenPullRequests(context, repository);
      return viewConnection(context, connectionId);
    },
  ),

  operation(unlinkAccount, (context, { id, memberId: named }) => {
    const connectionId = findConnection(context, id).id;
    const { id: memberId, name } = whose(context, named);
    const link = unlink(context, connectionId, memberId);
    if (link) {
      const summary = `unlinked the account ${link.login} from ${name}`;
      record(context, 'connection.account_unlinked', {
        subjectId: context.team.id,
        summary,
        data: { connectionId, memberId },
      });
    }
    return viewConnection(context, connectionId);
  }),
];
