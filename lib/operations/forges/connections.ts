import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { connections, forgeRepositories, jobs, type Connection, type ForgeRepository } from '@/db/schema';
import * as contracts from '@/lib/contracts/forges';
import { siteUrl } from '@/lib/core/forge/addresses';
import { Problem } from '@/lib/core/problem';
import { ForgeError, type Credentials, type Forge } from '@/lib/forge';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { encrypt } from '@/lib/platform/encryption';
import { closeInbox } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { operation, preparedOperation } from '../operation';
import { checkRepository, credentialsIn, forEachRepository } from './checks';
import { asRefusal, forgeOf, openWith } from './client';
import { clearFailure, jobsOf, startJob } from './jobs';
import { rereadOpenPullRequests, retryNow } from './poll';
import { connectedBy, findConnection, repositoriesOf, updateConnectionRow, updateRepository } from './store';
import { viewConnection } from './view';

const newSecret = () => randomBytes(32).toString('hex');

function note(
  context: Context,
  what: 'created' | 'changed' | 'deleted',
  { id, url }: Connection,
  verb: string,
): void {
  const summary = `${verb} the connection to ${new URL(url).host}`;
  record(context, `connection.${what}`, { subjectId: context.team.id, summary, data: { connectionId: id } });
}

function credentialColumns({ app }: Context, credentials: Credentials, login: string) {
  const auth = 'token' in credentials ? ('token' as const) : ('app' as const);
  return { auth, login, encryptedCredentials: encrypt(app.config, JSON.stringify(credentials)) };
}

function checkedNames({ now }: Context, forge: Forge, names: string[], known: string[] = []) {
  return forEachRepository(names, async (name) =>
    known.includes(name) ? name : checkRepository(forge, name, now).catch(asRefusal),
  );
}

function disconnect({ db }: Context, repository: ForgeRepository): void {
  db.delete(jobs).where(jobsOf(repository)).run();
  db.delete(forgeRepositories).where(eq(forgeRepositories.id, repository.id)).run();
}

function setRepositories(context: Context, connection: Connection, names: string[]): void {
  for (const repository of repositoriesOf(context, connection.id)) {
    if (!names.includes(repository.name)) disconnect(context, repository);
  }
  for (const name of names) {
    const url = `${connection.url}/${name}`.toLowerCase();
    const holder = connectedBy(context, { url })?.connection.id;
    if (holder === connection.id) continue;
    if (holder) throw new Problem('conflict', `${name} is already connected, through ${holder}.`);
    const row = { ...newRow(context), connectionId: connection.id, name, url, cursor: {} };
    startJob(context, 'forge.poll', context.db.insert(forgeRepositories).values(row).returning().get());
  }
}

function resume(context: Context, connection: Connection): void {
  clearFailure(context, connection);
  for (const repository of repositoriesOf(context, connection.id)) retryNow(context, repository);
}

const failureOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => null,
    (error: unknown) => (error instanceof ForgeError ? error.message : Promise.reject(error)),
  );

