'use client';

import { TierBadge } from '@/components/ui/tier-badge';
import { lowers, type TierOpinion as Opinion } from '@/lib/core/model/tier-opinion';
import { ModelCard } from './model-card';
import { useProposals } from './use-proposals';

function outcomeOf(opinion: Opinion): string {
  const { tier, rulesTier, notFollowed } = opinion;
  if (notFollowed) return `Not followed. ${notFollowed}`;
  if (tier === rulesTier) return 'The rules were unsure, and it agrees with them.';
  return lowers(opinion)
    ? `That lowered the tier from ${rulesTier}, subject to confirmation.`
    : `That raised the tier from ${rulesTier}.`;
}

export function TierOpinion({ taskId }: { taskId: string }) {
  const proposals = useProposals(taskId);
  return (
    <ModelCard proposals={proposals}>
      {proposals.current('tier').map((opinion) => (
        <div key={opinion.id} className="space-y-1">
          <p>
            <TierBadge tier={opinion.tier} className="mr-2" />
            {opinion.reason}
          </p>
          <p className="text-muted">{outcomeOf(opinion)}</p>
        </div>
      ))}
    </ModelCard>
  );
}
