'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Form, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { useNow } from '@/components/ui/time';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useActiveMembers, useViewer } from '@/lib/client/reads';
import type { InputOf } from '@/lib/contracts/contract';
import { updateTeam } from '@/lib/contracts/teams/teams';

type Draft = InputOf<typeof updateTeam>;

/** The browser's list differs from the server's, so it is filled in only once the page has hydrated. */
function useTimeZones(current: string) {
  const known = useNow() === null ? [] : Intl.supportedValuesOf('timeZone');
  return [...new Set(['UTC', ...known, current])].map((zone) => ({
    value: zone,
    label: zone.replaceAll('_', ' '),
  }));
}

function TeamForm({ saved, editable }: { saved: Draft; editable: boolean }) {
  // A draft keeps the version it began from, so the server can refuse it if someone else has saved since.
  const [draft, setDraft] = useState<Draft>();
  const team = draft ?? saved;
  const edit = (change: Partial<Draft>) => setDraft({ ...team, ...change });
  const update = useCommand(updateTeam);
  const timeZones = useTimeZones(team.timeZone);
  const people = [
    { value: '', label: 'The owners' },
    ...useActiveMembers().map(({ id, name }) => ({ value: id, label: name })),
  ];

  function onSuccess(result: Draft) {
    setDraft(result);
    toast.success('Team saved');
  }

  return (
    <Form onSubmit={() => update.mutateAsync(team, { onSuccess })}>
      <fieldset disabled={!editable} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field name="name" label="Name">
          <Input value={team.name} onChange={({ target }) => edit({ name: target.value })} required />
        </Field>
        <Field label="Time zone" hint="Reports count days and months in this zone.">
          <Select
            options={timeZones}
            value={team.timeZone}
            onValueChange={(timeZone) => edit({ timeZone })}
          />
        </Field>
        <Field label="Architect" hint="Receives escalations.">
          <Select
            options={people}
            value={team.architectId ?? ''}
            onValueChange={(id) => edit({ architectId: id || null })}
          />
        </Field>
        <Field label="Product owner" hint="Receives escalations.">
          <Select
            options={people}
            value={team.productOwnerId ?? ''}
            onValueChange={(id) => edit({ productOwnerId: id || null })}
          />
        </Field>
      </fieldset>
      <FormError />
      {editable && (
        <Button type="submit" variant="primary" pending={update.isPending} className="self-start">
          Save team
        </Button>
      )}
    </Form>
  );
}

export function TeamSettings() {
  const { team, can } = useViewer();
  return (
    <Section title="Team" description={!can('owner') && 'Only an owner can change these.'}>
      {team && <TeamForm saved={team} editable={can('owner')} />}
    </Section>
  );
}
