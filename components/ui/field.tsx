'use client';

import { createContext, use, useId, type ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { fieldName } from '@/lib/core/field-name';
import { cn } from './cn';
import { FormContext, useRegistration } from './form-context';

interface ControlProps extends Partial<UseFormRegisterReturn> {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the label, hint and error of the field around it. */
export const useFieldControl = () => use(FieldContext);

interface FieldProps {
  /** Its control's name in the form around it. */
  name?: string;
  label: ReactNode;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
  children: ReactNode;
}

/** The contract's sentence names the field by its path. At the field, it gets the label's very words. */
function useFieldError(name: string | undefined, label: ReactNode) {
  const error = name ? use(FormContext)?.errorAt(name) : undefined;
  const subject = typeof label === 'string' ? `“${label.replace(' (optional)', '')}”` : 'This';
  return error?.message?.replace(`The ${fieldName(error.type)} `, () => `${subject} `);
}

export function Field({ name, label, hideLabel, hint, error: ownError, className, children }: FieldProps) {
  const registration = useRegistration(name);
  const error = useFieldError(name, label) ?? ownError;
  const id = useId();
  const note = error ?? hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div data-field={name} className={cn('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'font-medium'}>
        {label}
      </label>
      <FieldContext
        value={{ ...registration, id, 'aria-describedby': noteId, 'aria-invalid': Boolean(error) }}
      >
        {children}
      </FieldContext>
      {note && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={cn('text-xs', error ? 'text-danger' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  );
}
