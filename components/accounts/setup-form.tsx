'use client';

import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { useCommand } from '@/lib/client/commands';
import { completeSetup } from '@/lib/contracts/teams/accounts';
import { EntryForm } from './entry-form';
import { ACCOUNT_READERS, NewAccountFields, newTeamOf, TeamNameField } from './fields';
import { enter, enterThroughProvider } from './session';

const form = contractForm(completeSetup, { ...ACCOUNT_READERS, team: read.text });

export function SetupForm({ token, passwords }: { token: string; passwords: boolean }) {
  const setUp = useCommand(completeSetup);

  async function submit({ team, ...account }: ValuesOf<typeof form>) {
    await setUp.mutateAsync({
      token,
      ...account,
      password: account.password || undefined,
      team: newTeamOf(team),
    });
    await (passwords ? enter(account, '/') : enterThroughProvider('/'));
  }

  return (
    <EntryForm form={form} submitLabel="Create account and team" onSubmit={submit}>
      <NewAccountFields password={passwords} />
      <TeamNameField name="team" />
    </EntryForm>
  );
}
