import { useRead } from '@/lib/client/reads';
import { getModel } from '@/lib/contracts/model/connection';
import { listProposals } from '@/lib/contracts/model/proposals';
import type { ProposalKind, SaidOf } from '@/lib/core/model/proposal';

/** What the model has said about a record. Only a team that has a model keeps asking. */
export function useProposals(about: string) {
  const live = Boolean(useRead(getModel, {}).data?.connection);
  const { items = [], reading = false } = useRead(listProposals, { about }, { live }).data ?? {};
  return {
    items,
    reading,
    /** Oldest first, so that a new one moves nothing. */
    current: <Kind extends ProposalKind>(kind: Kind) =>
      items
        .flatMap(({ id, subjectId, current, said }) =>
          current && said?.kind === kind ? [{ id, subjectId, ...(said as SaidOf<Kind>) }] : [],
        )
        .reverse(),
  };
}

export type Proposals = ReturnType<typeof useProposals>;
