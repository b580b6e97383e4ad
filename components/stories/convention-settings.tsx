'use client';

import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Field } from '@/components/ui/field';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Textarea } from '@/components/ui/input';
import { QueryPanel } from '@/components/ui/query-panel';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { listConventions, setConventions, type ConventionView } from '@/lib/contracts/stories/conventions';
import { utcDay } from '@/lib/core/time';

export function ConventionSettings() {
  const query = useRead(listConventions, {});
  return (
    <Section
      id="conventions"
      title="Conventions"
      description="What holds for every story of a kind. Each is confirmed once, here or in the first story that needs it, and a story can override it. Stories that already rely on one keep its wording."
    >
      <QueryPanel query={query}>
        {({ items }) =>
          [...new Set(items.map(({ group }) => group))].map((group) => (
            <Group key={group} name={group} conventions={items.filter((each) => each.group === group)} />
          ))
        }
      </QueryPanel>
    </Section>
  );
}

function Group({ name, conventions }: { name: string; conventions: ConventionView[] }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const save = useCommand(setConventions);
  const mayChange = useViewer().can('maintainer');
  const confirmed = conventions.filter(({ confirmedBy }) => confirmedBy).length;
  const changes = conventions
    .filter(({ id, text, confirmedBy }) => !confirmedBy || (typed[id] ?? text) !== text)
    .map(({ id, text }) => ({ id, text: (typed[id] ?? text).trim() || null }));

  async function submit() {
    await save.mutateAsync({ conventions: changes });
    setTyped({});
    toast.success('Saved');
  }

  return (
    <Disclosure
      summary={
        <>
          <span className="mr-1 font-medium text-fg">{name}</span>
          <Badge tone={confirmed === conventions.length ? 'success' : 'neutral'}>
            {confirmed} of {conventions.length} confirmed
          </Badge>
        </>
      }
    >
      <Form aria-label={name} className="pb-3 pl-4.5" onSubmit={submit}>
        {conventions.map(({ id, label, text, confirmedBy, confirmedAt }) => (
          <Field
            key={id}
            label={label}
            hint={
              confirmedAt ? `Confirmed by ${confirmedBy} on ${utcDay(confirmedAt)}.` : 'Not confirmed yet.'
            }
          >
            <Textarea
              rows={2}
              maxLength={1000}
              readOnly={!mayChange}
              value={typed[id] ?? text}
              onChange={(event) => setTyped({ ...typed, [id]: event.target.value })}
            />
          </Field>
        ))}
        <FormError />
        {mayChange && (
          <FormActions>
            <span className="mr-auto text-xs text-muted">Clear one to withdraw it.</span>
            <Button type="submit" pending={save.isPending} disabled={changes.length === 0}>
              Confirm these
            </Button>
          </FormActions>
        )}
      </Form>
    </Disclosure>
  );
}
