import { randomBytes } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { email } from '@/lib/contracts/fields';
import { parseInput } from '@/lib/contracts/parse';
import { password, personName } from '@/lib/contracts/teams/accounts';
import { role, slug } from '@/lib/contracts/teams/teams';
import { ROLES } from '@/lib/core/people';
import { openApp } from '@/lib/operations/open-app';
import { addToken, addUser, issueSignInLink, resetPassword, resetSecondFactor } from '@/lib/operations/teams';
import { LINK_MINUTES } from '@/lib/platform/auth/links';
import type { App } from '@/lib/platform/context';
import { configFrom, dataOption } from '../data-folder';
import { readText } from '../input';
import { notice, print, printResult } from '../output';

interface Options {
  data?: string;
  json?: boolean;
  passwordStdin?: boolean;
  agent?: boolean;
  report?: boolean;
}

function withApp<T>(options: Options, work: (app: App) => T): T {
  const app = openApp(configFrom(options));
  try {
    return work(app);
  } finally {
    app.db.$client.close();
  }
}

async function passwordFromInput(): Promise<string> {
  const given = (await readText('-')).replace(/\r?\n$/, '');
  return parseInput(z.object({ password }), { password: given }).password;
}

async function addUserAction(options: Options): Promise<void> {
  const user = parseInput(z.object({ email, name: personName, team: slug, role }), options);
  const passwordHash = options.passwordStdin ? await hashPassword(await passwordFromInput()) : null;
  const { id } = withApp(options, (app) => addUser(app, { ...user, passwordHash }));
  printResult(options, { id, ...user }, () => `${user.email} is now ${user.role} in ${user.team}.`);
  if (!passwordHash) notice('No password was set. `plumbline admin reset-password` gives one.');
}

function addTokenAction(options: Options): void {
  const holder = parseInput(z.object({ email, team: slug }), options);
  const kind = (['agent', 'report'] as const).find((flag) => options[flag]) ?? 'personal';
  const token = withApp(options, (app) => addToken(app, { ...holder, kind }));
  printResult(options, { token }, () => token);
}

async function resetPasswordAction(options: Options): Promise<void> {
  const account = parseInput(z.object({ email }), options);
  const chosen = options.passwordStdin ? await passwordFromInput() : randomBytes(12).toString('base64url');
  const passwordHash = await hashPassword(chosen);
  withApp(options, (app) => resetPassword(app, account.email, passwordHash));
  notice(`${account.email} has a new password and is signed out everywhere.`);
  if (!options.passwordStdin) print(chosen);
}

function signInLinkAction(options: Options): void {
  const account = parseInput(z.object({ email }), options);
  const link = withApp(options, (app) => issueSignInLink(app, account.email));
  notice(
    `This signs ${account.email} in once, within ${LINK_MINUTES} minutes, with no password or second factor.`,
  );
  print(link);
}

function resetSecondFactorAction(options: Options): void {
  const account = parseInput(z.object({ email }), options);
  withApp(options, (app) => resetSecondFactor(app, account.email));
  notice(`${account.email} has no second factor now.`);
}

export function define(admin: Command): void {
  admin.addOption(dataOption());
  const subcommand = (
    name: string,
    description: string,
    action: (options: Options) => void | Promise<void>,
  ) =>
    admin
      .command(name)
      .description(description)
      .requiredOption('--email <address>', "the account's e-mail address")
      .addOption(dataOption())
      .action((_options, command: Command) => action(command.optsWithGlobals()));

  subcommand('add-user', 'Add a member, creating the database, team and account as needed', addUserAction)
    .requiredOption('--name <name>', 'the name that others see')
    .requiredOption('--team <slug>', "the team's short name")
    .requiredOption('--role <role>', ROLES.join(', '))
    .option('--password-stdin', 'read the password from standard input')
    .option('--json', 'print JSON');

  subcommand('add-token', 'Print a new token for a member', addTokenAction)
    .requiredOption('--team <slug>', "the team's short name")
    .option('--agent', 'a token for their coding agent')
    .addOption(new Option('--report', 'a token that can only report results, for CI').conflicts('agent'))
    .option('--json', 'print JSON');

  subcommand(
    'sign-in-link',
    'Print a link that signs an account in once, also when passwords are off',
    signInLinkAction,
  ).option('--public-url <url>', "the server's address; else PLUMBLINE_PUBLIC_URL, or its host and port");

  subcommand('reset-second-factor', "Remove an account's second factor", resetSecondFactorAction);

  subcommand('reset-password', 'Print a new password for an account', resetPasswordAction).option(
    '--password-stdin',
    'read the new password from standard input',
  );
}
