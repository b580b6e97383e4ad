'use client';

import { useState } from 'react';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { decideConflict } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { plural } from '@/lib/core/text';
import { namesOf } from './wording';

export const CHOICE_READERS = { optionId: read.optionalText, text: read.text };

export const choiceForm = contractForm(decideConflict, CHOICE_READERS);

const OTHER = 'other';

const awaitingOthers = (holders: { name: string }[]) =>
  holders.length > 0 && { disabled: true, description: `Not cleared by ${namesOf(holders)}` };

/** One of the allowed options, or something else in words. `choiceOf` reads it from the form. */
export function ChoiceFields({ conflict, label }: { conflict: ConflictDetail; label: string }) {
  const [choice, setChoice] = useState<string>();
  const options = conflict.options
    .filter(({ ruledOutBy }) => ruledOutBy.length === 0)
    .map((option) => ({
      value: option.id,
      label: option.label,
      description: option.votes ? plural(option.votes, 'vote') : undefined,
      ...awaitingOthers(option.awaits.filter(({ id }) => id !== conflict.viewerId)),
    }));
  return (
    <>
      <RadioCards
        name="optionId"
        label={label}
        options={[...options, { value: OTHER, label: 'Something else' }]}
        value={choice}
        onChange={setChoice}
      />
      {choice === OTHER && (
        <choiceForm.Field name="text" label="In your words">
          <Textarea required />
        </choiceForm.Field>
      )}
    </>
  );
}

export function choiceOf({ optionId, text }: ValuesOf<typeof choiceForm>) {
  return optionId === OTHER ? { text } : { optionId };
}
