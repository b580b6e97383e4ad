import type { ClientOptions } from './client';
import type { Forge } from './forge';

export { isSigned, readDelivery, type Delivery } from './deliveries';
export { ForgeError, type Credentials, type Forge, type Repository } from './forge';

/** Octokit is loaded here, so that an installation or a command that uses no forge never pays for it. */
export async function openForge(options: ClientOptions): Promise<Forge> {
  const client = new (await import('./client')).ForgeClient(options);
  return options.kind === 'github'
    ? (await import('./github')).github(client, 'appId' in options.credentials)
    : (await import('./gitea')).gitea(client);
}
