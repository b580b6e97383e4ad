'use client';

import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Definition, Definitions } from '@/components/ui/definitions';
import { FormDialog } from '@/components/ui/form-dialog';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { correctStoryReading } from '@/lib/contracts/stories/stories';
import { STORY_TYPES, TRAIT_IDS } from '@/lib/core/clarity/types';
import { TRAITS } from '@/lib/core/clarity/vocabulary/traits';
import { capitalize } from '@/lib/core/text';
import { TYPE_LABELS, TYPE_OPTIONS } from './labels';

const form = contractForm(correctStoryReading, {
  type: read.choice(STORY_TYPES),
  traits: read.each(read.checkbox),
});

export function ReadingPanel({ story }: { story: StoryView }) {
  const { type, traits, complexity, expectedMinutes, may, status } = story;
  return (
    <Card title="Reading" actions={may.edit && status !== 'split' && <CorrectReading story={story} />}>
      <Definitions>
        <Definition term="Type">{TYPE_LABELS[type]}</Definition>
        <Definition term="Complexity">
          {capitalize(complexity.level)} ({complexity.score})
        </Definition>
        <Definition term="Usually takes">{expectedMinutes.join(' to ')} minutes</Definition>
        <Definition term="Traits">{traits.map((id) => TRAITS[id].label).join(', ') || 'None'}</Definition>
      </Definitions>
    </Card>
  );
}

function CorrectReading({ story }: { story: StoryView }) {
  const correct = useCommand(correctStoryReading);

  // Only what was changed is pinned, so that answers can still bring up the other traits.
  function submit({ type, traits }: ValuesOf<typeof form>) {
    const changed = TRAIT_IDS.filter((id) => traits[id] !== story.traits.includes(id));
    return correct.mutateAsync({
      id: story.id,
      type: type === story.type ? undefined : type,
      traits: Object.fromEntries(changed.map((id) => [id, traits[id]])),
    });
  }

  return (
    <FormDialog
      title="Correct the reading"
      description="The type shapes the questions, and each trait brings its own edge cases."
      trigger={
        <Button size="sm" variant="ghost" aria-label="Correct the reading">
          Correct
        </Button>
      }
      submitLabel="Save"
      form={form}
      onSubmit={submit}
    >
      <form.Field name="type" label="Type">
        <Select options={TYPE_OPTIONS} defaultValue={story.type} />
      </form.Field>
      <fieldset className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        <legend className="mb-1.5 font-medium">Traits</legend>
        {TRAIT_IDS.map((id) => (
          <form.Checkbox
            key={id}
            name={`traits.${id}`}
            label={TRAITS[id].label}
            defaultChecked={story.traits.includes(id)}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}
