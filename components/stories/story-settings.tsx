'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Field } from '@/components/ui/field';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { QueryPanel } from '@/components/ui/query-panel';
import { Select } from '@/components/ui/select';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useActiveMembers, useRead, useViewer } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import { storySettings } from '@/lib/contracts/stories/settings';
import { STANDING_TOPICS } from '@/lib/core/clarity/types';
import { hasRole } from '@/lib/core/people';
import { ConventionSettings } from './convention-settings';
import { PlaybookSettings } from './playbook-settings';

const form = contractForm(storySettings.update, { standingAnswers: read.each(read.optionalText) });

type Settings = OutputOf<typeof storySettings.get>;

const EXAMPLES: Record<string, string> = {
  stack: 'TypeScript, React and PostgreSQL, with no new service',
  browsers: 'The last two versions of Chrome, Firefox and Safari, from 375 px',
  performance: '95% of requests answer within 300 ms',
  security: 'Every request is checked on the server; no personal data in logs',
  retention: 'Deleted data is purged after 30 days',
  tests: 'Unit tests for each rule, and one browser test of the main path',
};

export function StorySettings() {
  const query = useRead(storySettings.get, {});
  return (
    <QueryPanel query={query}>
      {(settings) => (
        <>
          {/* Saving a playbook must not clear what is being typed here. */}
          <AnswersAndReader
            key={JSON.stringify([settings.values.standingAnswers, settings.values.secondReaderId])}
            {...settings}
          />
          <ConventionSettings />
          <PlaybookSettings {...settings} />
        </>
      )}
    </QueryPanel>
  );
}

function AnswersAndReader({ values, version }: Settings) {
  const update = useCommand(storySettings.update);
  const isOwner = useViewer().can('owner');
  const [readerId, setReaderId] = useState(values.secondReaderId ?? '');
  const readers = useActiveMembers().filter(({ role }) => hasRole(role, 'reviewer'));
  const answers: Record<string, string | undefined> = values.standingAnswers;

  function save(edited: ValuesOf<typeof form>) {
    const standingAnswers = Object.fromEntries(
      Object.entries(edited.standingAnswers).filter(([, text]) => text),
    );
    return update.mutateAsync(
      { version, values: { ...values, standingAnswers, secondReaderId: readerId || null } },
      { onSuccess: () => toast.success('Saved') },
    );
  }

  return (
    <Form form={form} onSubmit={save}>
      <fieldset disabled={!isOwner} className="flex min-w-0 flex-col gap-6">
        <Section
          title="Standing answers"
          description="Each takes the place of the convention of the same name, in stories that start from now on."
        >
          {Object.entries(STANDING_TOPICS).map(([topic, label]) => (
            <form.Field key={topic} name={`standingAnswers.${topic}`} label={label}>
              <Input
                maxLength={1000}
                defaultValue={answers[topic]}
                placeholder={`For example: ${EXAMPLES[topic]}`}
              />
            </form.Field>
          ))}
        </Section>
        <Field
          label="Second reader"
          hint="Checks the criteria, edge cases, errors and rules before a story is handed off."
        >
          <Select
            options={[
              { value: '', label: 'Nobody' },
              ...readers.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={readerId}
            onValueChange={setReaderId}
          />
        </Field>
      </fieldset>
      <FormError />
      {isOwner && (
        <FormActions>
          <Button type="submit" variant="primary" pending={update.isPending}>
            Save
          </Button>
        </FormActions>
      )}
    </Form>
  );
}
