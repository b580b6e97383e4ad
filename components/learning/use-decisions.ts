import { z } from 'zod';
import { useDraft } from '@/lib/client/drafts';
import { changeSchema, type Change } from '@/lib/core/learning/change';
import { isRecommended } from '@/lib/core/learning/proposal';
import type { Review } from '@/lib/core/learning/review';
import { useReplay } from './use-replay';

const shape = z.object({
  ticks: z.record(z.string(), z.boolean()),
  edits: z.record(z.string(), changeSchema),
});

/** What the lead has ticked and edited so far, and its replay. It is kept while they look at other pages. */
export function useDecisions({ id, status, proposals }: Review) {
  const { draft, setDraft } = useDraft(`review.${id}`, shape, { ticks: {}, edits: {} });
  const { ticks, edits } = draft;
  const offered = status === 'open' ? proposals : [];
  const proposalIds = offered
    .filter((proposal) => ticks[proposal.id] ?? isRecommended(proposal))
    .map((proposal) => proposal.id);

  return {
    proposalIds,
    edits,
    replay: useReplay({ id, proposalIds, edits }),
    toggle: (proposalId: string) =>
      setDraft({ edits, ticks: { ...ticks, [proposalId]: !proposalIds.includes(proposalId) } }),
    edit: (proposalId: string, change: Change) =>
      setDraft({ edits: { ...edits, [proposalId]: change }, ticks: { ...ticks, [proposalId]: true } }),
  };
}

export type Decisions = ReturnType<typeof useDecisions>;
