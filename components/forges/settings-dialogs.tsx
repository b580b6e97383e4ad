'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { CodeBlock } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { Dialog } from '@/components/ui/dialog';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { QueryPanel } from '@/components/ui/query-panel';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead } from '@/lib/client/reads';
import { listReachableRepositories, renewWebhookSecret, updateConnection } from '@/lib/contracts/forges';
import { formatCount } from '@/lib/core/text';
import type { OpenedFromOutside } from './credentials-dialogs';

const MOST_SHOWN = 100;

export function RepositoriesDialog({ connection: { id, repositories }, ...dialog }: OpenedFromOutside) {
  const reachable = useRead(listReachableRepositories, { id });
  const update = useCommand(updateConnection);
  const [chosen, setChosen] = useState(repositories);
  const [filter, setFilter] = useState('');
  const toggle = (name: string, on: boolean) =>
    setChosen(on ? [...chosen, name] : chosen.filter((other) => other !== name));
  return (
    <FormDialog
      {...dialog}
      title="Repositories"
      description="Each open pull request of a new one gets its status at once."
      submitLabel="Save"
      onSubmit={() => update.mutateAsync({ id, repositories: chosen })}
    >
      <Input
        type="search"
        aria-label="Filter repositories"
        placeholder="Filter"
        onChange={(event) => setFilter(event.target.value.trim().toLowerCase())}
      />
      <QueryPanel query={reachable}>
        {({ items }) => {
          const names = [...new Set([...repositories, ...items.map(({ name }) => name)])].filter((name) =>
            name.toLowerCase().includes(filter),
          );
          return (
            <div role="group" aria-label="Repositories" className="max-h-72 overflow-y-auto">
              {names.slice(0, MOST_SHOWN).map((name) => (
                <Checkbox
                  key={name}
                  label={name}
                  checked={chosen.includes(name)}
                  onChange={(event) => toggle(name, event.target.checked)}
                />
              ))}
              {names.length > MOST_SHOWN && (
                <p className="text-muted">
                  Filter to see the other {formatCount(names.length - MOST_SHOWN)}.
                </p>
              )}
              {names.length === 0 && <p className="text-muted">The credentials reach no such repository.</p>}
            </div>
          );
        }}
      </QueryPanel>
    </FormDialog>
  );
}

const form = contractForm(updateConnection, {
  storyLabel: read.text,
  createsIssues: read.checkbox,
  bots: read.lines,
  pollSeconds: read.number,
});

export function OptionsDialog({ connection, ...dialog }: OpenedFromOutside) {
  const update = useCommand(updateConnection);
  return (
    <FormDialog
      {...dialog}
      form={form}
      title="Options"
      submitLabel="Save"
      onSubmit={(values) => update.mutateAsync({ id: connection.id, ...values })}
    >
      <form.Field name="storyLabel" label="Story label" hint="An open issue with this label becomes a story.">
        <Input defaultValue={connection.storyLabel} required />
      </form.Field>
      <form.Switch
        name="createsIssues"
        label="Open an issue for each task"
        hint="When a story that came from an issue is handed off."
        defaultChecked={connection.createsIssues}
      />
      <form.Field
        name="bots"
        label="Bots"
        hint="Accounts whose reviews never count, one a line. Apps and names that end in “-bot” need no listing."
      >
        <Textarea rows={2} defaultValue={connection.bots.join('\n')} />
      </form.Field>
      <form.Field
        name="pollSeconds"
        label="Seconds between polls"
        hint="With a webhook, polls only make up for lost deliveries."
      >
        <Input type="number" min={1} max={3600} defaultValue={connection.pollSeconds} required />
      </form.Field>
    </FormDialog>
  );
}

const EVENTS = {
  github: 'Issues, Merge groups, Pull requests, Pull request reviews and Pushes',
  gitea: 'Push, and all issue and pull request events',
};

export function WebhookDialog({
  connection: { id, kind, webhookUrl, lastDeliveryAt },
  ...dialog
}: OpenedFromOutside) {
  const renew = useCommand(renewWebhookSecret);
  return (
    <Dialog
      {...dialog}
      title="Webhook"
      description="With one, a status comes within seconds. The forge must be able to reach this server."
    >
      <div className="flex flex-col gap-3">
        <p>
          Add a webhook to the organisation, the app or each repository, for {EVENTS[kind]}. Its address is:
        </p>
        <CodeBlock>{webhookUrl}</CodeBlock>
        {renew.data ? (
          <>
            <p>Its secret is not shown again:</p>
            <CodeBlock>{renew.data.webhookSecret}</CodeBlock>
          </>
        ) : (
          <div className="flex flex-wrap items-center gap-3">
            <Button
              variant={lastDeliveryAt ? undefined : 'primary'}
              pending={renew.isPending}
              onClick={() => renew.mutate({ id }, { onError: toastError })}
            >
              Make a secret
            </Button>
            <span className="text-xs text-muted">Any earlier one stops working.</span>
          </div>
        )}
      </div>
    </Dialog>
  );
}
