import { useState } from 'react';
import { Callout } from '@/components/ui/callout';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { confirmTier, overrideTier } from '@/lib/contracts/tasks/overrides';
import { whyApprovalIsNeeded } from '@/lib/core/tasks/override';
import { TIERS, type Tier } from '@/lib/core/tiers/tier';
import { TIER_DEMANDS } from './labels';

const form = contractForm(overrideTier, { reason: read.optionalText });

export function OverrideDialog({ task, close }: { task: TaskView; close: () => void }) {
  const [fromTier] = useState(task.tier);
  const [tier, setTier] = useState<Tier>();
  const override = useCommand(overrideTier);
  const confirm = useCommand(confirmTier);
  const { can } = useViewer();
  const asker = { isAgent: false, maySkip: false };
  const waits =
    tier &&
    tier !== fromTier &&
    !can('maintainer') &&
    whyApprovalIsNeeded(task, { kind: 'tier', tier }, asker);

  async function submit(reason: string | undefined) {
    if (!tier) throw new Error('Choose the tier that this task should have.');
    if (tier === fromTier) return void (await confirm.mutateAsync({ id: task.id }));
    await override.mutateAsync({
      id: task.id,
      tier,
      fromTier,
      reason,
      forceStrict: tier === 'STRICT' && !reason,
    });
  }

  return (
    <FormDialog
      open
      onOpenChange={close}
      title="Override the tier"
      description="Overrides and their reasons are how the team’s rules improve."
      submitLabel={waits ? 'Ask a maintainer' : 'Override'}
      form={form}
      onSubmit={({ reason }) => submit(reason)}
    >
      <RadioCards
        label="Tier"
        hideLabel
        value={tier}
        onChange={setTier}
        options={TIERS.map((value) => ({
          value,
          label: value,
          description: value === fromTier ? 'Its tier now.' : TIER_DEMANDS[value],
          disabled: value === fromTier && !task.requiresConfirmation,
        }))}
      />
      {waits && <Callout>{waits} Lowering it waits for a maintainer.</Callout>}
      <form.Field
        name="reason"
        label="Reason"
        hint={tier === 'STRICT' && 'Optional: forcing STRICT needs none.'}
      >
        <Textarea />
      </form.Field>
    </FormDialog>
  );
}
