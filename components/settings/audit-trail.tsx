'use client';

import { Download, EyeOff } from 'lucide-react';
import { recordPath } from '@/components/shell/record-path';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { Time } from '@/components/ui/time';
import { Table } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useDownloadUrl, useList, useViewer } from '@/lib/client/reads';
import { listEvents, redactText } from '@/lib/contracts/activity';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { plural } from '@/lib/core/text';

const form = contractForm(redactText, { text: read.text });

function OwnerActions() {
  const redact = useCommand(redactText);
  const exportUrl = useDownloadUrl(exportTeam, {});

  async function submit(values: ValuesOf<typeof form>) {
    const { records } = await redact.mutateAsync(values);
    if (records === 0) throw new Error('No record holds this passage. It must match letter for letter.');
    toast.success(`Redacted in ${plural(records, 'record')}`);
  }

  return (
    <>
      <FormDialog
        title="Redact a passage"
        description="It is blacked out wherever it stands in this team’s records. This cannot be undone."
        trigger={
          <Button>
            <EyeOff />
            Redact
          </Button>
        }
        submitLabel="Redact everywhere"
        danger
        form={form}
        onSubmit={submit}
      >
        <form.Field name="text" label="The exact passage" hint="Backups made before now still hold it.">
          <Textarea required />
        </form.Field>
      </FormDialog>
      <Button asChild>
        <a href={exportUrl} download>
          <Download />
          Export all data
        </a>
      </Button>
    </>
  );
}

function RecordLink({ id }: { id: string | null }) {
  const path = id && recordPath(id);
  return (
    path && (
      <Link href={path} className="link font-mono text-xs whitespace-nowrap">
        {id}
      </Link>
    )
  );
}

export function AuditTrail() {
  const { can } = useViewer();
  const events = useList(listEvents, {});
  return (
    <Section
      title="Audit trail"
      description="Who did what, newest first."
      actions={can('owner') && <OwnerActions />}
    >
      <QueryPanel query={events}>
        {(rows) => (
          <Table
            label="Events"
            rows={rows}
            rowKey={(event) => event.id}
            columns={[
              {
                header: 'What happened',
                className: 'w-full wrap-anywhere',
                cell: ({ author, summary }) => (
                  <>
                    <span className="font-medium">{author.name}</span> {summary}
                  </>
                ),
              },
              { header: 'Record', cell: (event) => <RecordLink id={event.subjectId} /> },
              {
                header: 'When',
                align: 'right',
                className: 'text-xs text-muted',
                cell: (event) => <Time value={event.createdAt} />,
              },
            ]}
          />
        )}
      </QueryPanel>
      <LoadMore query={events} />
    </Section>
  );
}
