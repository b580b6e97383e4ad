'use client';

import { useRouter } from 'next/navigation';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Input } from '@/components/ui/input';
import { callSession } from '@/lib/client/session';
import { giveSecondFactor, signIn, signInWithLink } from '@/lib/contracts/teams/sessions';
import { EntryForm } from './entry-form';
import { loadAfresh } from './session';

const form = contractForm(signIn, { email: read.text, password: read.text });

export const codeForm = contractForm(giveSecondFactor, { code: read.text });

export function SignInForm({ next }: { next: string }) {
  const router = useRouter();

  async function submit(account: ValuesOf<typeof form>) {
    const { secondFactorNeeded } = await callSession(signIn, account);
    if (secondFactorNeeded) router.push(`/sign-in?step=code&next=${encodeURIComponent(next)}`);
    else loadAfresh(next);
  }

  return (
    <EntryForm submitLabel="Sign in" form={form} onSubmit={submit}>
      <form.Field name="email" label="Email">
        <Input type="email" autoComplete="username" required autoFocus />
      </form.Field>
      <form.Field name="password" label="Password">
        <Input type="password" autoComplete="current-password" required />
      </form.Field>
    </EntryForm>
  );
}

export function SecondFactorForm({ next }: { next: string }) {
  async function submit(values: ValuesOf<typeof codeForm>) {
    await callSession(giveSecondFactor, values);
    loadAfresh(next);
  }

  return (
    <EntryForm submitLabel="Sign in" form={codeForm} onSubmit={submit}>
      <codeForm.Field
        name="code"
        label="Code"
        hint="From your authenticator app, or one of your recovery codes."
      >
        <Input autoComplete="one-time-code" autoCapitalize="off" spellCheck={false} required autoFocus />
      </codeForm.Field>
    </EntryForm>
  );
}

/** A button, since a mail scanner or a chat preview that opens the link must not use it up. */
export function SignInLinkForm({ token }: { token: string }) {
  async function submit() {
    await callSession(signInWithLink, { token });
    loadAfresh('/');
  }
  return <EntryForm submitLabel="Sign in" onSubmit={submit} />;
}
