'use client';

import { createContext, use } from 'react';
import type { UseFormRegister } from 'react-hook-form';

/** What a form's controls hold, by name, before it is read. */
export type RawValues = Record<string, unknown>;

interface FormState {
  register: UseFormRegister<RawValues>;
  errorAt: (name: string) => { type: string; message?: string } | undefined;
}

/** Our own context, so that a page with controls but no form does not load the form library. */
export const FormContext = createContext<FormState | null>(null);

/** The attributes that make a control one of the values of the form around it. */
export function useRegistration(name: string | undefined) {
  const form = use(FormContext);
  return name ? form?.register(name) : undefined;
}
