'use client';

import { Slot } from 'radix-ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { DialogProps } from './dialog';
import type { FormProps } from './form';
import type * as Content from './form-dialog-content';
import { toast } from './toast';

export interface FormDialogProps<Values = unknown>
  extends Omit<DialogProps, 'children'>, Pick<FormProps<Values>, 'form'> {
  submitLabel: string;
  danger?: boolean;
  /** The dialog closes when this resolves. When it rejects, the dialog shows why and keeps its fields. */
  onSubmit: (values: Values) => Promise<unknown>;
  children?: ReactNode;
}

let loaded: typeof Content | undefined;

/** The dialog and form libraries are an eighth of a guest's page, and a vote needs neither. */
export async function loadFormDialog() {
  return (loaded ??= await import('./form-dialog-content'));
}

/** A short form in a dialog. Without fields, it asks for a confirmation. */
export function FormDialog<Values>({ trigger, open, onOpenChange, ...form }: FormDialogProps<Values>) {
  const [ownOpen, setOwnOpen] = useState(false);
  const [fetched, setFetched] = useState<typeof Content>();
  const content = fetched ?? loaded;
  const isOpen = open ?? ownOpen;

  function setOpen(next: boolean) {
    setOwnOpen(next);
    onOpenChange?.(next);
  }

  const giveUp = useEffectEvent(() => {
    setOpen(false);
    toast.error('Cannot reach the server. Try again.');
  });
  useEffect(() => {
    if (isOpen && !content) loadFormDialog().then(setFetched, () => giveUp());
  }, [isOpen, content]);

  return (
    <>
      {trigger && (
        <Slot.Root aria-haspopup="dialog" aria-expanded={isOpen} onClick={() => setOpen(true)}>
          {trigger}
        </Slot.Root>
      )}
      {isOpen && content && <content.FormDialogContent {...form} onClose={() => setOpen(false)} />}
    </>
  );
}
