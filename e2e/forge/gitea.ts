import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { vi } from 'vitest';
import { scratchFolder } from '../support/processes';

const PASSWORD = 'a-test-password';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** On loopback only, and with nothing that would call out. */
const settings = (port: number) => `
RUN_MODE = prod
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[webhook]
ALLOWED_HOST_LIST = loopback
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[log]
LEVEL = Error
`;

/** Starts the `gitea` on the PATH, or that at GITEA, in a folder of its own. */
export async function startGitea() {
  const folder = scratchFolder();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  mkdirSync(join(folder.path, 'custom/conf'), { recursive: true });
  writeFileSync(join(folder.path, 'custom/conf/app.ini'), settings(port));
  const gitea = (args: string[], options = {}) =>
    execa(process.env.GITEA ?? 'gitea', ['--work-path', folder.path, ...args], {
      extendEnv: false,
      env: { PATH: process.env.PATH, HOME: folder.path },
      ...options,
    });

  await gitea(['migrate']).catch((error) => {
    throw error.code === 'ENOENT'
      ? new Error('This check needs `gitea` on the PATH, or its path in GITEA. conda-forge has it.')
      : error;
  });
  await gitea([
    'admin',
    'user',
    'create',
    '--admin',
    '--username=lead',
    '--email=lead@example.test',
    `--password=${PASSWORD}`,
    '--must-change-password=false',
  ]);
  const server = gitea(['web'], { reject: false, stdio: 'ignore' });
  await vi.waitFor(() => fetch(`${url}/api/v1/version`), { timeout: 60_000, interval: 200 });

  const client = (authorization: string) => async (method: string, path: string, body?: object) => {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  };
  const withPassword = (login: string) => client(`Basic ${btoa(`${login}:${PASSWORD}`)}`);

  async function addToken(login: string, scopes = ['all']) {
    const { id, sha1 } = await withPassword(login)('POST', `/users/${login}/tokens`, {
      name: crypto.randomUUID(),
      scopes,
    });
    return { token: sha1, revoke: () => withPassword(login)('DELETE', `/users/${login}/tokens/${id}`) };
  }

  const signedIn = async (login: string) => client(`token ${(await addToken(login)).token}`);
  const lead = await signedIn('lead');
  return {
    url,
    lead,
    addToken,
    remote: (name: string) => `http://lead:${PASSWORD}@127.0.0.1:${port}/${name}.git`,

    async addUser(username: string) {
      await lead('POST', '/admin/users', {
        username,
        email: `${username}@example.test`,
        password: PASSWORD,
        must_change_password: false,
      });
      return signedIn(username);
    },

    async stop() {
      server.kill('SIGKILL');
      await server;
      folder.remove();
    },
  };
}
