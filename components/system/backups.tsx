import { DatabaseBackup } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Code, CodeBlock } from '@/components/ui/code';
import { EmptyState } from '@/components/ui/empty-state';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { backUpNow, type SystemStatus } from '@/lib/contracts/system/status';
import { formatBytes } from '@/lib/core/text';

export function Backups({ backups, dataFolder }: Pick<SystemStatus, 'backups' | 'dataFolder'>) {
  const backUp = useCommand(backUpNow);
  const folder = `${dataFolder}/backups`;
  return (
    <Section
      title="Backups"
      description="One is written at 02:00 each day, and the last seven of those are kept. One that you ask for stays until you remove it."
      actions={
        <Button pending={backUp.isPending} onClick={() => backUp.mutate({}, { onError: toastError })}>
          Back up now
        </Button>
      }
    >
      {backups.length === 0 ? (
        <EmptyState
          icon={DatabaseBackup}
          title="No backup yet"
          description="The first is made tonight, or now if you ask."
        />
      ) : (
        <Table
          label="Backups"
          rows={backups}
          columns={[
            { header: 'File', cell: ({ name }) => name },
            { header: 'Made', cell: ({ createdAt }) => <Time value={createdAt} /> },
            { header: 'Size', align: 'right', cell: ({ bytes }) => formatBytes(bytes) },
          ]}
        />
      )}
      <p>
        The files are in <Code>{folder}</Code>. Copy them to another machine, and keep the two{' '}
        <Code>.key</Code> files of <Code>{dataFolder}</Code> safe too: stored credentials and second factors
        cannot be read without them.
      </p>
      <p>To restore one, stop the server and run this. What it replaces is kept beside the backups.</p>
      <CodeBlock
        command
      >{`plumbline restore "${folder}/${backups[0]?.name ?? 'FILE'}" --data "${dataFolder}"`}</CodeBlock>
    </Section>
  );
}
