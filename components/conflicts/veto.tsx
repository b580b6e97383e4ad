'use client';

import { ShieldAlert, ShieldOff } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { liftConstraint, makeConstraint, ruleOnOption } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { withFunction } from './wording';

type Props = { conflict: ConflictDetail };
type Option = ConflictDetail['options'][number];

const includes = (people: { id: string }[], personId: string) => people.some(({ id }) => id === personId);

/** What a veto holder can do. The options that wait for their word come first, and the others are folded away. */
export function OwnVeto({ conflict }: Props) {
  const { id, can, options, viewerId } = conflict;
  const insist = useCommand(makeConstraint);
  if (!can.veto) return null;
  const waiting = options.filter(
    ({ awaits, ruledOutBy }) => includes(awaits, viewerId) && ruledOutBy.length === 0,
  );
  const others = options.filter((option) => !waiting.includes(option));
  return (
    <Section
      title="Your veto"
      description={
        waiting.length > 0 && 'These may or may not meet your constraint. None can win until you allow it.'
      }
    >
      {can.insist && (
        <Callout
          title="Your answer can be outvoted"
          actions={
            <Button pending={insist.isPending} onClick={() => insist.mutate({ id }, { onError: toastError })}>
              Make it a hard constraint
            </Button>
          }
        />
      )}
      {waiting.length > 0 && <Rulings label="Waiting for your word" conflict={conflict} options={waiting} />}
      {others.length > 0 && (
        <Disclosure summary={`Allow or rule out ${waiting.length > 0 ? 'another' : 'an'} option`}>
          <Rulings label="Other options" conflict={conflict} options={others} />
        </Disclosure>
      )}
    </Section>
  );
}

function Rulings({
  label,
  conflict: { id, viewerId },
  options,
}: Props & { label: string; options: Option[] }) {
  const rule = useCommand(ruleOnOption);
  const button = (optionId: string, allowed: boolean) => (
    <Button
      size="sm"
      variant={allowed ? 'secondary' : 'danger'}
      disabled={rule.isPending}
      onClick={() => rule.mutate({ id, optionId, allowed }, { onError: toastError })}
    >
      {allowed ? 'Allow it' : 'Rule it out'}
    </Button>
  );
  return (
    <ul aria-label={label} className="flex flex-col gap-2">
      {options.map((option) => {
        const isOut = includes(option.ruledOutBy, viewerId);
        return (
          <li key={option.id} className="flex flex-wrap items-center gap-2 rounded-lg border px-3 py-2">
            <span className="min-w-0 flex-1 basis-48 whitespace-pre-wrap">{option.label}</span>
            <span className="flex gap-2">
              {(isOut || includes(option.awaits, viewerId)) && button(option.id, true)}
              {!isOut && button(option.id, false)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Constraint({
  conflict,
  constraint,
}: Props & { constraint: ConflictDetail['constraints'][number] }) {
  const { holder, statement, lifting } = constraint;
  const lift = useCommand(liftConstraint);
  const isOwn = holder.id === conflict.viewerId;
  const verb = isOwn ? 'Withdraw' : 'Overrule';
  const mayLift = !lifting && conflict.status !== 'decided' && (isOwn || conflict.can.overrule);
  const dialog = (
    <ReasonDialog
      trigger={<Button size="sm">{verb}</Button>}
      title={`${verb} this constraint`}
      description={
        isOwn
          ? 'To loosen it only, change your answer.'
          : `${holder.name} is told, and it goes on the record.`
      }
      submitLabel={verb}
      onSubmit={(reason) => lift.mutateAsync({ id: conflict.id, holderId: holder.id, reason })}
    />
  );
  return (
    <Callout
      tone="neutral"
      icon={lifting ? ShieldOff : ShieldAlert}
      title={`Hard constraint from ${withFunction(holder)}: ${statement}`}
      actions={mayLift && dialog}
    >
      {lifting
        ? `No longer binding: ${lifting.how} by ${lifting.by.name}. ${lifting.reason}`
        : `An option can win only if it plainly meets this, or ${holder.name} has cleared it.`}
    </Callout>
  );
}
