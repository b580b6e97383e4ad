'use client';

import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { EmptyState } from '@/components/ui/empty-state';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { List, ListRow } from '@/components/ui/list';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { RadioCards } from '@/components/ui/radio-cards';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useList } from '@/lib/client/reads';
import type { InputOf, OutputOf } from '@/lib/contracts/contract';
import { createWebhook, deleteWebhook, listWebhooks, testWebhook } from '@/lib/contracts/teams/webhooks';
import { capitalize } from '@/lib/core/text';
import { ShownOnce } from './shown-once';

const form = contractForm(createWebhook, { url: read.text });

type Webhook = OutputOf<typeof listWebhooks>['items'][number];

const FORMATS = [
  { value: 'slack', label: 'Slack', description: 'Notifications as messages, for an incoming webhook.' },
  {
    value: 'json',
    label: 'Signed JSON',
    description: 'Notifications and events, with a Standard Webhooks signature.',
  },
] as const;

const DELIVERY_TONES = { pending: 'neutral', sent: 'success', failed: 'danger' } as const;

function NewWebhookDialog({
  onCreate,
}: {
  onCreate: (input: InputOf<typeof createWebhook>) => Promise<unknown>;
}) {
  const [format, setFormat] = useState<Webhook['format']>('slack');
  return (
    <FormDialog
      title="New webhook"
      trigger={
        <Button variant="primary">
          <Plus />
          New webhook
        </Button>
      }
      submitLabel="Add webhook"
      form={form}
      onSubmit={({ url }) => onCreate({ url, format })}
    >
      <form.Field name="url" label="Address" hint="Only its host is shown again.">
        <Input type="url" placeholder="https://" autoComplete="off" required />
      </form.Field>
      <RadioCards label="Format" options={FORMATS} value={format} onChange={setFormat} />
    </FormDialog>
  );
}

function LastDelivery({ delivery }: { delivery: Webhook['lastDelivery'] }) {
  if (!delivery) return 'Nothing sent yet';
  return (
    <>
      <Badge tone={DELIVERY_TONES[delivery.status]}>{capitalize(delivery.status)}</Badge>{' '}
      <Time value={delivery.createdAt} />
      {delivery.lastError && ` · ${delivery.lastError}`}
    </>
  );
}

function WebhookRow({ webhook: { id, host, format, disabledAt, lastDelivery } }: { webhook: Webhook }) {
  const test = useCommand(testWebhook);
  const remove = useCommand(deleteWebhook);
  return (
    <ListRow
      title={
        <>
          {host} <Badge>{FORMATS.find(({ value }) => value === format)?.label}</Badge>{' '}
          {disabledAt && <Badge tone="warning">Off: it answered 410 Gone</Badge>}
        </>
      }
      description={<LastDelivery delivery={lastDelivery} />}
      trailing={
        <>
          <Button
            size="sm"
            pending={test.isPending}
            onClick={() => test.mutate({ id }, { onError: toastError })}
          >
            {disabledAt ? 'Turn on and test' : 'Send a test'}
          </Button>
          <FormDialog
            title={`Remove the webhook to ${host}?`}
            description="Nothing more is sent to it."
            trigger={
              <Button variant="ghost" size="sm">
                Remove
              </Button>
            }
            submitLabel="Remove webhook"
            danger
            onSubmit={() => remove.mutateAsync({ id })}
          />
        </>
      }
    />
  );
}

export function Webhooks() {
  const webhooks = useList(listWebhooks, {}, { live: true });
  const create = useCommand(createWebhook);
  return (
    <Section title="Webhooks" actions={<NewWebhookDialog onCreate={create.mutateAsync} />}>
      {create.data?.format === 'json' && (
        <ShownOnce title="The signing secret" onDone={create.reset}>
          <CodeBlock>{create.data.secret}</CodeBlock>
        </ShownOnce>
      )}
      <QueryPanel
        query={webhooks}
        empty={
          <EmptyState
            icon={WebhookIcon}
            title="No webhooks"
            description="Add one to post the team’s notifications to Slack or to a service of your own."
          />
        }
      >
        {(items) => (
          <List label="Webhooks">
            {items.map((webhook) => (
              <WebhookRow key={webhook.id} webhook={webhook} />
            ))}
          </List>
        )}
      </QueryPanel>
      <LoadMore query={webhooks} />
    </Section>
  );
}
