'use client';

import { Scale } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { useTeamPath } from '@/components/ui/link';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import { openConflict } from '@/lib/contracts/conflicts/conflicts';
import type { Topic } from '@/lib/core/conflicts/conflict';
import { TOPIC_LABELS } from '@/lib/core/conflicts/labels';
import { conflictPath } from '@/lib/core/pages';
import { optionsOf } from './wording';

const form = contractForm(openConflict, {
  question: read.text,
  sides: read.lines,
  kind: read.choice(['priority']),
});

export function OpenConflictDialog({ storyId }: { storyId: string }) {
  const open = useCommand(openConflict);
  const [topic, setTopic] = useState<Topic>('scope');
  const router = useRouter();
  const teamPath = useTeamPath();

  async function save(values: ValuesOf<typeof form>) {
    const { id } = await open.mutateAsync({ storyId, topic, ...values });
    router.push(teamPath(conflictPath(id)));
  }

  return (
    <FormDialog
      trigger={
        <Button size="sm" className="self-start">
          <Scale /> Open a conflict
        </Button>
      }
      title="Open a conflict"
      description="You and the stakeholders vote on it. The story is blocked until it is decided."
      submitLabel="Open it"
      form={form}
      onSubmit={save}
    >
      <form.Field name="question" label="What has to be decided?">
        <Input required />
      </form.Field>
      <form.Field name="sides" label="The sides" hint="At least two, one a line.">
        <Textarea required />
      </form.Field>
      <Field
        label="It is about"
        hint="Architecture and feasibility escalate to the architect, the rest to the product owner."
      >
        <Select options={optionsOf(TOPIC_LABELS)} value={topic} onValueChange={setTopic} />
      </Field>
      <form.Checkbox
        name="kind"
        value="priority"
        label="It is about what comes first"
        hint="Each side that loses becomes a story for later."
      />
    </FormDialog>
  );
}
