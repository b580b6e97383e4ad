'use client';

import { Button } from '@/components/ui/button';
import { plainForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { TIER_OPTIONS } from '@/components/ui/tier-badge';
import { changeSchema, describeChange, type Change } from '@/lib/core/learning/change';
import { editChange, MAX_THRESHOLD_STEP } from '@/lib/core/learning/proposal';

const form = plainForm({
  keyword: read.text,
  tier: read.text,
  glob: read.text,
  threshold: read.number,
  riskThreshold: read.number,
});

function readChange(change: Change, fields: ValuesOf<typeof form>): Change {
  const edited = changeSchema.safeParse({ ...change, ...fields });
  if (!edited.success) throw new Error('Fill in every field.');
  return editChange(change, edited.data);
}

export function EditProposal({ change, onEdit }: { change: Change; onEdit: (change: Change) => void }) {
  return (
    <FormDialog
      title="Edit the proposal"
      description="The replay follows your edit. Nothing changes until you sign off."
      trigger={
        <Button size="sm" aria-label={`Edit: ${describeChange(change)}`}>
          Edit
        </Button>
      }
      submitLabel="Use this"
      form={form}
      onSubmit={async (values) => onEdit(readChange(change, values))}
    >
      {'keyword' in change && (
        <form.Field name="keyword" label="Word or phrase">
          <Input required maxLength={100} defaultValue={change.keyword} />
        </form.Field>
      )}
      {'tier' in change && (
        <form.Field name="tier" label="Tier">
          <Select options={TIER_OPTIONS} defaultValue={change.tier ?? undefined} />
        </form.Field>
      )}
      {'glob' in change && (
        <form.Field name="glob" label="Path" hint="A glob, such as src/ledger/**.">
          <Input required maxLength={300} defaultValue={change.glob} />
        </form.Field>
      )}
      {'threshold' in change && (
        <form.Field
          name="threshold"
          label="Threshold"
          hint={`At most ${MAX_THRESHOLD_STEP} away from ${change.from}.`}
        >
          <Input type="number" required min={0} max={1} step={0.01} defaultValue={change.threshold} />
        </form.Field>
      )}
      {'riskThreshold' in change && (
        <form.Field name="riskThreshold" label="Risk" hint="From 0.01 to 1.">
          <Input
            type="number"
            required
            min={0.01}
            max={1}
            step={0.01}
            defaultValue={change.riskThreshold ?? ''}
          />
        </form.Field>
      )}
    </FormDialog>
  );
}
