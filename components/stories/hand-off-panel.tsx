'use client';

import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { StoryPlan } from '@/components/approvals/story-plan';
import { TaskStatusBadge } from '@/components/tasks/status-badge';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code';
import { Disclosure } from '@/components/ui/disclosure';
import { FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { List, ListRow } from '@/components/ui/list';
import { QueryPanel } from '@/components/ui/query-panel';
import { ShortId } from '@/components/ui/short-id';
import { TierBadge } from '@/components/ui/tier-badge';
import { useCommand } from '@/lib/client/commands';
import { useRead } from '@/lib/client/reads';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { handOffStory, previewHandOff, rateStory } from '@/lib/contracts/stories/hand-off';
import { taskPath } from '@/lib/core/pages';
import { capitalize, listOf, plural } from '@/lib/core/text';

export function HandOffPanel({ story }: { story: StoryView }) {
  const { id, status, may, revision, handedOffRevision, tasks, waits } = story;
  const handOff = useCommand(handOffStory);
  const isDue =
    status === 'ready' && handedOffRevision !== revision && !waits.some(({ topic }) => topic === 'reading');
  const dialog = (
    <FormDialog
      wide
      title="Hand off to tasks"
      description="Each task gets a tier and a spec packet. Its implementer adds the file scope."
      trigger={<Button variant="primary">Hand off</Button>}
      submitLabel="Create the tasks"
      onSubmit={() => handOff.mutateAsync({ id })}
    >
      <TaskPreview id={id} />
    </FormDialog>
  );
  return (
    <>
      {isDue && (
        <Callout tone="success" title="Ready to build" actions={may.edit && dialog}>
          {handedOffRevision ? 'Hand off what this revision changes.' : 'Hand it off to create its tasks.'}
        </Callout>
      )}
      <Satisfaction story={story} />
      {tasks.length > 0 && <StoryTasks story={story} />}
    </>
  );
}

function TaskPreview({ id }: { id: string }) {
  const query = useRead(previewHandOff, { id });
  return (
    <QueryPanel
      query={query}
      isEmpty={({ tasks }) => tasks.length === 0}
      empty={<p>No requirement has changed, so no task is needed.</p>}
    >
      {({ tasks, amendedTaskIds }) => (
        <>
          {amendedTaskIds.length > 0 && (
            <Callout>
              Work on {listOf(amendedTaskIds)} has started. The changes go into the packet, and the assignee
              is told.
            </Callout>
          )}
          <List label="Tasks to create">
            {tasks.map(({ text, tier, specialty, packet, supersedes }) => (
              <ListRow
                key={text}
                title={text.split('\n')[0]}
                description={
                  <span className="line-clamp-4 whitespace-pre-wrap">
                    {text.split('\n').slice(2).join('\n')}
                  </span>
                }
                trailing={
                  <>
                    {supersedes && <Badge tone="warning">Replaces {supersedes}</Badge>}
                    <Badge>{capitalize(specialty)}</Badge>
                    <TierBadge tier={tier} />
                  </>
                }
              >
                <Disclosure className="text-xs" summary="Spec packet">
                  <CodeBlock>{packet}</CodeBlock>
                </Disclosure>
              </ListRow>
            ))}
          </List>
        </>
      )}
    </QueryPanel>
  );
}

function StoryTasks({ story: { id, tasks, lateQuestionCount, reworked } }: { story: StoryView }) {
  const sinceHandOff = `${plural(lateQuestionCount, 'question')} since hand-off${reworked ? '; revised since' : ''}.`;
  return (
    <Section title="Tasks" description={(lateQuestionCount > 0 || reworked) && sinceHandOff}>
      <List label="Tasks of this story">
        {tasks.map(({ id, text, tier, status, specialty }) => (
          <ListRow
            key={id}
            href={taskPath(id)}
            leading={<ShortId id={id} />}
            title={text.split('\n')[0]}
            trailing={
              <>
                {specialty && capitalize(specialty)}
                <TaskStatusBadge status={status} />
                <TierBadge tier={tier} />
              </>
            }
          />
        ))}
      </List>
      <StoryPlan storyId={id} />
    </Section>
  );
}

function Satisfaction({ story: { id, built, satisfied, may, requester } }: { story: StoryView }) {
  const rate = useCommand(rateStory);
  if (!built) return null;
  if (satisfied !== null) {
    return (
      <Callout tone={satisfied ? 'success' : 'warning'}>
        {requester.name} is {satisfied ? 'satisfied' : 'not satisfied'} with what was built.
      </Callout>
    );
  }
  const actions = (
    <>
      <Button disabled={rate.isPending} onClick={() => rate.mutate({ id, satisfied: true })}>
        <ThumbsUp /> Satisfied
      </Button>
      <Button disabled={rate.isPending} onClick={() => rate.mutate({ id, satisfied: false })}>
        <ThumbsDown /> Not satisfied
      </Button>
    </>
  );
  return (
    <>
      <Callout tone="accent" title="Every task is done" actions={may.confirm && actions}>
        Is it what {may.confirm ? 'you' : requester.name} asked for?
      </Callout>
      <FormError error={rate.error} />
    </>
  );
}
