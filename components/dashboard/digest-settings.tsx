'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { QueryPanel } from '@/components/ui/query-panel';
import { Switch } from '@/components/ui/switch';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { digestSettings, getDigest, sendDigest } from '@/lib/contracts/overview';

const CHANNELS = [
  { name: 'mail', label: 'By email to owners and maintainers' },
  { name: 'webhooks', label: 'To the team’s webhooks' },
] as const;

function Preview({ enabled }: { enabled: boolean }) {
  return (
    <QueryPanel
      query={useRead(getDigest, {}, { enabled })}
      isEmpty={({ lines }) => lines.length === 0}
      empty={<p className="text-muted">There is nothing to tell, so none would be sent.</p>}
    >
      {({ lines }) => (
        <ul aria-label="Digest" className="list-disc space-y-1 pl-5">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </QueryPanel>
  );
}

export function DigestSettings() {
  const query = useRead(digestSettings.get, {});
  const update = useCommand(digestSettings.update);
  const send = useCommand(sendDigest);
  const [isPreviewed, setPreviewed] = useState(false);
  const isOwner = useViewer().can('owner');
  const onSuccess = () => toast.success('The digest is on its way');
  const sendNow = (
    <Button pending={send.isPending} onClick={() => send.mutate({}, { onSuccess, onError: toastError })}>
      Send now
    </Button>
  );
  return (
    <Section
      title="Weekly digest"
      description="The dashboard’s overview, each Monday at 08:00."
      actions={isOwner && sendNow}
    >
      <QueryPanel query={query}>
        {({ values, version }) =>
          CHANNELS.map(({ name, label }) => (
            <Switch
              key={name}
              label={label}
              checked={values[name]}
              disabled={!isOwner}
              onChange={({ target }) =>
                update.mutate(
                  { version, values: { ...values, [name]: target.checked } },
                  { onError: toastError },
                )
              }
            />
          ))
        }
      </QueryPanel>
      <Disclosure summary="This week’s digest" onOpen={() => setPreviewed(true)}>
        <Preview enabled={isPreviewed} />
      </Disclosure>
    </Section>
  );
}
