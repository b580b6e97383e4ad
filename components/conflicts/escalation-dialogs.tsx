'use client';

import { Button } from '@/components/ui/button';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { useCommand } from '@/lib/client/commands';
import { decideConflict, dropRequirement } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { ChoiceFields, choiceForm, choiceOf } from './choice-fields';

export function DecideDialog({ conflict }: { conflict: ConflictDetail }) {
  const decide = useCommand(decideConflict);
  return (
    <ReasonDialog
      trigger={<Button variant="primary">Decide</Button>}
      title="Decide this conflict"
      description={conflict.question}
      submitLabel="Record the decision"
      form={choiceForm}
      onSubmit={(reason, values) => decide.mutateAsync({ id: conflict.id, reason, ...choiceOf(values) })}
    >
      <ChoiceFields conflict={conflict} label="Decision" />
    </ReasonDialog>
  );
}

export function DropDialog({ id }: { id: string }) {
  const drop = useCommand(dropRequirement);
  return (
    <ReasonDialog
      danger
      trigger={<Button>Drop the requirement</Button>}
      title="Drop the requirement"
      description="The question is answered with “does not apply”, and the story goes on without it."
      submitLabel="Drop it"
      onSubmit={(reason) => drop.mutateAsync({ id, reason })}
    />
  );
}
