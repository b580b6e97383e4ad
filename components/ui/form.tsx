'use client';

import type { ComponentProps } from 'react';
import { get, useForm } from 'react-hook-form';
import { Problem } from '@/lib/core/problem';
import { BareForm } from './bare-form';
import { FormContext, type RawValues } from './form-context';

export { FormActions, FormError } from './bare-form';

export interface FormProps<Values> extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  /** From `contractForm`. A form that keeps its values in its own state needs none. */
  form?: { read: (raw: RawValues) => Values };
  /** When it throws or rejects, each field shows its error, and `FormError` the rest. */
  onSubmit: (values: Values) => unknown;
  clearOnSuccess?: boolean;
}

/** `values.pros.0` is the path of an error in the field `pros`. */
const isIn = (path: string, name: string) => `.${path}.`.includes(`.${name}.`);

/** Unlike a React form action, it does not clear its fields, so a failed request loses nothing. */
export function Form<Values>({ form, onSubmit, clearOnSuccess, ...props }: FormProps<Values>) {
  // Defaults stay on the controls, so that they are in the server's HTML and hydration keeps what was typed.
  const { register, handleSubmit, setError, reset, formState } = useForm<RawValues>({
    shouldUnregister: true,
  });
  const { errors } = formState;

  function show(failure: unknown, element: HTMLFormElement) {
    const names = [...element.querySelectorAll('[data-field]')].map((field) =>
      field.getAttribute('data-field'),
    );
    const message = failure instanceof Error ? failure.message : String(failure);
    const byPath = Object.entries((Problem.is(failure) && failure.errors) || { '': message });
    const unplaced = byPath.filter(([path, message], index) => {
      const name = names.find((each) => each && isIn(path, each));
      if (name) setError(name, { type: path, message }, { shouldFocus: index === 0 });
      return !name;
    });
    if (unplaced.length > 0) setError('root', { message: unplaced.map(([, each]) => each).join(' ') });
  }

  async function submit(raw: RawValues, element: HTMLFormElement) {
    try {
      await onSubmit(form?.read(raw) as Values);
      if (clearOnSuccess) reset();
    } catch (failure) {
      show(failure, element);
    }
  }

  return (
    <FormContext value={{ register, errorAt: (name) => get(errors, name) }}>
      <BareForm
        onSubmit={(event) => {
          const element = event.currentTarget;
          void handleSubmit((raw) => submit(raw, element))(event);
        }}
        {...props}
      />
    </FormContext>
  );
}
