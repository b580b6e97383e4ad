import type { z } from 'zod';
import type { change } from '@/lib/contracts/history';

type Change = z.output<typeof change>;

/** A change that adds no code is not expected to bring either. */
export function lacksOf({ risk, withTests, reviewed }: Change): string[] {
  if (risk.value === 0) return [];
  return [...(withTests ? [] : ['No tests']), ...(reviewed ? [] : ['No sign of review'])];
}

export function factsAbout(change: Change): string[] {
  return [...change.risk.reasons, ...lacksOf(change), ...(change.writer === 'agent' ? ['By an agent'] : [])];
}
