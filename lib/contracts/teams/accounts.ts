import { z } from 'zod';
import { ROLES } from '@/lib/core/people';
import { SHORTEST_PASSWORD } from '@/lib/core/sign-in';
import { contract } from '../contract';
import { email, id, nothing, words } from '../fields';
import { newTeam, team } from './teams';

export const password = z.string().min(SHORTEST_PASSWORD).max(128);

export const personName = words(100);

export const getSetupState = contract({
  name: 'setup.state',
  description: 'Whether the installation still waits for its first account, and the ways to sign in.',
  route: 'GET /setup',
  access: 'public',
  input: nothing,
  output: z.object({
    needed: z.boolean(),
    passwords: z.boolean(),
    passwordReset: z.boolean().describe('Whether a link for a new password can be mailed.'),
    provider: z.string().nullable().describe('The name of the single sign-on provider.'),
  }),
});

export const completeSetup = contract({
  name: 'setup.complete',
  description: 'Use the set-up link: create the administrator and the first team.',
  route: 'POST /setup',
  access: 'public',
  input: z.object({
    token: words(200),
    name: personName,
    email,
    password: password.optional().describe('Required, unless passwords are off.'),
    team: newTeam,
  }),
  output: team,
});

export const getAccount = contract({
  name: 'account.get',
  description: 'The signed-in account and the teams that it is in.',
  route: 'GET /account',
  access: 'account',
  input: nothing,
  output: z.object({
    id,
    name: z.string(),
    email: z.string(),
    administrator: z.boolean(),
    hasPassword: z.boolean(),
    secondFactor: z.boolean(),
    teams: z.array(team.extend({ role: z.enum(ROLES) })),
    deactivatedIn: z.array(z.string()).describe('The names of the teams that ended its access.'),
  }),
});

export const renameAccount = contract({
  name: 'account.rename',
  description: 'Change the name that others see.',
  route: 'PUT /account',
  access: 'account',
  input: z.object({ name: personName }),
  output: nothing,
});

export const changePassword = contract({
  name: 'account.changePassword',
  description: 'Change the password, which signs the account out everywhere.',
  route: 'POST /account/password',
  access: 'account',
  secret: true,
  input: z.object({ currentPassword: z.string().max(128), password }),
  output: nothing,
});

export const resetPasswordByLink = contract({
  name: 'account.resetPassword',
  description:
    'Set a new password with a mailed link. It signs the account out everywhere, and keeps its second factor.',
  route: 'POST /account/password-reset',
  access: 'public',
  secret: true,
  input: z.object({ token: words(200), password }),
  output: nothing,
});
