'use client';

import { MailPlus, UserPlus } from 'lucide-react';
import { useState } from 'react';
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
import type { InputOf } from '@/lib/contracts/contract';
import { createInvitation, listInvitations, revokeInvitation } from '@/lib/contracts/teams/invitations';
import type { Role } from '@/lib/core/people';
import { capitalize } from '@/lib/core/text';
import { ROLE_OPTIONS } from './roles';
import { ShownOnce } from './shown-once';

const form = contractForm(createInvitation, { email: read.optionalText });

function InviteDialog({
  onInvite,
}: {
  onInvite: (input: InputOf<typeof createInvitation>) => Promise<unknown>;
}) {
  const [role, setRole] = useState<Role>('contributor');
  return (
    <FormDialog
      title="Invite someone"
      description="You get a link to send them. It works once, within a week."
      trigger={
        <Button variant="primary">
          <UserPlus />
          Invite
        </Button>
      }
      submitLabel="Create link"
      form={form}
      onSubmit={({ email }) => onInvite({ role, email })}
    >
      <form.Field
        name="email"
        label="Email (optional)"
        hint="With an address, only that address can use the link."
      >
        <Input type="email" autoComplete="off" />
      </form.Field>
      <RadioCards label="Role" options={ROLE_OPTIONS} value={role} onChange={setRole} />
    </FormDialog>
  );
}

export function Invitations() {
  const invitations = useList(listInvitations, {});
  const create = useCommand(createInvitation);
  const revoke = useCommand(revokeInvitation);
  return (
    <Section title="Invitations" actions={<InviteDialog onInvite={create.mutateAsync} />}>
      {create.data && (
        <ShownOnce title="The invitation link" onDone={create.reset}>
          <CodeBlock>{create.data.url}</CodeBlock>
        </ShownOnce>
      )}
      <QueryPanel
        query={invitations}
        empty={
          <EmptyState
            icon={MailPlus}
            title="No open invitations"
            description="Invite a colleague, and send them the link."
          />
        }
      >
        {(items) => (
          <List label="Invitations">
            {items.map(({ id, email, role, invitedBy, expiresAt }) => (
              <ListRow
                key={id}
                title={email ?? 'Anyone with the link'}
                description={
                  <>
                    {capitalize(role)} · invited by {invitedBy.name} · expires <Time value={expiresAt} />
                  </>
                }
                trailing={
                  <Button
                    variant="ghost"
                    size="sm"
                    onClick={() =>
                      revoke.mutate(
                        { id },
                        { onSuccess: () => id === create.data?.id && create.reset(), onError: toastError },
                      )
                    }
                  >
                    Revoke
                  </Button>
                }
              />
            ))}
          </List>
        )}
      </QueryPanel>
      <LoadMore query={invitations} />
    </Section>
  );
}
