'use client';

import { useState } from 'react';
import { CodeBlock } from '@/components/ui/code';
import { Dialog } from '@/components/ui/dialog';
import { FormDialog } from '@/components/ui/form-dialog';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Time } from '@/components/ui/time';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import {
  copyGuestLink,
  mailGuestLink,
  removeStakeholder,
  revokeGuestLinks,
  type Stakeholder,
} from '@/lib/contracts/conflicts/stakeholders';

interface Props {
  storyId: string;
  stakeholder: Stakeholder;
  sendsMail: boolean;
}

const saying = (message: string) => ({ onError: toastError, onSuccess: () => toast.success(message) });

export function StakeholderMenu({
  storyId,
  stakeholder: { id, name, isGuest, email, hasLink, lastMail },
  sendsMail,
}: Props) {
  const input = { id: storyId, personId: id };
  const copy = useCommand(copyGuestLink);
  const mail = useCommand(mailGuestLink);
  const revoke = useCommand(revokeGuestLinks);
  const remove = useCommand(removeStakeholder);
  const [isRemoving, setRemoving] = useState(false);
  const mayCopy = useViewer().can('maintainer');
  return (
    <>
      <Menu label={`Actions for ${name}`}>
        {isGuest && mayCopy && (
          <MenuItem onSelect={() => copy.mutate(input, { onError: toastError })}>Copy a link</MenuItem>
        )}
        {email && sendsMail && (
          <MenuItem
            onSelect={() =>
              mail.mutate(
                input,
                saying(`A mail to ${email} is queued. Your inbox will say if it cannot be delivered.`),
              )
            }
          >
            Mail a new link
          </MenuItem>
        )}
        {(hasLink || lastMail === 'pending') && (
          <MenuItem onSelect={() => revoke.mutate(input, saying(`${name}'s links no longer work.`))}>
            Revoke their links
          </MenuItem>
        )}
        <MenuItem danger onSelect={() => setRemoving(true)}>
          Remove
        </MenuItem>
      </Menu>
      {copy.data && (
        <Dialog
          open
          onOpenChange={copy.reset}
          title={`${name}'s personal link`}
          description="It is shown once. A ballot cast through it says that you copied it."
        >
          <CodeBlock>{copy.data.url}</CodeBlock>
          <p className="text-xs text-muted">
            It works until <Time value={copy.data.expiresAt} format="dateTime" />.
          </p>
        </Dialog>
      )}
      <FormDialog
        danger
        open={isRemoving}
        onOpenChange={setRemoving}
        title={`Remove ${name}?`}
        description="They are asked nothing more. The answers that they gave stay."
        submitLabel="Remove"
        onSubmit={() => remove.mutateAsync(input)}
      />
    </>
  );
}
