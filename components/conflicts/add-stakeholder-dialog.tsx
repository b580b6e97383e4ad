'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { plainForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { useActiveMembers } from '@/lib/client/reads';
import type { NewStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import type { StakeholderFunction } from '@/lib/core/clarity/dimensions';
import { FUNCTION_LABELS } from '@/lib/core/conflicts/labels';
import { VETO_BY_DEFAULT } from '@/lib/core/conflicts/routing';
import { optionsOf } from './wording';

const form = plainForm({ name: read.text, email: read.optionalText });

const GUEST = { value: 'guest', label: 'Someone without an account' };

interface Props {
  takenIds: string[];
  onAdd: (stakeholder: NewStakeholder) => Promise<unknown>;
}

export function AddStakeholderDialog({ takenIds, onAdd }: Props) {
  const members = useActiveMembers().filter(({ id, role }) => role !== 'observer' && !takenIds.includes(id));
  const people = [...members.map(({ id, name }) => ({ value: id, label: name })), GUEST];
  const [pickedId, setPickedId] = useState<string>();
  const [role, setRole] = useState<StakeholderFunction>('product');
  const [ownVeto, setOwnVeto] = useState<boolean>();
  const veto = ownVeto ?? VETO_BY_DEFAULT.includes(role);
  const person = people.find(({ value }) => value === pickedId) ?? people[0];

  function save(guest: ValuesOf<typeof form>) {
    const who = person === GUEST ? guest : { memberId: person?.value };
    return onAdd({ ...who, function: role, veto });
  }

  return (
    <FormDialog
      trigger={
        <Button size="sm" aria-label="Add a stakeholder">
          <Plus /> Add
        </Button>
      }
      title="Add a stakeholder"
      onOpenChange={() => setOwnVeto(undefined)}
      submitLabel="Add"
      form={form}
      onSubmit={save}
    >
      <Field label="Who">
        <Select options={people} value={person?.value} onValueChange={setPickedId} />
      </Field>
      {person === GUEST && (
        <>
          <form.Field name="name" label="Name">
            <Input required />
          </form.Field>
          <form.Field
            name="email"
            label="E-mail (optional)"
            hint="Their personal link is mailed there. Without mail, a maintainer copies it for them."
          >
            <Input type="email" />
          </form.Field>
        </>
      )}
      <Field label="Function">
        <Select
          options={optionsOf(FUNCTION_LABELS)}
          value={role}
          onValueChange={(chosen) => {
            setRole(chosen);
            setOwnVeto(undefined);
          }}
        />
      </Field>
      <Checkbox
        label="Holds a veto"
        hint="Their bounds and refusals rule options out."
        checked={veto}
        onChange={({ target }) => setOwnVeto(target.checked)}
      />
    </FormDialog>
  );
}
