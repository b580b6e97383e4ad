'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Checkbox } from '@/components/ui/checkbox';
import { Disclosure } from '@/components/ui/disclosure';
import { Link } from '@/components/ui/link';
import { describeChange, type Change } from '@/lib/core/learning/change';
import type { Review, ReviewedProposal } from '@/lib/core/learning/review';
import { plural } from '@/lib/core/text';
import { CorrectionLines } from './correction-lines';
import { EditProposal } from './edit-proposal';
import { Examples } from './examples';
import { ReplayPanel } from './replay-panel';
import type { Decisions } from './use-decisions';

function ProposalCard({
  proposal,
  heading,
  children,
  onEdit,
}: {
  proposal: ReviewedProposal;
  heading: ReactNode;
  children: ReactNode;
  onEdit?: (change: Change) => void;
}) {
  const { change, edited, carried, fromOutcomes, rolledBackIn, rationale, support } = proposal;
  return (
    <li className="flex flex-col gap-2 rounded-lg border p-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 font-medium">{heading}</div>
        {carried && <Badge>From the override report</Badge>}
        {fromOutcomes && <Badge>From follow-up fixes</Badge>}
        {rolledBackIn && <Badge tone="warning">Rolled back in version {rolledBackIn}</Badge>}
        {children}
      </div>
      <p className="text-muted">
        {edited && `Edited. The proposal was: ${describeChange(change)}. `}
        {rationale}
      </p>
      <CorrectionLines proposal={proposal} onEdit={onEdit} />
      <Disclosure summary={plural(support.length, 'supporting task')}>
        <Examples label={`Support for: ${describeChange(change)}`} examples={support} />
      </Disclosure>
    </li>
  );
}

function OpenProposal({ proposal, decisions }: { proposal: ReviewedProposal; decisions: Decisions }) {
  const { id } = proposal;
  const edited = decisions.edits[id] ?? null;
  const change = edited ?? proposal.change;
  const onEdit = (next: Change) => decisions.edit(id, next);
  const tick = (
    <Checkbox
      label={describeChange(change)}
      checked={decisions.proposalIds.includes(id)}
      onChange={() => decisions.toggle(id)}
    />
  );
  return (
    <ProposalCard proposal={{ ...proposal, edited }} heading={tick} onEdit={onEdit}>
      {change.kind !== 'set_corrections' && <EditProposal change={change} onEdit={onEdit} />}
    </ProposalCard>
  );
}

function DecidedProposal({ proposal }: { proposal: ReviewedProposal }) {
  return (
    <ProposalCard proposal={proposal} heading={describeChange(proposal.edited ?? proposal.change)}>
      {proposal.decision === 'accepted' && <Badge tone="success">Accepted</Badge>}
      {proposal.decision === 'rejected' && <Badge>Rejected</Badge>}
    </ProposalCard>
  );
}

export function ReviewProposals({ review, decisions }: { review: Review; decisions: Decisions }) {
  const isOpen = review.status === 'open';
  if (review.notice) {
    const rate = isOpen && (
      <Button size="sm" asChild>
        <Link href="/calibration/queue">Rate tasks</Link>
      </Button>
    );
    return (
      <Callout title="No proposals" actions={rate}>
        {review.notice}
      </Callout>
    );
  }
  return (
    <div className="flex flex-col gap-8">
      <ul aria-label="Proposals" className="flex flex-col gap-3">
        {review.proposals.map((proposal) =>
          isOpen ? (
            <OpenProposal key={proposal.id} proposal={proposal} decisions={decisions} />
          ) : (
            <DecidedProposal key={proposal.id} proposal={proposal} />
          ),
        )}
      </ul>
      {isOpen && <ReplayPanel replay={decisions.replay} />}
    </div>
  );
}
