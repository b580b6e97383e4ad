'use client';

import { Problem } from '@/lib/core/problem';
import { read } from './contract-form';
import { Field } from './field';
import type { RawValues } from './form-context';
import { FormDialog, type FormDialogProps } from './form-dialog';
import { Textarea } from './input';

interface ReasonDialogProps<Values> extends Omit<FormDialogProps<Values>, 'onSubmit'> {
  label?: string;
  hint?: string;
  placeholder?: string;
  /** `values` are those of `form`, which describes the fields among its children. */
  onSubmit: (reason: string, values: Values) => Promise<unknown>;
}

const NO_REASON = 'Write a few words: they go on the record.';

export function ReasonDialog<Values>({
  label = 'Reason',
  hint,
  placeholder,
  form,
  onSubmit,
  children,
  ...dialog
}: ReasonDialogProps<Values>) {
  async function submit(raw: RawValues) {
    const reason = read.optionalText(raw.reason);
    if (!reason) throw new Problem('invalid', NO_REASON, { reason: NO_REASON });
    await onSubmit(reason, form?.read(raw) as Values);
  }

  return (
    <FormDialog {...dialog} form={{ read: (raw) => raw }} onSubmit={submit}>
      {children}
      <Field name="reason" label={label} hint={hint}>
        <Textarea required placeholder={placeholder} />
      </Field>
    </FormDialog>
  );
}