export const connectionOperations = [
  preparedOperation(
    contracts.createConnection,
    async (context, input) => {
      const credentials = credentialsIn(input.kind, input);
      if (!credentials)
        throw new Problem('invalid', 'Give a token, or a GitHub App.', { token: 'Give a token.' });
      const url = siteUrl(input.url);
      const forge = await openWith(context.app, { ...input, url }, credentials);
      const login = await forge.ownLogin().catch(asRefusal);
      return { url, credentials, login, names: await checkedNames(context, forge, input.repositories) };
    },
    (context, { kind, storyLabel, createsIssues, bots, pollSeconds }, { url, credentials, login, names }) => {
      const webhookSecret = newSecret();
      const connection = context.db
        .insert(connections)
        .values({
          ...newRow(context),
          ...credentialColumns(context, credentials, login),
          encryptedWebhookSecret: encrypt(context.app.config, webhookSecret),
          kind,
          url,
          storyLabel,
          createsIssues,
          bots,
          pollSeconds,
          lastSuccessAt: context.now,
        })
        .returning()
        .get();
      setRepositories(context, connection, names);
      note(context, 'created', connection, 'added');
      return { ...viewConnection(context, connection.id), webhookSecret };
    },
  ),

  preparedOperation(
    contracts.updateConnection,
    async (context, input) => {
      const connection = findConnection(context, input.id);
      const credentials = credentialsIn(connection.kind, input);
      if (!credentials && !input.repositories) return {};
      const forge = await (credentials
        ? openWith(context.app, connection, credentials)
        : forgeOf(context.app, connection));
      const known = repositoriesOf(context, connection.id).map(({ name }) => name);
      return {
        renewed: credentials && { credentials, login: await forge.ownLogin().catch(asRefusal) },
        names: input.repositories && (await checkedNames(context, forge, input.repositories, known)),
      };
    },
    (context, { id, storyLabel, createsIssues, bots, pollSeconds }, { renewed, names }) => {
      const connection = findConnection(context, id);
      const credentials = renewed && credentialColumns(context, renewed.credentials, renewed.login);
      updateConnectionRow(context, id, {
        kind: connection.kind,
        storyLabel,
        createsIssues,
        bots,
        pollSeconds,
        ...credentials,
      });
      if (names) setRepositories(context, connection, names);
      for (const repository of repositoriesOf(context, id)) {
        if (bots && bots.join() !== connection.bots.join()) rereadOpenPullRequests(context, repository);
        // Issues that have long had the new label are not among the recently changed.
        if (storyLabel && storyLabel !== connection.storyLabel)
          updateRepository(context, repository.id, { cursor: {} });
      }
      resume(context, connection);
      note(context, 'changed', connection, renewed ? 'gave new credentials to' : 'changed');
      return viewConnection(context, id);
    },
  ),

  operation(contracts.deleteConnection, (context, { id }) => {
    const connection = findConnection(context, id);
    setRepositories(context, connection, []);
    context.db.delete(connections).where(eq(connections.id, id)).run();
    closeInbox(context, id);
    note(context, 'deleted', connection, 'removed');
    return {};
  }),

  preparedOperation(
    contracts.testConnection,
    async (context, { id }) => {
      const connection = findConnection(context, id);
      const forge = await forgeOf(context.app, connection);
      const signIn = {
        subject: `Signing in as ${connection.login}`,
        error: await failureOf(forge.ownLogin()),
      };
      const names = signIn.error ? [] : repositoriesOf(context, id).map(({ name }) => name);
      const check = async (name: string) => ({
        subject: `Reading ${name}`,
        error: await failureOf(checkRepository(forge, name, context.now)),
      });
      return [signIn, ...(await forEachRepository(names, check))];
    },
    (context, { id }, checks) => {
      const connection = findConnection(context, id);
      const lastError = checks.find(({ error }) => error)?.error;
      updateConnectionRow(
        context,
        id,
        lastError ? { lastError, lastErrorAt: context.now } : { lastSuccessAt: context.now },
      );
      for (const repository of repositoriesOf(context, connection.id)) retryNow(context, repository);
      return { passed: !lastError, checks };
    },
  ),

  preparedOperation(
    contracts.listReachableRepositories,
    async (context, { id }) =>
      (await forgeOf(context.app, findConnection(context, id))).repositoryNames().catch(asRefusal),
    (_context, _input, names) => ({ items: names.toSorted().map((name) => ({ name })), nextCursor: null }),
  ),

  operation(contracts.renewWebhookSecret, (context, { id }) => {
    const webhookSecret = newSecret();
    note(context, 'changed', findConnection(context, id), 'made a new webhook secret for');
    updateConnectionRow(context, id, {
      encryptedWebhookSecret: encrypt(context.app.config, webhookSecret),
      lastDeliveryAt: null,
    });
    return { webhookSecret };
  }),
];
