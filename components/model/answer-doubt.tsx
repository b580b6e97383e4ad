'use client';

import { Button } from '@/components/ui/button';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { useCommand } from '@/lib/client/commands';
import { overruleModel } from '@/lib/contracts/model/proposals';
import type { SaidOf } from '@/lib/core/model/proposal';
import { Suggestion } from './suggestion';

interface Props {
  doubt: SaidOf<'answer'> & { id: string };
  mayOverrule: boolean;
}

export function AnswerDoubt({
  doubt: { id, question, statement, verdict, reason, quote },
  mayOverrule,
}: Props) {
  const overrule = useCommand(overruleModel);
  return (
    <Suggestion
      title={question}
      actions={
        mayOverrule && (
          <ReasonDialog
            trigger={<Button size="sm">Overrule</Button>}
            title="Overrule the model"
            description="The answer counts again, as it was given."
            submitLabel="Let it count"
            onSubmit={(reason) => overrule.mutateAsync({ id, reason })}
          />
        )
      }
    >
      <p>
        <q className="text-fg">{statement}</q>{' '}
        {verdict === 'contradicts' ? (
          <>
            contradicts <q className="text-fg">{quote}</q>.
          </>
        ) : (
          'does not answer it.'
        )}{' '}
        {reason}
      </p>
      <p>The question is open again until someone answers it or overrules the model.</p>
    </Suggestion>
  );
}
