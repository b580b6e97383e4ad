'use client';

import { useState } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form, FormActions, FormError } from './form';
import type { FormDialogProps } from './form-dialog';

export function FormDialogContent<Values>({
  form,
  submitLabel,
  danger,
  onSubmit,
  onClose,
  children,
  ...dialog
}: FormDialogProps<Values> & { onClose: () => void }) {
  const [pending, setPending] = useState(false);

  async function submit(values: Values) {
    if (pending) return;
    setPending(true);
    try {
      await onSubmit(values);
      onClose();
    } finally {
      setPending(false);
    }
  }

  return (
    <Dialog {...dialog} open onOpenChange={onClose}>
      <Form form={form} onSubmit={submit}>
        {children}
        <FormError />
        <FormActions>
          <Button variant="ghost" onClick={onClose}>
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
