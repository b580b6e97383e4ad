'use client';

import { Sparkles } from 'lucide-react';
import { useProposals } from './use-proposals';

export function ComparisonHint({ storyId, checkId }: { storyId: string; checkId: string }) {
  const hint = useProposals(storyId)
    .current('comparison')
    .find(({ subjectId }) => subjectId === checkId);
  if (!hint) return null;
  return (
    <p className="flex gap-1.5 text-muted">
      <Sparkles className="mt-0.5 size-4 shrink-0 text-accent" />
      The team’s model reads them as {hint.same ? 'the same' : 'different'}: {hint.reason}
    </p>
  );
}
