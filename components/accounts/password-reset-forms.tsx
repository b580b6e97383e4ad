'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Callout } from '@/components/ui/callout';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Input } from '@/components/ui/input';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { callSession } from '@/lib/client/session';
import { resetPasswordByLink } from '@/lib/contracts/teams/accounts';
import { requestPasswordReset } from '@/lib/contracts/teams/sessions';
import { EntryForm } from './entry-form';
import { NewPasswordField } from './fields';

const requestForm = contractForm(requestPasswordReset, { email: read.text });
const passwordForm = contractForm(resetPasswordByLink, { password: read.text });

export function RequestResetForm() {
  const [askedFor, setAskedFor] = useState<string>();
  if (askedFor) {
    return (
      <Callout tone="accent" role="status" title="Look in your mailbox">
        If {askedFor} signs in here with a password, it gets a link. If none comes, ask the administrator.
      </Callout>
    );
  }

  async function submit({ email }: ValuesOf<typeof requestForm>) {
    await callSession(requestPasswordReset, { email });
    setAskedFor(email);
  }

  return (
    <EntryForm form={requestForm} submitLabel="Send a link" onSubmit={submit}>
      <requestForm.Field name="email" label="Email">
        <Input type="email" autoComplete="username" required autoFocus />
      </requestForm.Field>
    </EntryForm>
  );
}

export function NewPasswordForm({ token }: { token: string }) {
  const reset = useCommand(resetPasswordByLink);
  const router = useRouter();

  async function submit({ password }: ValuesOf<typeof passwordForm>) {
    await reset.mutateAsync({ token, password });
    toast.success('Password changed. Sign in with it.');
    router.replace('/sign-in');
  }

  return (
    <EntryForm form={passwordForm} submitLabel="Set password" onSubmit={submit}>
      <NewPasswordField label="New password" />
    </EntryForm>
  );
}
