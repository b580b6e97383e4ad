import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { List, ListRow } from '@/components/ui/list';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Select } from '@/components/ui/select';
import { ShortId } from '@/components/ui/short-id';
import { useCommand } from '@/lib/client/commands';
import type { PlanView, StepView } from '@/lib/contracts/approvals/fields';
import { reclassifyStep } from '@/lib/contracts/approvals/reviews';
import { GATE_CLASSES } from '@/lib/core/approvals/vocabulary';
import { taskPath } from '@/lib/core/pages';
import { capitalize, listOf, plural } from '@/lib/core/text';
import { GateClassBadge, StepStatusBadge } from './badges';
import { Advice } from './verdict-details';

const form = contractForm(reclassifyStep, { gate: read.choice(GATE_CLASSES) });

export function StepList({ plan }: { plan: PlanView }) {
  return (
    <Section title="Steps" description="The steps of one batch can run together.">
      {plan.batches.map((keys, index) => (
        <div key={index} className="space-y-1.5">
          <h3 className="text-xs font-medium text-muted">Batch {index + 1}</h3>
          <List label={`Batch ${index + 1}`}>
            {plan.steps
              .filter(({ key }) => keys.includes(key))
              .map((step) => (
                <StepRow key={step.key} plan={plan} step={step} />
              ))}
          </List>
        </div>
      ))}
    </Section>
  );
}

function StepRow({ plan, step }: { plan: PlanView; step: StepView }) {
  const { key, title, taskId, ownerName, reversible, domains, dependsOn, heldBy, gateKey, reclassified } =
    step;
  const titleOf = (other: string) => `“${plan.steps.find((each) => each.key === other)?.title}”`;
  const facts = [
    ownerName,
    reversible ? 'easy to reverse' : 'hard to reverse',
    domains.join(', '),
    heldBy ? `waits for ${heldBy}` : dependsOn.length > 0 && `after ${listOf(dependsOn.map(titleOf))}`,
    gateKey !== null && gateKey !== key && `shares the gate of ${titleOf(gateKey)}`,
    reclassified &&
      `${reclassified.by.name} changed its gate from ${reclassified.from}: ${reclassified.reason}`,
  ];
  return (
    <ListRow
      href={taskId ? taskPath(taskId) : undefined}
      leading={taskId && <ShortId id={taskId} />}
      title={title}
      description={
        <>
          {key !== taskId && <Code>{key}</Code>} {facts.filter(Boolean).join(' · ')}
        </>
      }
      trailing={
        <>
          <GateClassBadge gate={step.gate} notification={step.notification} />
          {(plan.approval || step.status !== 'waiting') && (
            <StepStatusBadge status={step.status} stalled={step.stalled} />
          )}
          {plan.status === 'in_review' && plan.may.approve && <ReclassifyDialog id={plan.id} step={step} />}
        </>
      }
    >
      {step.details && <p className="whitespace-pre-wrap text-muted">{step.details}</p>}
      <Advice reviews={step.advice} />
    </ListRow>
  );
}

function ReclassifyDialog({
  id,
  step: { key, title, gate, reversible, dependents },
}: {
  id: string;
  step: StepView;
}) {
  const command = useCommand(reclassifyStep);
  const others = GATE_CLASSES.filter((each) => each !== gate);
  return (
    <ReasonDialog
      title={`The gate of “${title}”`}
      description={`It is ${reversible ? 'easy' : 'hard'} to reverse and has ${plural(dependents, 'dependent step')}. Its gate is now “${gate}”.`}
      trigger={
        <Button size="sm" variant="ghost">
          Change gate
        </Button>
      }
      submitLabel="Change the gate"
      form={form}
      onSubmit={(reason, values) => command.mutateAsync({ id, key, reason, gate: values.gate ?? gate })}
    >
      <form.Field name="gate" label="Gate">
        <Select options={others.map((value) => ({ value, label: capitalize(value) }))} />
      </form.Field>
    </ReasonDialog>
  );
}
