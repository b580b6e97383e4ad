'use client';

import { useRouter } from 'next/navigation';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { useCommand } from '@/lib/client/commands';
import { createTeam } from '@/lib/contracts/teams/teams';
import { EntryForm } from './entry-form';
import { newTeamOf, TeamNameField } from './fields';

const form = contractForm(createTeam, { name: read.text });

export function NewTeamForm() {
  const create = useCommand(createTeam);
  const router = useRouter();

  async function submit({ name }: ValuesOf<typeof form>) {
    const team = await create.mutateAsync(newTeamOf(name));
    router.push(`/t/${team.slug}/inbox`);
  }

  return (
    <EntryForm form={form} submitLabel="Create team" onSubmit={submit}>
      <TeamNameField name="name" />
    </EntryForm>
  );
}
