'use client';

import { Pencil, Plus } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { addOption, editOption } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { excerpt } from '@/lib/core/text';

const form = contractForm(addOption, { label: read.text, pros: read.lines, cons: read.lines });

/** Adds an option, or edits the one given. */
export function OptionDialog({ id, option }: { id: string; option?: ConflictDetail['options'][number] }) {
  const add = useCommand(addOption);
  const edit = useCommand(editOption);
  const title = option ? `Edit “${excerpt(option.label, 24)}”` : 'Propose an option';

  function save(values: ValuesOf<typeof form>) {
    const wording = { id, ...values };
    return option ? edit.mutateAsync({ ...wording, optionId: option.id }) : add.mutateAsync(wording);
  }

  return (
    <FormDialog
      trigger={
        <Button size="sm">
          {option ? <Pencil /> : <Plus />} {title}
        </Button>
      }
      title={title}
      description="Once it has a ballot it cannot be edited."
      submitLabel="Save"
      form={form}
      onSubmit={save}
    >
      <form.Field name="label" label="Option">
        <Input required defaultValue={option?.label} />
      </form.Field>
      <form.Field name="pros" label="Pros" hint="One a line.">
        <Textarea defaultValue={option?.draft?.pros.join('\n')} />
      </form.Field>
      <form.Field name="cons" label="Cons" hint="One a line.">
        <Textarea defaultValue={option?.draft?.cons.join('\n')} />
      </form.Field>
    </FormDialog>
  );
}
