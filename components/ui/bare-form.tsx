'use client';

import { use, type ComponentProps } from 'react';
import { Callout } from './callout';
import { cn } from './cn';
import { FormContext } from './form-context';

/** A form without the form library, for values that are kept in the caller's own state. */
export function BareForm({ onSubmit, className, ...props }: ComponentProps<'form'>) {
  return (
    <form
      // A submit before the scripts have loaded must not put a password in the address.
      method="post"
      className={cn('flex flex-col gap-4', className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles events out of a dialog's portal, into any form around its trigger.
        event.stopPropagation();
        onSubmit?.(event);
      }}
      {...props}
    />
  );
}

/** Without `error`, it shows what the form around it could not show at a field. */
export function FormError({ error }: { error?: Error | string | null }) {
  const shown = error ?? use(FormContext)?.errorAt('root')?.message;
  if (!shown) return null;
  return (
    <Callout tone="danger" role="alert">
      {typeof shown === 'string' ? shown : shown.message}
    </Callout>
  );
}

export function FormActions({ className, ...props }: ComponentProps<'div'>) {
  return <div className={cn('flex flex-wrap items-center justify-end gap-2', className)} {...props} />;
}
