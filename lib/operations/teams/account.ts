import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { eq } from 'drizzle-orm';
import { members, teams, users, type User } from '@/db/schema';
import {
  changePassword,
  getAccount,
  renameAccount,
  resetPasswordByLink,
} from '@/lib/contracts/teams/accounts';
import { createTeam } from '@/lib/contracts/teams/teams';
import { Problem } from '@/lib/core/problem';
import { passwordHashOf, requirePasswords, setPassword } from '@/lib/platform/auth/accounts';
import { holderOfLink } from '@/lib/platform/auth/links';
import type { InstallationContext } from '@/lib/platform/context';
import { operation, preparedOperation } from '../operation';
import { insertTeam, joinTeam } from './membership';

export function signedInUser({ user }: InstallationContext): User {
  if (!user) throw new Problem('unauthenticated', 'Sign in first.');
  return user;
}

function membershipsOf({ db }: InstallationContext, user: User) {
  const all = db
    .select({ team: teams, member: members })
    .from(members)
    .innerJoin(teams, eq(teams.id, members.teamId))
    .where(eq(members.userId, user.id))
    .orderBy(members.number)
    .all();
  return {
    teams: all.flatMap(({ team, member }) => (member.deactivatedAt ? [] : { ...team, role: member.role })),
    deactivatedIn: all.flatMap(({ team, member }) => (member.deactivatedAt ? team.name : [])),
  };
}

export const accountOperations = [
  operation(getAccount, (context) => {
    const user = signedInUser(context);
    return {
      ...user,
      ...membershipsOf(context, user),
      hasPassword: passwordHashOf(context.db, user) !== null,
      secondFactor: user.twoFactorEnabled,
    };
  }),

  operation(renameAccount, (context, { name }) => {
    context.db
      .update(users)
      .set({ name })
      .where(eq(users.id, signedInUser(context).id))
      .run();
    return {};
  }),

  preparedOperation(
    changePassword,
    async (context, { currentPassword, password }) => {
      const hash = passwordHashOf(context.db, signedInUser(context));
      if (hash && (await verifyPassword({ hash, password: currentPassword }))) return hashPassword(password);
      const message = 'The current password is wrong.';
      throw new Problem('invalid', message, { currentPassword: message });
    },
    (context, _input, passwordHash) => {
      setPassword(context, signedInUser(context), passwordHash);
      return {};
    },
  ),

  preparedOperation(
    resetPasswordByLink,
    (context, { token, password }) => {
      requirePasswords(context.app.config);
      holderOfLink(context, token, 'reset');
      return hashPassword(password);
    },
    (context, { token }, passwordHash) => {
      setPassword(context, holderOfLink(context, token, 'reset'), passwordHash);
      return {};
    },
  ),

  operation(createTeam, (context, input) => {
    const user = signedInUser(context);
    const memberships = membershipsOf(context, user);
    if (!user.administrator && memberships.teams.length === 0 && memberships.deactivatedIn.length > 0)
      throw new Problem(
        'forbidden',
        'You were deactivated in every team of yours, so you cannot create one.',
      );
    const team = insertTeam(context, input);
    joinTeam(context, team, user, 'owner');
    return team;
  }),
];
