import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { CopyButton } from '@/components/ui/copy-button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { savePacket, type TaskPacket } from '@/lib/contracts/verification/packets';
import { draftPacket, isDraft } from '@/lib/core/verification/drafts';
import { renderPacket, type Packet } from '@/lib/core/verification/packet';

const form = contractForm(savePacket, { spec: read.text, reason: read.optionalText });

export function PacketPanel({
  stored,
  packet,
  editable,
}: {
  stored: TaskPacket;
  packet: Packet;
  editable: boolean;
}) {
  const actions = (
    <>
      {stored.frozen && <Badge title="Work has started, so a change is an amendment">Frozen</Badge>}
      {isDraft(packet) && <Badge tone="warning">To be filled in</Badge>}
      <CopyButton text={renderPacket(packet)} label="Copy the packet" iconOnly />
      {editable && <PacketDialog stored={stored} />}
    </>
  );
  return (
    <Card id="packet" title="Packet" description={packet.intent} actions={actions}>
      <dl className="grid grid-cols-1 gap-x-4 gap-y-1 sm:grid-cols-[auto_1fr] sm:gap-y-2.5 [&_dd]:min-w-0 [&_dd]:wrap-anywhere [&_dt]:text-muted">
        {packet.assertions.map(({ id, positive, negative }) => (
          <div key={id} className="contents">
            <dt>{id}</dt>
            <dd>
              <p>{positive}</p>
              <p className="text-muted">{negative}</p>
            </dd>
          </div>
        ))}
        {packet.constraints.length > 0 && (
          <>
            <dt>Constraints</dt>
            <dd className="whitespace-pre-wrap">{packet.constraints.join('\n')}</dd>
          </>
        )}
        <dt>File scope</dt>
        <dd className="flex flex-wrap gap-1.5">
          {packet.fileScope.map((entry, index) => (
            <Code key={index}>{entry}</Code>
          ))}
        </dd>
      </dl>
      {stored.amendments.map(({ id, author, reason, changes, createdAt }) => (
        <Callout key={id} tone="warning" title={`Amended by ${author.name}: ${reason}`}>
          {changes.join('; ')}. <Time value={createdAt} />
        </Callout>
      ))}
    </Card>
  );
}

export function PacketDialog({ stored }: { stored: TaskPacket }) {
  const save = useCommand(savePacket);
  // What was opened is what is edited, so that someone else's change is refused and not overwritten.
  const [{ task, packet, version }, setOpened] = useState(stored);
  const { frozen } = stored;
  const verb = stored.packet ? 'Edit' : 'Write a packet';

  return (
    <FormDialog
      wide
      title={frozen ? 'Amend the packet' : 'The packet'}
      description={
        frozen ? 'Work has started, so this change goes on the record.' : 'It is frozen once work starts.'
      }
      trigger={<Button size="sm">{frozen ? 'Amend' : verb}</Button>}
      onOpenChange={(open) => open && setOpened(stored)}
      submitLabel={frozen ? 'Amend' : 'Save'}
      form={form}
      onSubmit={(values) => save.mutateAsync({ id: task.id, version, ...values })}
    >
      <form.Field name="spec" label="Packet">
        <Textarea
          className="max-h-96 font-mono text-xs"
          spellCheck={false}
          defaultValue={renderPacket(packet ?? draftPacket(task.text, task.paths))}
        />
      </form.Field>
      {frozen && (
        <form.Field name="reason" label="Reason">
          <Input required />
        </form.Field>
      )}
    </FormDialog>
  );
}
