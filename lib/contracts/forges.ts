import { z } from 'zod';
import { FORGE_KINDS } from '@/lib/core/forge/types';
import { contract } from './contract';
import { byId, id, instant, nothing, pageOf, paging, words } from './fields';

const OWNER = { role: 'owner' } as const;

const login = words(100)
  .overwrite((name) => name.replace(/^@/, ''))
  .regex(/^\w[\w.[\]-]*$/, 'is not an account name');
const digits = z
  .union([z.string().trim(), z.int()])
  .transform(String)
  .pipe(z.string().regex(/^\d+$/, 'must be a number'));

const credentials = {
  token: words(1000)
    .regex(/^[!-~]+$/, 'has characters that no token has')
    .optional(),
  appId: digits
    .optional()
    .describe('With `installationId` and `privateKey`, a GitHub App in place of a token.'),
  installationId: digits.optional(),
  privateKey: words(10_000).optional(),
};

const repositories = z
  .array(words(200).regex(/^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/, 'must be a name such as acme/shop'))
  .max(500);
const storyLabel = words(50).describe('An issue with this label becomes a story.');
const createsIssues = z.boolean().describe('At hand-off, open an issue for each task.');
const bots = z.array(login).max(100).describe('Accounts whose reviews never count.');
const pollSeconds = z
  .int()
  .min(1)
  .max(3600)
  .describe('With a webhook too, which polling makes up for when one is lost.');

const health = {
  failing: z.boolean().describe('What caused the last error has not succeeded since.'),
  lastSuccessAt: instant.nullable(),
  lastError: z.string().nullable(),
  lastErrorAt: instant.nullable(),
  lastDeliveryAt: instant.nullable().describe('When a signed webhook last came.'),
};

const connection = z.object({
  id,
  kind: z.enum(FORGE_KINDS),
  url: z.string(),
  login: z.string(),
  auth: z.enum(['token', 'app']),
  repositories: z.array(z.string()),
  storyLabel,
  createsIssues,
  bots: z.array(z.string()),
  pollSeconds,
  webhookUrl: z.string(),
  accounts: z.array(z.object({ memberId: id, name: z.string(), login: z.string() })),
  createdAt: instant,
  ...health,
});

export type ConnectionView = z.output<typeof connection>;

export const listConnections = contract({
  name: 'connections.list',
  description: "The team's forges, each with its repositories, linked accounts, last success and last error.",
  route: 'GET /connections',
  access: { role: 'observer', agent: true },
  input: paging,
  output: pageOf(connection),
});

export const createConnection = contract({
  name: 'connections.create',
  description: 'Connect GitHub, Gitea or Forgejo. The credentials and each repository are tried first.',
  route: 'POST /connections',
  creates: true,
  secret: true,
  access: OWNER,
  input: z.object({
    kind: z.enum(FORGE_KINDS).describe('`gitea` also serves Forgejo.'),
    url: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).max(500),
    ...credentials,
    repositories: repositories.default([]),
    storyLabel: storyLabel.default('plumbline'),
    createsIssues: createsIssues.default(false),
    bots: bots.default([]),
    pollSeconds: pollSeconds.default(30),
  }),
  output: connection.extend({ webhookSecret: z.string() }),
});

export const updateConnection = contract({
  name: 'connections.update',
  description: "Change a connection's credentials, repositories or settings. What is left out stays.",
  route: 'PUT /connections/{id}',
  access: OWNER,
  input: z
    .object({ ...credentials, repositories, storyLabel, createsIssues, bots, pollSeconds })
    .partial()
    .extend({ id }),
  output: connection,
});

export const deleteConnection = contract({
  name: 'connections.delete',
  description:
    'Remove a connection and its credentials. Tasks, stories and what was written in the forge stay.',
  route: 'DELETE /connections/{id}',
  access: OWNER,
  input: byId,
  output: nothing,
});

export const testConnection = contract({
  name: 'connections.test',
  description:
    'Try the credentials on each repository, and take up at once whatever was waiting to be retried.',
  route: 'POST /connections/{id}/test',
  access: OWNER,
  input: byId,
  output: z.object({
    passed: z.boolean(),
    checks: z.array(z.object({ subject: z.string(), error: z.string().nullable() })),
  }),
});

export const listReachableRepositories = contract({
  name: 'connections.reachableRepositories',
  description: "The repositories that a connection's credentials reach, as the forge lists them now.",
  route: 'GET /connections/{id}/repositories',
  access: OWNER,
  input: byId,
  output: pageOf(z.object({ name: z.string() })),
});

export const renewWebhookSecret = contract({
  name: 'connections.renewWebhookSecret',
  description: 'Make a new secret for the forge to sign its webhooks with. The old one stops working.',
  route: 'POST /connections/{id}/webhook-secret',
  secret: true,
  access: OWNER,
  input: byId,
  output: z.object({ webhookSecret: z.string() }),
});

const whose = id.optional().describe('The caller, if left out. Only an owner names someone else.');

export const linkAccount = contract({
  name: 'connections.linkAccount',
  description: "Say which account in the forge is a member's.",
  route: 'PUT /connections/{id}/account',
  access: { role: 'reviewer' },
  input: z.object({ id, login, memberId: whose }),
  output: connection,
});

export const unlinkAccount = contract({
  name: 'connections.unlinkAccount',
  description: "Forget a member's account in the forge.",
  route: 'DELETE /connections/{id}/account',
  access: { role: 'reviewer' },
  input: z.object({ id, memberId: whose }),
  output: connection,
});

const link = z.object({
  kind: z.enum(['pull_request', 'issue']),
  name: z.string().describe('Such as acme/shop#12.'),
  url: z.string(),
  status: z
    .object({ state: z.enum(['success', 'pending', 'failure', 'error']), description: z.string() })
    .nullable(),
  reporter: z
    .object({
      login: z.string(),
      name: z.string().nullable(),
      email: z.string().nullable(),
      memberId: id.nullable(),
    })
    .nullable(),
});

export const listTaskLinks = contract({
  name: 'tasks.links',
  description: "A task's pull requests, each with the status that Plumbline last set, and its issue.",
  route: 'GET /tasks/{id}/links',
  access: { role: 'observer', agent: true },
  input: byId,
  output: pageOf(link),
});

export const listStoryLinks = contract({
  name: 'stories.links',
  description: 'The issue that a story came from, with its reporter.',
  route: 'GET /stories/{id}/links',
  access: { role: 'observer', agent: true },
  input: byId,
  output: pageOf(link),
});

export const listAllConnections = contract({
  name: 'system.connections',
  description: "Every team's connections, with the last success and the last error of each.",
  route: 'GET /system/connections',
  access: 'administrator',
  input: nothing,
  output: pageOf(z.object({ id, team: z.string(), kind: z.enum(FORGE_KINDS), url: z.string(), ...health })),
});
