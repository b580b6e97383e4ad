import type { FormEvent } from 'react';
import { z } from 'zod';
import { useDraft } from '@/lib/client/drafts';

const shape = z.record(z.string(), z.string());

/** Keeps what is typed into a dialog's named fields, so that closing it loses nothing. */
export function useTyped(name: string) {
  const { draft: typed, setDraft } = useDraft(name, shape, {});
  function keep({ target }: FormEvent) {
    const field = target as HTMLInputElement;
    if (field.name) setDraft({ ...typed, [field.name]: field.value });
  }
  return { typed, keep, clear: () => setDraft({}) };
}
