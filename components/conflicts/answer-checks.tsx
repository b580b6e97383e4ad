'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead } from '@/lib/client/reads';
import { listAnswerChecks, settleAnswerCheck } from '@/lib/contracts/conflicts/answer-checks';
import type { AnswerCheckView } from '@/lib/contracts/conflicts/views';
import { StatedAnswer } from './stated-answer';

/** Pairs of answers that may or may not agree. `mayDispute` lets others than the author call them different. */
export function AnswerChecks({
  storyId,
  mayDispute = false,
  hintFor,
}: {
  storyId: string;
  mayDispute?: boolean;
  hintFor?: (checkId: string) => ReactNode;
}) {
  const checks = useRead(listAnswerChecks, { id: storyId }, { live: true }).data?.items ?? [];
  return checks.map((check) => (
    <AnswerCheck key={check.id} check={check} mayDispute={mayDispute} hint={hintFor?.(check.id)} />
  ));
}

function AnswerCheck({
  check,
  mayDispute,
  hint,
}: {
  check: AnswerCheckView;
  mayDispute: boolean;
  hint: ReactNode;
}) {
  const { id, question, earlier, later, keptAnswerId, closesAt, isCallers } = check;
  const settle = useCommand(settleAnswerCheck);
  const title = isCallers
    ? `Do you mean the same as ${earlier.author.name}?`
    : `Waiting for ${later.author.name} to say whether these mean the same`;
  const kept = keptAnswerId === earlier.answerId ? earlier : later;
  const say = (verdict: 'same' | 'different') =>
    settle.mutate(
      { id, verdict },
      {
        onError: toastError,
        onSuccess: ({ conflictId }) =>
          toast.success(conflictId ? `${conflictId} is open for a vote.` : 'Noted as the same.'),
      },
    );
  return (
    // The author has just answered further down the page, and would not see this appear.
    <section
      ref={isCallers ? reveal : undefined}
      aria-label={title}
      className="flex flex-col gap-3 rounded-lg border border-warning p-4"
    >
      <div>
        <h2 className="text-base font-semibold">{title}</h2>
        <p className="text-muted">{question}</p>
      </div>
      <div className={`grid grid-cols-1 gap-3 ${later.table || earlier.table ? '' : 'sm:grid-cols-2'}`}>
        {[earlier, later].map((answer) => (
          <div key={answer.answerId} className="flex min-w-0 flex-col gap-2 rounded-lg border p-3">
            <StatedAnswer answer={answer} />
          </div>
        ))}
      </div>
      <div className="flex gap-2 empty:hidden max-sm:*:h-11 max-sm:*:flex-1">
        {isCallers && (
          <Button disabled={settle.isPending} onClick={() => say('same')}>
            The same
          </Button>
        )}
        {(isCallers || mayDispute) && (
          <Button disabled={settle.isPending} onClick={() => say('different')}>
            Different
          </Button>
        )}
      </div>
      <p className="text-xs text-muted">
        If they are the same, {kept.author.name}’s wording stands. If they differ, or nobody says by{' '}
        <Time value={closesAt} format="dateTime" />, a vote opens.
      </p>
      {hint}
    </section>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
