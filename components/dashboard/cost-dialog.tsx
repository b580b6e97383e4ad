'use client';

import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { costSettings } from '@/lib/contracts/dashboard';

const form = contractForm(costSettings.update, {
  currency: read.text,
  hourlyCost: read.number,
  regressionCost: read.number,
});

const AMOUNT = { type: 'number', min: 0.01, step: 'any', required: true };

export function CostDialog() {
  const { data: saved } = useRead(costSettings.get, {});
  const update = useCommand(costSettings.update);
  if (!useViewer().can('owner') || !saved) return null;
  const { currency, hourlyCost, regressionCost } = saved.values;

  return (
    <FormDialog
      title="Assumed costs"
      description="The verification return is only as true as these."
      trigger={
        <Button size="sm" className="self-start">
          Change the assumed costs
        </Button>
      }
      submitLabel="Save"
      form={form}
      onSubmit={(values) => update.mutateAsync({ version: saved.version, values })}
    >
      <form.Field name="hourlyCost" label="Cost of an hour">
        <Input defaultValue={hourlyCost} {...AMOUNT} />
      </form.Field>
      <form.Field
        name="regressionCost"
        label="Cost of an escaped regression"
        hint="Finding it, mending it, and the harm meanwhile."
      >
        <Input defaultValue={regressionCost} {...AMOUNT} />
      </form.Field>
      <form.Field name="currency" label="Currency">
        <Input defaultValue={currency} required />
      </form.Field>
    </FormDialog>
  );
}
