'use client';

import { Users } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { useCommand } from '@/lib/client/commands';
import { callMeeting, cancelMeeting, recordMeeting } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { CHOICE_READERS, ChoiceFields, choiceOf } from './choice-fields';
import { withFunction } from './wording';

const callForm = contractForm(callMeeting, { note: read.optionalText });
const outcomeForm = contractForm(recordMeeting, { ...CHOICE_READERS, agreedIds: read.list });

export function CallMeetingDialog({ id }: { id: string }) {
  const call = useCommand(callMeeting);
  return (
    <FormDialog
      trigger={
        <Button size="sm">
          <Users /> Call a meeting
        </Button>
      }
      title="Call a meeting"
      description="The vote pauses until one of you records what was agreed."
      submitLabel="Call it"
      form={callForm}
      onSubmit={({ note }) => call.mutateAsync({ id, note })}
    >
      <callForm.Field name="note" label="When and where (optional)">
        <Textarea />
      </callForm.Field>
    </FormDialog>
  );
}

export function MeetingActions({ conflict }: { conflict: ConflictDetail }) {
  const { id } = conflict;
  const record = useCommand(recordMeeting);
  const cancel = useCommand(cancelMeeting);
  return (
    <>
      <ReasonDialog
        trigger={<Button variant="primary">Record the outcome</Button>}
        title="What did the meeting agree?"
        submitLabel="Record the decision"
        form={outcomeForm}
        onSubmit={(reason, { agreedIds, ...choice }) =>
          record.mutateAsync({ id, reason, agreedIds, ...choiceOf(choice) })
        }
      >
        <ChoiceFields conflict={conflict} label="Decision" />
        <fieldset>
          <legend className="mb-1.5 font-medium">Who agreed</legend>
          {conflict.voters.map((voter) => (
            <outcomeForm.Checkbox
              key={voter.id}
              name="agreedIds"
              value={voter.id}
              label={withFunction(voter)}
            />
          ))}
        </fieldset>
      </ReasonDialog>
      <FormDialog
        trigger={<Button>Go back to the vote</Button>}
        title="Go back to the vote?"
        description="It goes on with the ballots and the time that it had."
        submitLabel="Resume the vote"
        onSubmit={() => cancel.mutateAsync({ id })}
      />
    </>
  );
}
