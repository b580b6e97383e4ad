import { Trash2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { useActiveMembers } from '@/lib/client/reads';
import { STEP_DOMAINS } from '@/lib/core/approvals/vocabulary';
import { hasRole } from '@/lib/core/people';
import { ChipPicker } from '../chip-picker';
import type { StepInput } from './use-plan-draft';

interface StepFieldsProps {
  number: number;
  step: StepInput;
  others: StepInput[];
  onChange: (change: Partial<StepInput>) => void;
  onRemove: () => void;
}

const DOMAIN_OPTIONS = STEP_DOMAINS.map((value) => ({ value, label: value }));

export function StepFields({ number, step, others, onChange, onRemove }: StepFieldsProps) {
  const members = useActiveMembers().filter(({ role }) => hasRole(role, 'contributor'));
  const owners = [
    { value: '', label: 'The author' },
    ...members.map(({ id, name }) => ({ value: id, label: name })),
  ];
  // A pasted plan may name its owner by e-mail address.
  if (step.owner && !members.some(({ id }) => id === step.owner))
    owners.push({ value: step.owner, label: step.owner });
  return (
    <div
      role="group"
      aria-label={`Step ${number}`}
      className="grid grid-cols-1 gap-3 rounded-lg border p-3 sm:grid-cols-[2fr_1fr]"
    >
      <Field label={`Step ${number}`}>
        <Input
          required
          placeholder="What is to be done"
          value={step.title}
          onChange={({ target }) => onChange({ title: target.value })}
        />
      </Field>
      <Field label="Owner">
        <Select
          options={owners}
          value={step.owner ?? ''}
          onValueChange={(owner) => onChange({ owner: owner || undefined })}
        />
      </Field>
      <Field label="Depends on">
        <ChipPicker
          prompt="Choose a step"
          options={others.map(({ key, title }) => ({ value: key, label: title || key }))}
          values={step.dependsOn}
          onChange={(dependsOn) => onChange({ dependsOn })}
        />
      </Field>
      <Field label="Domains">
        <ChipPicker
          prompt="Add a domain"
          options={DOMAIN_OPTIONS}
          values={step.domains}
          onChange={(domains) => onChange({ domains })}
        />
      </Field>
      {step.details !== undefined && (
        <Field label="Details" className="sm:col-span-2">
          <Textarea value={step.details} onChange={({ target }) => onChange({ details: target.value })} />
        </Field>
      )}
      <div className="flex items-center justify-between gap-3 sm:col-span-2">
        <Checkbox
          label="Hard to reverse"
          hint="It will not start before a person approves it."
          checked={!step.reversible}
          onChange={({ target }) => onChange({ reversible: !target.checked })}
        />
        {step.details === undefined && (
          <Button size="sm" variant="ghost" className="ml-auto" onClick={() => onChange({ details: '' })}>
            Add details
          </Button>
        )}
        <Button size="sm" variant="ghost" disabled={others.length === 0} onClick={onRemove}>
          <Trash2 /> Remove
        </Button>
      </div>
    </div>
  );
}
