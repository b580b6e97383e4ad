'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ValuesOf } from '@/components/ui/contract-form';
import { useCommand } from '@/lib/client/commands';
import { acceptInvitation } from '@/lib/contracts/teams/invitations';
import { EntryForm } from './entry-form';
import { accountForm, NewAccountFields } from './fields';
import { enter, SignOutLink } from './session';

export function JoinWithNewAccount({ token, email }: { token: string; email: string | null }) {
  const accept = useCommand(acceptInvitation);

  async function submit(account: ValuesOf<typeof accountForm>) {
    await accept.mutateAsync({ token, account });
    await enter(account, '/');
  }

  return (
    <>
      <EntryForm form={accountForm} submitLabel="Create account and join" onSubmit={submit}>
        <NewAccountFields email={email} />
      </EntryForm>
      <p className="text-muted">
        Have an account?{' '}
        <Link href={`/sign-in?next=/invite/${token}`} className="link">
          Sign in
        </Link>{' '}
        first.
      </p>
    </>
  );
}

export function JoinAsAccount({ token, email }: { token: string; email: string }) {
  const accept = useCommand(acceptInvitation);
  const router = useRouter();

  async function submit() {
    const team = await accept.mutateAsync({ token });
    router.replace(`/t/${team.slug}/inbox`);
  }

  return (
    <>
      <EntryForm submitLabel="Join the team" onSubmit={submit} />
      <p className="text-muted">
        You are signed in as {email}. <SignOutLink then={`/invite/${token}`}>Use another account</SignOutLink>
      </p>
    </>
  );
}
