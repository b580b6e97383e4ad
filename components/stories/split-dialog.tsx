'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog, type FormDialogProps } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { splitStory } from '@/lib/contracts/stories/decisions';
import type { StoryView } from '@/lib/contracts/stories/fields';

const form = contractForm(splitStory, { parts: read.list });

const FEWEST_PARTS = 2;
const MOST_PARTS = 10;

type SplitDialogProps = { story: StoryView } & Pick<FormDialogProps, 'trigger' | 'open' | 'onOpenChange'>;

export function SplitDialog({ story: { id, proposedParts }, ...dialog }: SplitDialogProps) {
  const [added, setAdded] = useState(0);
  const split = useCommand(splitStory);
  const count = Math.max(proposedParts.length, FEWEST_PARTS) + added;

  async function submit(texts: string[]) {
    const parts = texts.filter((text) => text.trim());
    if (parts.length < FEWEST_PARTS) throw new Error('A split needs at least two parts.');
    await split.mutateAsync({ id, parts });
  }

  return (
    <FormDialog
      {...dialog}
      wide
      title="Split the story"
      description="Each part becomes a story of its own, with the questions and answers that concern it. A sentence that you leave out joins the nearest part."
      submitLabel="Split"
      form={form}
      onSubmit={({ parts }) => submit(parts)}
    >
      {Array.from({ length: count }, (_, index) => (
        <form.Field key={index} name={`parts.${index}`} label={`Part ${index + 1}`}>
          <Textarea rows={3} defaultValue={proposedParts[index]} />
        </form.Field>
      ))}
      {count < MOST_PARTS && (
        <Button size="sm" variant="ghost" className="self-start" onClick={() => setAdded(added + 1)}>
          <Plus /> Add a part
        </Button>
      )}
    </FormDialog>
  );
}
