import type { Connection } from '@/db/schema';
import { apiUrl } from '@/lib/core/forge/addresses';
import { Problem } from '@/lib/core/problem';
import { ForgeError, openForge, type Credentials, type Forge } from '@/lib/forge';
import type { App } from '@/lib/platform/context';
import { decrypt } from '@/lib/platform/encryption';
import { guardedFetch } from '@/lib/platform/guarded-fetch';

interface Opened {
  credentials: string;
  forge: Promise<Forge>;
}

/** Kept between jobs, since a client holds an app's hourly token and knows of a rate limit. */
const opened = new WeakMap<App, Map<string, Opened>>();

export function openWith(
  app: App,
  { kind, url }: Pick<Connection, 'kind' | 'url'>,
  credentials: Credentials,
  paceId?: string,
) {
  return openForge({ kind, apiUrl: apiUrl(kind, url), credentials, fetch: guardedFetch(app.config), paceId });
}

export async function forgeOf(app: App, connection: Connection): Promise<Forge> {
  const { id, encryptedCredentials: credentials } = connection;
  const known = opened.get(app) ?? new Map<string, Opened>();
  const last = known.get(id);
  if (last?.credentials === credentials) return last.forge;

  const plain = JSON.parse(decrypt(app.config, credentials, "The connection's token or key")) as Credentials;
  const forge = openWith(app, connection, plain, credentials);
  opened.set(app, known.set(id, { credentials, forge }));
  return forge;
}

/** For `catch`, while a person waits for the answer. */
export function asRefusal(error: unknown): never {
  throw error instanceof ForgeError ? new Problem('invalid', error.message) : error;
}
