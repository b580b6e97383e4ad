import { Plus } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { needsArchitectureNote } from '@/lib/core/approvals/phases';
import { ARCHITECTURE_PARTS } from '@/lib/core/approvals/vocabulary';
import { DecisionFields } from './decision-fields';
import { DisagreementFields } from './disagreement-fields';
import { Preview } from './preview';
import { SpecialistFields } from './specialist-fields';
import { StepFields } from './step-fields';
import { blankStep, replaceAt, type FieldsProps } from './use-plan-draft';

const BLANK_NOTE = { components: '', constraints: '', decisions: '', crossCutting: '' };

export function PlanFields({ content, edit, plan }: FieldsProps & { plan?: PlanView }) {
  const { title, goal, steps } = content;
  const remove = (key: string) =>
    edit({
      steps: steps
        .filter((step) => step.key !== key)
        .map((step) => ({ ...step, dependsOn: step.dependsOn.filter((each) => each !== key) })),
    });
  return (
    <>
      <div className="flex flex-col gap-4">
        <Field label="Title">
          <Input required value={title} onChange={({ target }) => edit({ title: target.value })} />
        </Field>
        <Field label="Goal (optional)">
          <Textarea value={goal} onChange={({ target }) => edit({ goal: target.value })} />
        </Field>
      </div>
      <Section title="Steps">
        {steps.map((step, index) => (
          <StepFields
            key={step.key}
            number={index + 1}
            step={step}
            others={steps.filter((other) => other !== step)}
            onChange={(change) => edit({ steps: replaceAt(steps, index, change) })}
            onRemove={() => remove(step.key)}
          />
        ))}
        <Button
          className="self-start"
          onClick={() => edit({ steps: [...steps, blankStep([...steps, ...(plan?.steps ?? [])])] })}
        >
          <Plus /> Add a step
        </Button>
      </Section>
      <Preview content={content} plan={plan} />
      <SpecialistFields content={content} edit={edit} />
      <DecisionFields content={content} edit={edit} />
      <DisagreementFields content={content} edit={edit} />
      <ArchitectureFields content={content} edit={edit} />
    </>
  );
}

function ArchitectureFields({ content: { steps, architecture }, edit }: FieldsProps) {
  const isAskedFor = needsArchitectureNote({ steps, architecture: null });
  function write(change: Partial<typeof BLANK_NOTE>) {
    const note = { ...BLANK_NOTE, ...architecture, ...change };
    edit({ architecture: Object.values(note).some(Boolean) ? note : undefined });
  }
  return (
    <Section
      title="Architecture note"
      description={
        isAskedFor
          ? 'This plan introduces components, so its reviewers will look for one.'
          : 'For a plan that introduces components.'
      }
    >
      <Disclosure summary="Write the note" defaultOpen={isAskedFor || Boolean(architecture)}>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          {ARCHITECTURE_PARTS.map(({ part, label }) => (
            <Field key={part} label={label}>
              <Textarea
                value={architecture?.[part] ?? ''}
                onChange={({ target }) => write({ [part]: target.value })}
              />
            </Field>
          ))}
        </div>
      </Disclosure>
    </Section>
  );
}
