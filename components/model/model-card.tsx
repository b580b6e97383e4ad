'use client';

import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Time } from '@/components/ui/time';
import { useViewer } from '@/lib/client/reads';
import { askModelAgain, type ProposalView } from '@/lib/contracts/model/proposals';
import { plural } from '@/lib/core/text';
import { CommandButton } from './command-button';
import type { Proposals } from './use-proposals';

export const MODEL_CARD_ID = 'from-the-model';

/** The one frame around all that a model says, so that it is never taken for a person's word or a rule's. */
export function ModelCard({
  proposals: { items, reading },
  children,
}: {
  proposals: Proposals;
  children: ReactNode;
}) {
  const { can } = useViewer();
  const failed = reading ? [] : items.filter(({ current, failure }) => current && failure);
  const shown = items.filter(({ current, said }) => current && said);
  const notices = (
    <>
      {reading && (
        <p className="text-xs text-muted">The team’s model is reading this. You need not wait for it.</p>
      )}
      {failed.map(({ id, failure, kind, subjectId }) => (
        <p key={id} role="status" className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
          {kind === 'answer' && `Answer ${subjectId}: `}
          {failure} The result of the rules stands.
          {can('contributor') && (
            <CommandButton variant="ghost" command={askModelAgain} input={{ id }}>
              Ask again
            </CommandButton>
          )}
        </p>
      ))}
    </>
  );
  if (shown.length === 0) return notices;
  return (
    <Card
      id={MODEL_CARD_ID}
      className="border-dashed"
      title={
        <span className="flex items-center gap-1.5">
          <Sparkles className="size-4 text-accent" /> From the team’s model
        </span>
      }
    >
      {children}
      {notices}
      <Disclosure
        className="text-xs"
        summary={`Said by ${[...new Set(shown.map(({ model }) => model))].join(', ')}`}
      >
        <ul className="space-y-1 text-muted">{shown.map(Provenance)}</ul>
      </Disclosure>
    </Card>
  );
}

function Provenance({ id, kind, promptVersion, inputHash, tokens, createdAt }: ProposalView) {
  return (
    <li key={id}>
      {id} · <Time value={createdAt} /> · prompt {kind} {promptVersion} · input {inputHash.slice(0, 8)} ·{' '}
      {tokens ? plural(tokens, 'token') : 'from a stored reply'}
    </li>
  );
}
