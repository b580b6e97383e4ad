import { percent } from '@/lib/core/text';
import { confidenceBar } from '@/lib/core/tiers/confidence-bar';
import type { Verdict } from '@/lib/core/tiers/verdict';

export function verdictText({
  tier,
  confidence,
  requiresConfirmation,
  reasons,
  alternatives,
}: Verdict): string {
  const why = reasons.map((reason) => {
    const weight =
      reason.kind === 'rule' ? 'rule' : `${reason.weight < 0 ? '' : '+'}${reason.weight.toFixed(1)}`;
    return `  ${weight.padStart(5)} ${reason.tier.padEnd(8)}  ${reason.message}`;
  });
  return [
    `${tier}  ${confidenceBar(confidence)}${requiresConfirmation ? '  needs confirmation' : ''}`,
    ...why,
    `Alternatives: ${alternatives.map((other) => `${other.tier} ${percent(other.score)}`).join(', ')}`,
  ].join('\n');
}
