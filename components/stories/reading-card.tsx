'use client';

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Segmented } from '@/components/ui/segmented';
import { Select } from '@/components/ui/select';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import type { InputOf } from '@/lib/contracts/contract';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { correctStoryReading } from '@/lib/contracts/stories/stories';
import { SURFACE_OPTIONS, TYPE_OPTIONS } from './labels';

type Changes = Omit<InputOf<typeof correctStoryReading>, 'id'>;

/** What was understood, each part correctable in a click. `onDone` follows once someone says that it is right. */
export function ReadingCard({
  story,
  onChange,
  onDone,
}: {
  story: StoryView;
  onChange: () => void;
  onDone: () => void;
}) {
  const { id, type, surface, playbooks, readingState, may } = story;
  const command = useCommand(correctStoryReading);
  const chosen = playbooks.filter((playbook) => playbook.chosen);
  const chosenIds = chosen.map((playbook) => playbook.id);
  const others = playbooks
    .filter((playbook) => !playbook.chosen)
    .map((playbook) => ({ value: playbook.id, label: playbook.name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));

  function correct(changes: Changes) {
    onChange();
    command.mutate({ id, ...changes }, { onError: toastError });
  }

  return (
    <Card
      id="reading"
      title="How it was read"
      description="The questions follow from this. A correction keeps every answer."
    >
      {readingState === 'doubted' && (
        <Callout tone="warning" role="status">
          Two questions in a row did not apply, so the request may have been misread.
        </Callout>
      )}
      <fieldset disabled={!may.edit} className="flex min-w-0 flex-col gap-3">
        <Row label="Type">
          <Segmented
            label="Type"
            options={TYPE_OPTIONS}
            value={type}
            onChange={(next) => correct({ type: next })}
          />
        </Row>
        <Row label="Surface">
          <Segmented
            label="Surface"
            options={SURFACE_OPTIONS}
            value={surface}
            onChange={(next) => correct({ surface: next })}
          />
          {!surface && <span className="text-warning">The request does not say. Choose one.</span>}
        </Row>
        <Row label="Playbooks">
          {chosen.map((playbook) => (
            <Button
              key={playbook.id}
              size="sm"
              aria-label={`Remove the playbook ${playbook.name}`}
              onClick={() => correct({ playbooks: chosenIds.filter((each) => each !== playbook.id) })}
            >
              {playbook.name} <X />
            </Button>
          ))}
          {chosen.length === 0 && <span className="text-muted">None</span>}
          <Select
            aria-label="Add a playbook"
            options={[{ value: '', label: 'Add one…' }, ...others]}
            value=""
            onValueChange={(added) => correct({ playbooks: [...chosenIds, added] })}
          />
        </Row>
      </fieldset>
      {may.edit && (
        <Button
          className="self-start"
          pending={command.isPending}
          onClick={() => command.mutate({ id }, { onSuccess: onDone, onError: toastError })}
        >
          That is right
        </Button>
      )}
    </Card>
  );
}

function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-1 sm:flex-row sm:gap-3">
      <span className="shrink-0 text-muted sm:w-20 sm:pt-1.5">{label}</span>
      <div className="flex min-w-0 flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}
