'use client';

import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Definition, Definitions } from '@/components/ui/definitions';
import { FormDialog } from '@/components/ui/form-dialog';
import { useCommand } from '@/lib/client/commands';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { correctStoryReading } from '@/lib/contracts/stories/stories';
import { TRAIT_IDS } from '@/lib/core/clarity/types';
import { TRAITS } from '@/lib/core/clarity/vocabulary/traits';
import { capitalize } from '@/lib/core/text';
import { SURFACE_NAMES, TYPE_LABELS } from './labels';

const form = contractForm(correctStoryReading, {
  traits: read.each(read.checkbox),
});

export function ReadingPanel({ story, onCorrect }: { story: StoryView; onCorrect: () => void }) {
  const { type, surface, playbooks, traits, complexity, expectedMinutes, may, status } = story;
  return (
    <Card
      title="Reading"
      actions={
        may.edit &&
        status !== 'split' && (
          <>
            <CorrectTraits story={story} />
            <Button size="sm" variant="ghost" aria-label="Correct the reading" onClick={onCorrect}>
              Correct
            </Button>
          </>
        )
      }
    >
      <Definitions>
        <Definition term="Type">{TYPE_LABELS[type]}</Definition>
        <Definition term="Surface">{surface ? SURFACE_NAMES[surface] : 'Not known'}</Definition>
        <Definition term="Playbooks">
          {playbooks.flatMap(({ name, chosen }) => (chosen ? name : [])).join(', ') || 'None'}
        </Definition>
        <Definition term="Complexity">
          {capitalize(complexity.level)} ({complexity.score})
        </Definition>
        <Definition term="Usually takes">{expectedMinutes.join(' to ')} minutes</Definition>
        <Definition term="Traits">{traits.map((id) => TRAITS[id].label).join(', ') || 'None'}</Definition>
      </Definitions>
    </Card>
  );
}

function CorrectTraits({ story }: { story: StoryView }) {
  const correct = useCommand(correctStoryReading);

  // Only what was changed is pinned, so that answers can still bring up the other traits.
  function submit({ traits }: ValuesOf<typeof form>) {
    const changed = TRAIT_IDS.filter((id) => traits[id] !== story.traits.includes(id));
    return correct.mutateAsync({
      id: story.id,
      traits: Object.fromEntries(changed.map((id) => [id, traits[id]])),
    });
  }

  return (
    <FormDialog
      title="Correct the traits"
      description="Each trait brings its own edge cases."
      trigger={
        <Button size="sm" variant="ghost" aria-label="Correct the traits">
          Traits
        </Button>
      }
      submitLabel="Save"
      form={form}
      onSubmit={submit}
    >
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
