import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { giveVerdict } from '@/lib/contracts/approvals/reviews';
import type { Verdict } from '@/lib/core/approvals/plan';
import { MAX_ROUNDS, REVIEW_LABELS, VERDICTS, type ReviewDomain } from '@/lib/core/approvals/vocabulary';
import { capitalize } from '@/lib/core/text';
import { useTyped } from './use-typed';

const form = contractForm(giveVerdict, {
  scope: read.text,
  issue: read.optionalText,
  risk: read.optionalText,
  suggestion: read.optionalText,
  why: read.optionalText,
});

const FIELDS = {
  APPROVE: [],
  ADVISE: ['suggestion', 'why'],
  BLOCK: ['issue', 'risk', 'suggestion'],
} as const;
const WHOLE_PLAN = 'The whole plan';

export function VerdictDialog({ plan, domain }: { plan: PlanView; domain: ReviewDomain }) {
  const [verdict, setVerdict] = useState<Verdict['kind']>('APPROVE');
  // The revision on screen when the dialog opened, so that a verdict never lands on a later one.
  const [revision, setRevision] = useState(plan.revision);
  const command = useCommand(giveVerdict);
  const { typed, keep, clear } = useTyped(`verdict.${plan.id}.${domain}`);
  const effects = {
    APPROVE: 'Nothing to add.',
    ADVISE: 'Shown on the step and before its gate.',
    BLOCK: plan.rounds >= MAX_ROUNDS ? 'Goes to a person for a ruling.' : 'Halts the plan for a revision.',
  };

  async function give({ scope: stepKey, ...texts }: ValuesOf<typeof form>) {
    const step = plan.steps.find(({ key }) => key === stepKey);
    const scope = { scope: step?.title ?? WHOLE_PLAN, stepKeys: step ? [step.key] : [] };
    await command.mutateAsync({ id: plan.id, revision, domain, verdict, ...scope, ...texts });
    clear();
  }

  return (
    <FormDialog
      title={`${capitalize(REVIEW_LABELS[domain])} review`}
      trigger={
        <Button size="sm" variant="primary">
          Give the {REVIEW_LABELS[domain]} verdict
        </Button>
      }
      onOpenChange={() => setRevision(plan.revision)}
      submitLabel="Give the verdict"
      form={form}
      onSubmit={give}
    >
      <RadioCards
        label="Verdict"
        options={VERDICTS.map((value) => ({ value, label: value, description: effects[value] }))}
        value={verdict}
        onChange={setVerdict}
      />
      {verdict !== 'APPROVE' && (
        <form.Field name="scope" label="Scope">
          <Select
            options={[
              { value: '', label: WHOLE_PLAN },
              ...plan.steps.map(({ key, title }) => ({ value: key, label: title })),
            ]}
          />
        </form.Field>
      )}
      <div className="contents" onChange={keep}>
        {FIELDS[verdict].map((name) => (
          <form.Field key={name} name={name} label={capitalize(name)}>
            <Textarea required defaultValue={typed[name]} />
          </form.Field>
        ))}
      </div>
    </FormDialog>
  );
}
