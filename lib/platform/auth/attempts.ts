import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Problem } from '@/lib/core/problem';
import { MINUTE, SECOND } from '@/lib/core/time';

const duration = (15 * MINUTE) / SECOND;

/** Limits attempts by the account that they aim at, and by the address that they come from. */
export function limitAttempts(what: string, perAccount: number, perAddress: number) {
  const onAccount = new RateLimiterMemory({ points: perAccount, duration });
  const fromAddress = new RateLimiterMemory({ points: perAddress, duration });
  return {
    async count(account: string, address: string): Promise<void> {
      await Promise.all([onAccount.consume(account), fromAddress.consume(address)]).catch(() => {
        throw new Problem('too_many', `Too many ${what}. Try again in 15 minutes.`);
      });
    },

    async forgive(account: string, address: string): Promise<void> {
      await Promise.all([onAccount.delete(account), fromAddress.reward(address)]);
    },
  };
}
