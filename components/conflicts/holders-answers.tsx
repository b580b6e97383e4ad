'use client';

import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead } from '@/lib/client/reads';
import {
  listHoldersAnswers,
  makeAnswerConstraint,
  withdrawAnswerConstraint,
  type HoldersAnswer,
} from '@/lib/contracts/conflicts/constraints';

export function useHoldersAnswers(storyId: string) {
  return useRead(listHoldersAnswers, { id: storyId }, { live: true }).data;
}

/** Before any conflict: the answers that bind, and for a veto holder those of theirs that do not yet. */
export function HoldersAnswers({ storyId }: { storyId: string }) {
  const items = useHoldersAnswers(storyId)?.items.filter((item) => item.isConstraint || item.isCallers) ?? [];
  if (items.length === 0) return null;
  return (
    <Section title="Vetoes" description="A hard constraint binds any vote on its question.">
      <ul aria-label="Answers of veto holders" className="flex flex-col gap-2">
        {items.map((item) => (
          <Answer key={`${item.questionId} ${item.holder.id}`} answer={item} />
        ))}
      </ul>
    </Section>
  );
}

function Answer({ answer }: { answer: HoldersAnswer }) {
  const { questionId: id, question, holder, statement, isConstraint, isMade, isCallers } = answer;
  const make = useCommand(makeAnswerConstraint);
  const withdraw = useCommand(withdrawAnswerConstraint);
  const insist = () =>
    make.mutate(
      { id },
      {
        onError: toastError,
        onSuccess: ({ conflictId }) => conflictId && toast.success(`${conflictId} is open for a vote.`),
      },
    );
  return (
    <li className="flex flex-wrap items-center gap-2 rounded-lg border px-3 py-2">
      <div className="min-w-0 flex-1 basis-56 space-y-0.5">
        <p className="text-xs text-muted">{question}</p>
        <p className="whitespace-pre-wrap">{statement}</p>
        <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
          {holder.name}
          {isConstraint ? <Badge tone="warning">Hard constraint</Badge> : <Badge>Can be outvoted</Badge>}
        </p>
      </div>
      {isCallers && !isConstraint && (
        <Button pending={make.isPending} onClick={insist}>
          Make it a hard constraint
        </Button>
      )}
      {isCallers && isMade && (
        <Button pending={withdraw.isPending} onClick={() => withdraw.mutate({ id }, { onError: toastError })}>
          Withdraw
        </Button>
      )}
    </li>
  );
}
