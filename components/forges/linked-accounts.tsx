'use client';

import { X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import { linkAccount, unlinkAccount, type ConnectionView } from '@/lib/contracts/forges';

const form = contractForm(linkAccount, { login: read.text });

export function LinkedAccounts({ connection: { id, accounts } }: { connection: ConnectionView }) {
  const { member, can } = useViewer();
  const link = useCommand(linkAccount);
  const unlink = useCommand(unlinkAccount);
  const mayLink = can('reviewer') && !accounts.some(({ memberId }) => memberId === member?.id);
  return (
    <div className="flex flex-col items-start gap-2">
      {accounts.map(({ memberId, name, login }) => (
        <p key={memberId} className="flex h-5 items-center gap-1">
          {name} is {login}
          {(can('owner') || (can('reviewer') && memberId === member?.id)) && (
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Unlink ${login}`}
              onClick={() => unlink.mutate({ id, memberId }, { onError: toastError })}
            >
              <X />
            </Button>
          )}
        </p>
      ))}
      {accounts.length === 0 && !mayLink && <span className="text-muted">None</span>}
      {mayLink && (
        <FormDialog
          form={form}
          title="Link your account"
          description="Your pull requests become your tasks, and your reviews carry your name."
          trigger={<Button size="sm">Link your account</Button>}
          submitLabel="Link"
          onSubmit={(values) => link.mutateAsync({ id, ...values })}
        >
          <form.Field name="login" label="Your user name there">
            <Input autoComplete="off" autoCapitalize="none" required />
          </form.Field>
        </FormDialog>
      )}
    </div>
  );
}
