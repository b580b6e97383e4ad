'use client';

import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { Disclosure } from '@/components/ui/disclosure';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Markdown } from '@/components/ui/markdown';
import { useCommand } from '@/lib/client/commands';
import { overrideSection, type DocumentView } from '@/lib/contracts/stories/document';
import { OVERLAY_FLAGS } from '@/lib/core/overlay/flags';
import { DiffView } from './diff-view';

const form = contractForm(overrideSection, { body: read.text });

interface SectionProps {
  storyId: string;
  section: DocumentView['sections'][number];
}

export function DocumentSection({ storyId, section, editable }: SectionProps & { editable: boolean }) {
  const { heading, body, overridden } = section;
  return (
    <Section
      className="gap-2"
      title={
        <>
          {heading}{' '}
          {overridden && <Badge tone={overridden.flag ? 'warning' : 'neutral'}>Edited by hand</Badge>}
        </>
      }
      actions={editable && <SectionActions storyId={storyId} section={section} />}
    >
      {overridden?.flag && (
        <Callout tone="warning" title="Check this hand edit">
          It is flagged: {OVERLAY_FLAGS[overridden.flag]}.
        </Callout>
      )}
      <Markdown>{body}</Markdown>
      {overridden && (
        <Disclosure className="text-xs" summary="What it overrides" defaultOpen={overridden.flag !== null}>
          <DiffView diff={overridden.diff} />
        </Disclosure>
      )}
    </Section>
  );
}

function SectionActions({ storyId: id, section: { heading, body, overridden } }: SectionProps) {
  const override = useCommand(overrideSection);
  const [previousBody, setPreviousBody] = useState(body);
  return (
    <>
      {overridden && (
        <FormDialog
          danger
          title={`Drop the hand edit of “${heading}”?`}
          description="The generated section takes its place."
          trigger={
            <Button size="sm" variant="ghost">
              Drop the edit
            </Button>
          }
          submitLabel="Drop"
          onSubmit={() => override.mutateAsync({ id, heading, body: null, previousBody: body })}
        />
      )}
      <FormDialog
        wide
        title={`Edit “${heading}” by hand`}
        description="Your text replaces this section and survives later answers. It changes neither the score nor the tasks, but a ready story needs a new yes."
        trigger={
          <Button size="icon" variant="ghost" aria-label={`Edit ${heading} by hand`}>
            <Pencil />
          </Button>
        }
        onOpenChange={() => setPreviousBody(body)}
        submitLabel="Save"
        form={form}
        onSubmit={(values) => override.mutateAsync({ id, heading, ...values, previousBody })}
      >
        <form.Field name="body" label="Markdown">
          <Textarea rows={10} className="font-mono sm:text-xs" defaultValue={body} />
        </form.Field>
      </FormDialog>
    </>
  );
}
