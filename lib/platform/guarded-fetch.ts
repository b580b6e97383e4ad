import type { RequestInit as UndiciInit } from 'undici';
import type { Config } from './config';
import { permittedAddresses } from './outbox/address-guard';

/**
 * `fetch` for an address that a team gave. It connects to the very address that passed the guard, and hands a
 * redirect back unfollowed. A private address that the administrator has not allowed throws `Undeliverable`.
 */
export function guardedFetch(config: Config): typeof fetch {
  return async (address, init) => {
    if (address instanceof Request) throw new TypeError('Pass an address and options, not a Request.');
    const url = new URL(address);
    const addresses = await permittedAddresses(url, config.privateWebhookHosts);
    const { Agent, fetch } = (await import('undici')).default;
    const dispatcher = new Agent({
      // No connection is kept open, since the next request is checked anew.
      pipelining: 0,
      autoSelectFamily: true,
      connect: { lookup: (_host, _options, done) => done(null, addresses) },
    });
    const response = await fetch(url, { ...(init as UndiciInit), dispatcher, redirect: 'manual' });
    return response as unknown as Response;
  };
}
