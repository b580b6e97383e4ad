'use client';

import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Form, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { QueryPanel } from '@/components/ui/query-panel';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { conflictSettings } from '@/lib/contracts/conflicts/conflicts';
import { ESCALATE_AFTER_HOURS } from '@/lib/core/conflicts/deadlines';

const form = contractForm(conflictSettings.update, { voteHours: read.number, skipWeekends: read.checkbox });

export function ConflictSettings() {
  const query = useRead(conflictSettings.get, {});
  const update = useCommand(conflictSettings.update);
  const mayEdit = useViewer().can('owner');

  function save(values: ValuesOf<typeof form>, version: number) {
    return update.mutateAsync({ values, version }, { onSuccess: () => toast.success('Saved.') });
  }

  return (
    <Section title="Votes" description="For conflicts that open from now on.">
      <QueryPanel query={query}>
        {({ values, version }) => (
          <Form key={version} form={form} onSubmit={(edited) => save(edited, version)}>
            <form.Field
              name="voteHours"
              label="Hours that a vote stays open"
              hint={`A conflict escalates after ${ESCALATE_AFTER_HOURS} hours in any case.`}
            >
              <Input
                className="max-w-24"
                type="number"
                min={1}
                max={ESCALATE_AFTER_HOURS}
                required
                disabled={!mayEdit}
                defaultValue={values.voteHours}
              />
            </form.Field>
            <form.Switch
              name="skipWeekends"
              label="Skip weekends"
              hint="Saturdays and Sundays, in the team's time zone, count toward no deadline."
              disabled={!mayEdit}
              defaultChecked={values.skipWeekends}
            />
            <FormError />
            {mayEdit && (
              <Button type="submit" variant="primary" className="self-start" pending={update.isPending}>
                Save
              </Button>
            )}
          </Form>
        )}
      </QueryPanel>
    </Section>
  );
}
