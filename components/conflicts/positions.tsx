'use client';

import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { FormDialog } from '@/components/ui/form-dialog';
import { useCommand } from '@/lib/client/commands';
import { markSameAnswer } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { AnswerDialog } from './answer-dialog';
import { StatedAnswer } from './stated-answer';
import { Constraint } from './veto';
import { withFunction } from './wording';

type Props = { conflict: ConflictDetail };

export function Positions({ conflict }: Props) {
  const { positions, constraints, status, can } = conflict;
  const hasTables = positions.some(({ table }) => table);
  const mayAnswer = status !== 'decided' && can.comment;
  if (positions.length === 0 && !mayAnswer) return null;
  return (
    <Section
      title="Positions"
      description={conflict.openedBy && `Opened by ${conflict.openedBy.name}.`}
      actions={mayAnswer && <AnswerDialog conflict={conflict} />}
    >
      <ul
        aria-label="Positions"
        className={`grid grid-cols-1 gap-3 empty:hidden ${hasTables ? '' : 'sm:grid-cols-[repeat(auto-fit,minmax(13rem,1fr))]'}`}
      >
        {positions.map((position) => (
          <Position key={position.answerId} conflict={conflict} position={position} />
        ))}
      </ul>
      {constraints.map((constraint) => (
        <Constraint key={constraint.holder.id} conflict={conflict} constraint={constraint} />
      ))}
    </Section>
  );
}

function Position({ conflict, position }: Props & { position: ConflictDetail['positions'][number] }) {
  const { answerId, author, sameAs } = position;
  const markSame = useCommand(markSameAnswer);
  const voter = conflict.voters.find(({ id }) => id === author.id);
  return (
    <li className="flex min-w-0 flex-col items-start gap-2 rounded-lg border p-3">
      <StatedAnswer answer={position} name={voter && withFunction(voter)} />
      {sameAs && <p className="text-xs text-muted">Marked as the same answer as {sameAs.name}’s.</p>}
      {position.mayMeanTheSame && (
        <FormDialog
          trigger={<Button size="sm">I mean the same</Button>}
          title={`Do you mean the same as ${author.name}?`}
          description="Their wording then stands for both of you."
          submitLabel="Mark as the same"
          onSubmit={() => markSame.mutateAsync({ id: conflict.id, answerId })}
        />
      )}
    </li>
  );
}
