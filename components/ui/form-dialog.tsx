'use client';

import { useState, type ReactNode } from 'react';
import { Button } from './button';
import { Dialog, type DialogProps } from './dialog';
import { Form, FormActions, FormError, type FormProps } from './form';

export interface FormDialogProps<Values = unknown>
  extends Omit<DialogProps, 'children'>, Pick<FormProps<Values>, 'form'> {
  submitLabel: string;
  danger?: boolean;
  /** The dialog closes when this resolves. When it rejects, the dialog shows why and keeps its fields. */
  onSubmit: (values: Values) => Promise<unknown>;
  children?: ReactNode;
}

/** A short form in a dialog. Without fields, it asks for a confirmation. */
export function FormDialog<Values>({
  form,
  submitLabel,
  danger,
  onSubmit,
  children,
  open,
  onOpenChange,
  ...dialog
}: FormDialogProps<Values>) {
  const [ownOpen, setOwnOpen] = useState(false);
  const [pending, setPending] = useState(false);

  function setOpen(next: boolean) {
    setOwnOpen(next);
    onOpenChange?.(next);
  }

  async function submit(values: Values) {
    if (pending) return;
    setPending(true);
    try {
      await onSubmit(values);
      setOpen(false);
    } finally {
      setPending(false);
    }
  }

  return (
    <Dialog {...dialog} open={open ?? ownOpen} onOpenChange={setOpen}>
      <Form form={form} onSubmit={submit}>
        {children}
        <FormError />
        <FormActions>
          <Button variant="ghost" onClick={() => setOpen(false)}>
            Cancel
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} pending={pending}>
            {submitLabel}
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
