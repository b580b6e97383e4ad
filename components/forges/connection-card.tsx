'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { Definition, Definitions } from '@/components/ui/definitions';
import { FormDialog } from '@/components/ui/form-dialog';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import { deleteConnection, testConnection, type ConnectionView } from '@/lib/contracts/forges';
import { FORGE_LABELS } from '@/lib/core/forge/types';
import { plural } from '@/lib/core/text';
import { CredentialsDialog, type OpenedFromOutside } from './credentials-dialogs';
import { HealthBadge, LastError } from './health';
import { LinkedAccounts } from './linked-accounts';
import { OptionsDialog, RepositoriesDialog, WebhookDialog } from './settings-dialogs';

function RemoveDialog({ connection: { id, url }, ...dialog }: OpenedFromOutside) {
  const remove = useCommand(deleteConnection);
  return (
    <FormDialog
      {...dialog}
      danger
      title={`Remove the connection to ${new URL(url).host}?`}
      description="Tasks, stories and comments stay. A branch that requires Plumbline’s status will wait for it in vain."
      submitLabel="Remove connection"
      onSubmit={() => remove.mutateAsync({ id })}
    />
  );
}

const DIALOGS = {
  repositories: RepositoriesDialog,
  webhook: WebhookDialog,
  options: OptionsDialog,
  credentials: CredentialsDialog,
  remove: RemoveDialog,
};

function TestResult({ passed, checks }: OutputOf<typeof testConnection>) {
  const failed = checks.filter(({ error }) => error);
  return (
    <Callout
      role="status"
      tone={passed ? 'success' : 'danger'}
      title={passed ? 'The test passed' : 'The test failed'}
    >
      {passed &&
        `Plumbline signed in and read ${plural(checks.length - 1, 'repository', 'repositories')}. The test writes nothing, so a missing write permission shows with the first status.`}
      {failed.map(({ subject, error }) => (
        <p key={subject} className="wrap-anywhere">
          {subject}: {error}
        </p>
      ))}
    </Callout>
  );
}

export function ConnectionCard({ connection, isNew }: { connection: ConnectionView; isNew: boolean }) {
  const { id, kind, url, login, repositories, lastSuccessAt, lastDeliveryAt, pollSeconds } = connection;
  const isOwner = useViewer().can('owner');
  const test = useCommand(testConnection);
  // A new connection goes straight on to its repositories.
  const [picked, setPicked] = useState<keyof typeof DIALOGS | null>();
  const open = picked === undefined && isNew ? 'repositories' : picked;
  const OpenDialog = open && DIALOGS[open];
  const polling = `polled every ${plural(pollSeconds, 'second')}`;

  const actions = (
    <>
      <Button
        variant={repositories.length === 0 ? 'primary' : undefined}
        onClick={() => setPicked('repositories')}
      >
        Repositories
      </Button>
      <Button pending={test.isPending} onClick={() => test.mutate({ id }, { onError: toastError })}>
        Test
      </Button>
      <Menu label={`More for ${new URL(url).host}`}>
        <MenuItem onSelect={() => setPicked('webhook')}>Webhook</MenuItem>
        <MenuItem onSelect={() => setPicked('options')}>Options</MenuItem>
        <MenuItem onSelect={() => setPicked('credentials')}>New credentials</MenuItem>
        <MenuItem danger onSelect={() => setPicked('remove')}>
          Remove
        </MenuItem>
      </Menu>
    </>
  );
  return (
    <Card
      title={
        <>
          {url.replace(/^https:\/\//, '')} <HealthBadge {...connection} />
        </>
      }
      description={`${FORGE_LABELS[kind]}, as ${login}`}
      actions={isOwner && actions}
    >
      {test.data && <TestResult {...test.data} />}
      <Definitions>
        <Definition term="Repositories">
          {repositories.join(', ') || <span className="text-muted">None chosen yet</span>}
        </Definition>
        <Definition term="Events">
          {lastDeliveryAt ? (
            <>
              By webhook, last <Time value={lastDeliveryAt} />, and {polling}
            </>
          ) : (
            `No webhook has come, so they are ${polling}`
          )}
        </Definition>
        <Definition term="Stories">
          From issues labelled <Code>{connection.storyLabel}</Code>
          {connection.createsIssues && '. Their tasks become issues'}
        </Definition>
        <Definition term="Last success">{lastSuccessAt && <Time value={lastSuccessAt} />}</Definition>
        <Definition term="Last error">
          <LastError {...connection} />
        </Definition>
        <Definition term="Accounts">
          <LinkedAccounts connection={connection} />
        </Definition>
      </Definitions>
      {OpenDialog && (
        <OpenDialog
          open
          connection={connection}
          onOpenChange={() => {
            test.reset();
            setPicked(null);
          }}
        />
      )}
    </Card>
  );
}
