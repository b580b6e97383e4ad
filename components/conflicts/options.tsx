'use client';

import { useState } from 'react';
import { BareForm, FormError } from '@/components/ui/bare-form';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { Time } from '@/components/ui/time';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { vote } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { excerpt } from '@/lib/core/text';
import { CallMeetingDialog } from './meeting';
import { OptionArguments, OptionTitle } from './option-card';
import { OptionDialog } from './option-dialog';

type Props = { conflict: ConflictDetail };

export function Options({ conflict }: Props) {
  const { id, can, options, status } = conflict;
  const isVoting = status === 'open' && !conflict.meeting;
  return (
    <Section
      title={can.vote ? 'Your vote' : 'Options'}
      description={
        isVoting && (
          <>
            Closes <Time value={conflict.closesAt} format="dateTime" /> your time, or when everyone has voted.
          </>
        )
      }
    >
      {can.vote ? <Ballot conflict={conflict} /> : <OptionList conflict={conflict} />}
      {can.propose && (
        <div className="flex flex-wrap items-center gap-2">
          <OptionDialog id={id} />
          {options.map((option) => option.draft && <OptionDialog key={option.id} id={id} option={option} />)}
          {can.vote && <CallMeetingDialog id={id} />}
          {can.vote && conflict.meetingAdvised && (
            <span className="text-xs text-muted">This decision is critical, so a meeting is advised.</span>
          )}
        </div>
      )}
    </Section>
  );
}

function OptionList({ conflict }: Props) {
  return (
    <ul aria-label="Options" className="flex flex-col gap-2">
      {conflict.options.map((option) => (
        <li key={option.id} className="rounded-lg border px-3 py-2.5">
          <span className="font-medium">
            <OptionTitle conflict={conflict} option={option} />
          </span>
          <span className="mt-0.5 block text-xs text-muted">
            <OptionArguments conflict={conflict} option={option} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Two taps: an option, then the button, which stays in reach at the foot of a phone's screen. */
function Ballot({ conflict }: Props) {
  const own = conflict.voters.find(({ id }) => id === conflict.viewerId)?.ballot;
  const [pickedId, setPickedId] = useState<string>();
  const [reason, setReason] = useState(own?.reason ?? '');
  const command = useCommand(vote);
  const picked = conflict.options.find(
    ({ id, ruledOutBy }) => id === (pickedId ?? own?.optionId) && !ruledOutBy.length,
  );

  function cast(optionId: string | null) {
    const onSuccess = () => {
      setPickedId(undefined);
      toast.success(optionId ? 'Your vote is in.' : 'You abstained.');
    };
    command.mutate({ id: conflict.id, optionId, reason: reason.trim() || undefined }, { onSuccess });
  }

  return (
    <BareForm onSubmit={() => picked && cast(picked.id)}>
      <RadioCards
        hideLabel
        label="Options"
        value={picked?.id}
        onChange={setPickedId}
        options={conflict.options.map((option) => ({
          value: option.id,
          label: <OptionTitle conflict={conflict} option={option} />,
          description: <OptionArguments conflict={conflict} option={option} />,
          disabled: option.ruledOutBy.length > 0,
        }))}
      />
      <Field label="Why (optional)">
        <Input value={reason} maxLength={2000} onChange={(event) => setReason(event.target.value)} />
      </Field>
      <FormError error={command.error} />
      <div className="bottom-0 -my-2 flex items-center gap-2 bg-surface py-2 max-sm:sticky">
        <Button
          type="submit"
          variant="primary"
          className="max-sm:h-11 max-sm:flex-1"
          disabled={!picked}
          pending={command.isPending}
        >
          {own ? 'Change my vote' : `Vote${picked ? ` for ${excerpt(picked.label, 20)}` : ''}`}
        </Button>
        <Button
          variant="ghost"
          className="max-sm:h-11"
          disabled={own?.optionId === null}
          onClick={() => cast(null)}
        >
          {own?.optionId === null ? 'You abstained' : 'Abstain'}
        </Button>
      </div>
    </BareForm>
  );
}
