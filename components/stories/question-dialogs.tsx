'use client';

import { Plus } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import { useActiveMembers } from '@/lib/client/reads';
import { addStoryQuestion, assignQuestion } from '@/lib/contracts/stories/questions';
import { DIMENSION_IDS } from '@/lib/core/clarity/dimensions';
import { hasRole } from '@/lib/core/people';
import { DIMENSION_OPTIONS } from './labels';

export const questionForm = contractForm(addStoryQuestion, {
  text: read.text,
  dimension: read.choice(DIMENSION_IDS),
  options: read.lines,
});

const assignForm = contractForm(assignQuestion, {
  memberId: read.text,
  dueAt: (day) => new Date(`${read.text(day)}T23:59`).toISOString(),
});

export function DimensionField({ label }: { label: string }) {
  return (
    <questionForm.Field name="dimension" label={label}>
      <Select options={DIMENSION_OPTIONS} defaultValue="business_rules" />
    </questionForm.Field>
  );
}

export function AddQuestionDialog({ storyId, afterHandOff }: { storyId: string; afterHandOff: boolean }) {
  const add = useCommand(addStoryQuestion);
  return (
    <FormDialog
      title="Add a question"
      description={
        afterHandOff
          ? 'It goes to the requester, and counts as a question after hand-off.'
          : 'The story stays under 100 until it is answered.'
      }
      trigger={
        <Button size="sm">
          <Plus /> Add a question
        </Button>
      }
      submitLabel="Ask"
      form={questionForm}
      onSubmit={({ options, ...question }) =>
        add.mutateAsync({ id: storyId, ...question, options: options.length > 0 ? options : undefined })
      }
    >
      <questionForm.Field name="text" label="Question">
        <Textarea required rows={2} />
      </questionForm.Field>
      <DimensionField label="About" />
      {!afterHandOff && (
        <questionForm.Field name="options" label="Options" hint="Optional: two to four, one a line.">
          <Textarea rows={2} />
        </questionForm.Field>
      )}
    </FormDialog>
  );
}

export function AssignDialog({ questionId, label = 'Ask someone' }: { questionId: string; label?: string }) {
  const assign = useCommand(assignQuestion);
  const members = useActiveMembers().filter(({ role }) => hasRole(role, 'reviewer'));
  return (
    <FormDialog
      title="Who knows the answer?"
      description="The question goes to their inbox. The story is blocked until it is answered."
      trigger={<Button>{label}</Button>}
      submitLabel="Assign"
      form={assignForm}
      onSubmit={(values) => assign.mutateAsync({ id: questionId, ...values })}
    >
      <assignForm.Field name="memberId" label="Person">
        <Select options={members.map(({ id, name }) => ({ value: id, label: name }))} />
      </assignForm.Field>
      <assignForm.Field name="dueAt" label="Due">
        <Input type="date" required />
      </assignForm.Field>
    </FormDialog>
  );
}
