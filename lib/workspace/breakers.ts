import { HELPER_IDS, type HelperId } from '@/lib/core/tiers/brief/helpers';
import {
  breakerStatus,
  CALLS,
  CLOSED_BREAKER,
  recordCall,
  type Breaker,
  type CallName,
  type CallOutcome,
} from '@/lib/core/breaker';
import type { Repository } from './repository';
import { readState, statePath, updateState } from './state';

/** Only those that have seen a call. */
export type Breakers = Partial<Record<CallName, Breaker>>;

const fileOf = (repository: Repository) => statePath(repository, 'breakers.json');

export function readBreakers(repository: Repository): Breakers {
  return readState<Breakers>(fileOf(repository)) ?? {};
}

export function isBreakerOpen(repository: Repository, call: CallName): boolean {
  return breakerStatus(readBreakers(repository)[call] ?? CLOSED_BREAKER, new Date().toISOString()) === 'open';
}

/** Whether the last call failed or timed out, even if that was too few to open the breaker. */
function wasDown(repository: Repository, call: CallName): boolean {
  const { failures, timeouts } = readBreakers(repository)[call] ?? CLOSED_BREAKER;
  return failures + timeouts > 0;
}

/** The helper servers for which a brief names the fallback. */
export function helpersDown(repository: Repository | null): HelperId[] {
  return HELPER_IDS.filter((id) => repository && id in CALLS && wasDown(repository, id as CallName));
}

export async function noteCall(repository: Repository, call: CallName, outcome: CallOutcome): Promise<void> {
  await updateState<Breakers>(fileOf(repository), (breakers) => ({
    ...breakers,
    [call]: recordCall(breakers?.[call] ?? CLOSED_BREAKER, outcome, CALLS[call], new Date().toISOString()),
  }));
}
