'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import type { DialogProps } from '@/components/ui/dialog';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { useCommand } from '@/lib/client/commands';
import { createConnection, updateConnection, type ConnectionView } from '@/lib/contracts/forges';

const form = contractForm(createConnection, {
  url: read.text,
  token: read.optionalText,
  appId: read.optionalText,
  installationId: read.optionalText,
  privateKey: read.optionalText,
});

const WAYS = [
  { value: 'github', label: 'GitHub, with a token', description: 'Also Enterprise Server.' },
  { value: 'app', label: 'GitHub, as an app', description: 'Writes under a name of its own.' },
  { value: 'gitea', label: 'Gitea or Forgejo', description: 'With a token.' },
] as const;

type Way = (typeof WAYS)[number]['value'];

const GITHUB_PERMISSIONS = 'Contents: read. Commit statuses, Issues and Pull requests: read and write.';

/** Only the fields of the chosen way, since the form remembers the others. */
function credentialsOf(way: Way, { token, appId, installationId, privateKey }: ReturnType<typeof form.read>) {
  return way === 'app' ? { appId, installationId, privateKey } : { token };
}

function CredentialFields({ way }: { way: Way }) {
  if (way !== 'app') {
    const hint =
      way === 'github'
        ? `A fine-grained token. ${GITHUB_PERMISSIONS}`
        : 'Of an account with write access. Scopes: read:user, write:issue and write:repository.';
    return (
      <form.Field name="token" label="Token" hint={hint}>
        <Input type="password" autoComplete="off" required />
      </form.Field>
    );
  }
  return (
    <>
      <form.Field name="appId" label="App ID" hint={GITHUB_PERMISSIONS}>
        <Input inputMode="numeric" autoComplete="off" required />
      </form.Field>
      <form.Field
        name="installationId"
        label="Installation ID"
        hint="The number that ends the address of the installation’s page."
      >
        <Input inputMode="numeric" autoComplete="off" required />
      </form.Field>
      <form.Field name="privateKey" label="Private key" hint="The text of its .pem file.">
        <Textarea className="max-h-28 font-mono text-xs" spellCheck={false} required />
      </form.Field>
    </>
  );
}

export function NewConnectionDialog({ onAdded }: { onAdded: (id: string) => void }) {
  const [way, setWay] = useState<Way>('github');
  const create = useCommand(createConnection);
  const kind = way === 'gitea' ? 'gitea' : 'github';
  return (
    <FormDialog
      form={form}
      title="New connection"
      description="The credentials are tried now, and stored encrypted."
      trigger={
        <Button variant="primary">
          <Plus />
          New connection
        </Button>
      }
      submitLabel="Connect"
      onSubmit={async (values) => {
        const url = values.url.trim() || 'https://github.com';
        onAdded((await create.mutateAsync({ kind, url, ...credentialsOf(way, values) })).id);
      }}
    >
      <RadioCards label="Forge" options={WAYS} value={way} onChange={setWay} />
      <form.Field
        name="url"
        label="Address"
        hint={kind === 'github' ? 'Leave it empty for github.com.' : 'Its front page.'}
      >
        <Input
          type="url"
          placeholder={kind === 'github' ? 'https://github.com' : 'https://'}
          required={kind === 'gitea'}
        />
      </form.Field>
      <CredentialFields way={way} />
    </FormDialog>
  );
}

export type OpenedFromOutside = Required<Pick<DialogProps, 'open' | 'onOpenChange'>> & {
  connection: ConnectionView;
};

export function CredentialsDialog({ connection: { id, kind, auth }, ...dialog }: OpenedFromOutside) {
  const update = useCommand(updateConnection);
  const way = auth === 'app' ? auth : kind;
  return (
    <FormDialog
      {...dialog}
      form={form}
      title="New credentials"
      description="What waited for them is taken up at once."
      submitLabel="Replace"
      onSubmit={(values) => update.mutateAsync({ id, ...credentialsOf(way, values) })}
    >
      <CredentialFields way={way} />
    </FormDialog>
  );
}
