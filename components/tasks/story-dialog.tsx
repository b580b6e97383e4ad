import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { useTeamPath } from '@/components/ui/link';
import { RadioCards } from '@/components/ui/radio-cards';
import { useCommand } from '@/lib/client/commands';
import { createStory } from '@/lib/contracts/stories/stories';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { linkTaskStory } from '@/lib/contracts/tasks/progress';
import { storyPath } from '@/lib/core/pages';

const form = contractForm(linkTaskStory, { storyId: read.text });

const WAYS = [
  { value: 'new', label: 'Clarify it as a new story', description: 'The description becomes the request.' },
  { value: 'existing', label: 'Link a story that exists' },
] as const;

export function StoryDialog({ task, close }: { task: TaskView; close: () => void }) {
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('new');
  const create = useCommand(createStory);
  const link = useCommand(linkTaskStory);
  const router = useRouter();
  const teamPath = useTeamPath();

  async function submit(typedId: string) {
    if (way === 'existing') return link.mutateAsync({ id: task.id, storyId: typedId.trim() });
    // A second try, after the link failed, must not make a second story.
    const story = create.data ?? (await create.mutateAsync({ text: task.text }));
    await link.mutateAsync({ id: task.id, storyId: story.id });
    router.push(teamPath(storyPath(story.id)));
  }

  return (
    <FormDialog
      open
      onOpenChange={close}
      title="Give the task a story"
      description="The task then waits until its story is ready."
      submitLabel={way === 'new' ? 'Start the story' : 'Link'}
      form={form}
      onSubmit={({ storyId }) => submit(storyId)}
    >
      <RadioCards label="Story" hideLabel options={WAYS} value={way} onChange={setWay} />
      {way === 'existing' && (
        <form.Field name="storyId" label="Story id">
          <Input placeholder="S-17" required />
        </form.Field>
      )}
    </FormDialog>
  );
}
