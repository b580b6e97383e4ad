import { hashPassword } from 'better-auth/crypto';
import { eq, gt, isNull } from 'drizzle-orm';
import { invitations, members, teams, users, type Team, type User } from '@/db/schema';
import {
  acceptInvitation,
  createInvitation,
  listInvitations,
  previewInvitation,
  revokeInvitation,
} from '@/lib/contracts/teams/invitations';
import { Problem } from '@/lib/core/problem';
import { after, DAY } from '@/lib/core/time';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import { createAccount, requirePasswords, userByEmail } from '@/lib/platform/auth/accounts';
import type { Invitations } from '@/lib/platform/auth/provider';
import { baseUrl } from '@/lib/platform/config';
import {
  baseContext,
  type App,
  type BaseContext,
  type Context,
  type InstallationContext,
} from '@/lib/platform/context';
import { selectMembers } from '@/lib/platform/members';
import { findRecord, inTeam, newRow, pageRecords } from '@/lib/platform/records';
import { hashOf, newSecret } from '@/lib/platform/secrets';
import { transact } from '@/lib/platform/transaction';
import { operation, preparedOperation } from '../operation';
import { signedInUser } from './account';
import { joinTeam, membershipOf, refuseKnownMember } from './membership';

const LIFETIME = 7 * DAY;

function findLive({ db, now }: BaseContext, hash: string) {
  const found = db
    .select({ invitation: invitations, team: teams })
    .from(invitations)
    .innerJoin(teams, eq(teams.id, invitations.teamId))
    .where(eq(invitations.hash, hash))
    .get();
  if (!found || found.invitation.closedAt || found.invitation.expiresAt <= now) return null;
  // An earlier version left a deactivated owner's invitations open.
  const inviter = selectMembers(db, eq(members.id, found.invitation.invitedBy.id))[0];
  return inviter?.deactivatedAt ? null : found;
}

function liveInvitation(context: BaseContext, hash: string) {
  const found = findLive(context, hash);
  if (!found)
    throw new Problem('not_found', 'This invitation was used, revoked or has expired. Ask for a new one.');
  return found;
}

function close({ db, now }: BaseContext, id: string): void {
  db.update(invitations).set({ closedAt: now }).where(eq(invitations.id, id)).run();
}

/** An invitation lends its maker's right to admit people, so it ends when that right does. */
export function closeInvitationsBy(context: Context, memberId: string): void {
  const open = context.db
    .select()
    .from(invitations)
    .where(inTeam(context, invitations, isNull(invitations.closedAt)))
    .all();
  for (const { id, invitedBy } of open) if (invitedBy.id === memberId) close(context, id);
}

function memberByEmail({ db }: BaseContext, team: Team, email: string) {
  const user = userByEmail(db, email);
  return user && membershipOf(db, team, user);
}

/** For someone who opens an invitation and goes on through the single sign-on provider. */
export function invitationsThroughProvider(app: App): Invitations {
  return {
    refusal(hash, email) {
      const context = baseContext(app);
      const found = findLive(context, hash);
      if (!found) return 'invitation_ended';
      if (found.invitation.email && found.invitation.email !== email) return 'invitation_for_another';
      return memberByEmail(context, found.team, email)?.deactivatedAt ? 'deactivated' : null;
    },

    accept: (hash, userId) =>
      transact(app, (context) => {
        const { invitation, team } = liveInvitation(context, hash);
        const user = context.db.select().from(users).where(eq(users.id, userId)).get();
        // A member who opens someone else's invitation is only signed in, and does not use it up.
        if (!user || membershipOf(context.db, team, user)) return;
        close(context, invitation.id);
        joinTeam(context, team, user, invitation.role);
      }),
  };
}

function register(
  context: InstallationContext,
  account: { name: string; email: string },
  passwordHash: string | null,
): User {
  if (userByEmail(context.db, account.email)) {
    throw new Problem(
      'conflict',
      `${account.email} already has an account. Sign in, then open the invitation again.`,
    );
  }
  return createAccount(context, { name: account.name, email: account.email, passwordHash });
}

export const invitationOperations = [
  operation(createInvitation, (context, { role, email }) => {
    if (email) refuseKnownMember(context.team, memberByEmail(context, context.team, email));
    const { secret, hash } = newSecret('invitation');
    const invitedBy = authorOf(context.actor);
    const invitation = context.db
      .insert(invitations)
      .values({ ...newRow(context), hash, role, email, invitedBy, expiresAt: after(context.now, LIFETIME) })
      .returning()
      .get();
    record(context, 'invitation.created', {
      subjectId: invitation.id,
      summary: `invited ${email ?? 'someone'} as ${role}`,
    });
    return { ...invitation, url: `${baseUrl(context.app.config)}/invite/${secret}` };
  }),

  operation(listInvitations, (context, paging) =>
    pageRecords(
      context,
      invitations,
      paging,
      isNull(invitations.closedAt),
      gt(invitations.expiresAt, context.now),
    ),
  ),

  operation(revokeInvitation, (context, { id }) => {
    const { email, role } = findRecord(context, invitations, id, 'invitation');
    close(context, id);
    record(context, 'invitation.revoked', {
      subjectId: id,
      summary: `revoked the invitation for ${email ?? `a new ${role}`}`,
    });
    return {};
  }),

  operation(previewInvitation, (context, { token }) => {
    const { invitation, team } = liveInvitation(context, hashOf(token));
    return { ...invitation, teamName: team.name, teamSlug: team.slug };
  }),

  preparedOperation(
    acceptInvitation,
    async (context, { token, account }) => {
      liveInvitation(context, hashOf(token));
      if (account) requirePasswords(context.app.config);
      return account ? hashPassword(account.password) : null;
    },
    (context, { token, account }, passwordHash) => {
      const { invitation, team } = liveInvitation(context, hashOf(token));
      if (account) refuseKnownMember(team, memberByEmail(context, team, account.email));
      const user = account ? register(context, account, passwordHash) : signedInUser(context);
      if (invitation.email && invitation.email !== user.email) {
        throw new Problem('forbidden', `This invitation is for ${invitation.email}.`);
      }
      close(context, invitation.id);
      joinTeam(context, team, user, invitation.role);
      return team;
    },
  ),
];
