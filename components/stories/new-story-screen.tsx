'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { z } from 'zod';
import { StakeholderPicker } from '@/components/conflicts/stakeholder-picker';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Definition, Definitions } from '@/components/ui/definitions';
import { Field } from '@/components/ui/field';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Textarea } from '@/components/ui/input';
import { useTeamPath } from '@/components/ui/link';
import { NeedsRole } from '@/components/ui/needs-role';
import { Page, PageHeader, WithAside } from '@/components/ui/page';
import { useDebounced } from '@/components/ui/use-debounced';
import { useCommand } from '@/lib/client/commands';
import { useDraft } from '@/lib/client/drafts';
import { useRead, useViewer } from '@/lib/client/reads';
import type { NewStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import type { OutputOf } from '@/lib/contracts/contract';
import { createStory, previewStory } from '@/lib/contracts/stories/stories';
import { TRAITS } from '@/lib/core/clarity/vocabulary/traits';
import { issueAddressIn } from '@/lib/core/forge/addresses';
import { storyPath } from '@/lib/core/pages';
import { capitalize } from '@/lib/core/text';
import { SURFACE_NAMES, TYPE_LABELS } from './labels';
import { MarkedRequest } from './request-card';
import { ScorePanel } from './score-panel';

export function NewStoryScreen() {
  return (
    <Page>
      <PageHeader breadcrumb={[{ label: 'Stories', href: '/stories' }]} title="New story" />
      <NeedsRole least="contributor" to="write a story">
        <NewStoryForm />
      </NeedsRole>
    </Page>
  );
}

function NewStoryForm() {
  const { draft: text, setDraft: setText, forget } = useDraft('new-story', z.string(), '');
  const [stakeholders, setStakeholders] = useState<NewStakeholder[]>([]);
  const router = useRouter();
  const teamPath = useTeamPath();
  const create = useCommand(createStory);
  const { limits } = useViewer();
  const read = useDebounced(text, 150).slice(0, limits.textLength);
  const { data: preview, error } = useRead(previewStory, { text: read }, { keepPrevious: true });

  const save = (start: boolean) =>
    create.mutate(
      { text, start, stakeholders },
      {
        onSuccess({ id }) {
          forget();
          router.push(teamPath(storyPath(id)));
        },
      },
    );
  const isIssue = issueAddressIn(read) !== null;
  const isBusy = create.isPending || create.isSuccess;
  const score = error ? (
    <FormError error={`It could not be scored. ${error.message}`} />
  ) : (
    preview && <ScorePanel story={preview} />
  );

  return (
    <WithAside
      aside={isIssue ? <Callout>The issue is fetched when you save, and scored then.</Callout> : score}
    >
      <Form onSubmit={() => save(true)}>
        <Field
          label="Request"
          hint="One line is enough. A ticket, a bug report or a whole spec is asked only what it leaves out. For a connected repository, an issue’s URL will do."
        >
          <Textarea
            autoFocus
            rows={7}
            value={text}
            placeholder="Let a member delete their profile picture"
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <StakeholderPicker value={stakeholders} onChange={setStakeholders} />
        <FormError error={create.error} />
        <FormActions>
          <Button disabled={isBusy} onClick={() => save(false)}>
            Save to the backlog
          </Button>
          <Button type="submit" variant="primary" pending={isBusy}>
            Start the questions
          </Button>
        </FormActions>
      </Form>
      {preview?.text.trim() && !isIssue && <FirstReading reading={preview} />}
    </WithAside>
  );
}

function FirstReading({ reading }: { reading: OutputOf<typeof previewStory> }) {
  if (reading.note) return <Callout>{reading.note}</Callout>;
  const { actor, action, object, goal } = reading.parts;
  return (
    <Card title="First reading">
      <Definitions>
        <Definition term="Type">{TYPE_LABELS[reading.type]}</Definition>
        <Definition term="Surface">{reading.surface && SURFACE_NAMES[reading.surface]}</Definition>
        <Definition term="Actor">{actor}</Definition>
        <Definition term="Action">{action}</Definition>
        <Definition term="Object">{object}</Definition>
        <Definition term="Goal">{goal}</Definition>
        <Definition term="Traits">{reading.traits.map((id) => TRAITS[id].label).join(', ')}</Definition>
        <Definition term="Size">
          {capitalize(reading.complexity.level)}: {reading.expectedMinutes.join(' to ')} minutes of questions
        </Definition>
      </Definitions>
      {reading.vagueTerms.length > 0 && <MarkedRequest text={reading.text} vagueTerms={reading.vagueTerms} />}
    </Card>
  );
}
