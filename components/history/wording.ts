import type { z } from 'zod';
import type { change } from '@/lib/contracts/history';

/** Why a merged change is as risky as it is, and what did not come with it. */
export function factsAbout({ risk, writer, withTests, reviewed }: z.output<typeof change>): string[] {
  const lacks = risk.value > 0 ? [!withTests && 'No tests', !reviewed && 'No sign of review'] : [];
  return [...risk.reasons, ...lacks, writer === 'agent' && 'By an agent'].filter((fact) => fact !== false);
}
