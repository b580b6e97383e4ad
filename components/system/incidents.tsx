import { ShieldCheck } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { Definition, Definitions } from '@/components/ui/definitions';
import { Disclosure } from '@/components/ui/disclosure';
import { EmptyState } from '@/components/ui/empty-state';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { Timeline, TimelineItem } from '@/components/ui/timeline';
import { useCommand } from '@/lib/client/commands';
import { useList } from '@/lib/client/reads';
import { listIncidents, writeUpIncident, type Incident } from '@/lib/contracts/system/status';
import { ALERTS } from '@/lib/core/running/alerts';
import { capitalize } from '@/lib/core/text';

const form = contractForm(writeUpIncident, {
  cause: read.text,
  prevention: read.text,
  lessons: read.text,
  note: read.optionalText,
});

const FINDINGS = ['cause', 'prevention', 'lessons'] as const;

function WriteUp({ incident }: { incident: Incident }) {
  const writeUp = useCommand(writeUpIncident);
  return (
    <FormDialog
      title={`Write up ${incident.id}`}
      trigger={<Button size="sm">Write up</Button>}
      submitLabel="Save"
      form={form}
      onSubmit={(values) => writeUp.mutateAsync({ id: incident.id, version: incident.version, ...values })}
    >
      {FINDINGS.map((name) => (
        <form.Field key={name} name={name} label={capitalize(name)}>
          <Textarea defaultValue={incident[name]} />
        </form.Field>
      ))}
      <form.Field name="note" label="Note for the timeline" hint="What you did, if anything.">
        <Input />
      </form.Field>
    </FormDialog>
  );
}

function IncidentCard({ incident }: { incident: Incident }) {
  const { id, alert, timeline } = incident;
  return (
    <Card
      title={`${id}: ${ALERTS[alert.kind].title}`}
      actions={
        <>
          {alert.clearedAt ? <Badge tone="success">Cleared</Badge> : <Badge tone="danger">Active</Badge>}
          <WriteUp incident={incident} />
        </>
      }
    >
      <Timeline label={`Timeline of ${id}`}>
        {timeline.map(({ at, by, text }, index) => (
          <TimelineItem key={index} at={at} title={`${by}: ${text}`} />
        ))}
      </Timeline>
      <Definitions>
        {FINDINGS.map((name) => (
          <Definition key={name} term={capitalize(name)}>
            {incident[name]}
          </Definition>
        ))}
      </Definitions>
      {alert.samples && (
        <Disclosure summary="Error samples">
          <CodeBlock>{alert.samples.join('\n\n')}</CodeBlock>
        </Disclosure>
      )}
    </Card>
  );
}

export function Incidents() {
  const query = useList(listIncidents, {});
  return (
    <div className="space-y-4">
      <QueryPanel
        query={query}
        empty={
          <EmptyState
            icon={ShieldCheck}
            title="No incidents"
            description="A critical or high alert opens one."
          />
        }
      >
        {(incidents) => incidents.map((incident) => <IncidentCard key={incident.id} incident={incident} />)}
      </QueryPanel>
      <LoadMore query={query} />
    </div>
  );
}
