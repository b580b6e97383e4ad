'use client';

import { plainForm, read } from '@/components/ui/contract-form';
import { Input } from '@/components/ui/input';
import { EntryForm } from './entry-form';
import { enter } from './session';

const form = plainForm({ email: read.text, password: read.text });

export function SignInForm({ next }: { next: string }) {
  return (
    <EntryForm submitLabel="Sign in" form={form} onSubmit={(account) => enter(account, next)}>
      <form.Field name="email" label="Email">
        <Input type="email" autoComplete="username" required autoFocus />
      </form.Field>
      <form.Field name="password" label="Password">
        <Input type="password" autoComplete="current-password" required />
      </form.Field>
    </EntryForm>
  );
}
