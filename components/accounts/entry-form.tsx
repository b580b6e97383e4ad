'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Form, FormError, type FormProps } from '@/components/ui/form';

interface EntryFormProps<Values> extends Pick<FormProps<Values>, 'form'> {
  submitLabel: string;
  onSubmit: (values: Values) => Promise<void>;
  children?: ReactNode;
}

/** A form that leads to another page, so it stays busy after it has succeeded. */
export function EntryForm<Values>({ form, submitLabel, onSubmit, children }: EntryFormProps<Values>) {
  const submit = useMutation({ mutationFn: onSubmit });
  return (
    <Form form={form} onSubmit={(values) => submit.mutateAsync(values)}>
      {children}
      <FormError />
      <Button type="submit" variant="primary" pending={submit.isPending || submit.isSuccess}>
        {submitLabel}
      </Button>
    </Form>
  );
}
