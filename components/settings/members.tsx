'use client';

import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { z } from 'zod';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { FormDialog } from '@/components/ui/form-dialog';
import { List, ListRow } from '@/components/ui/list';
import { QueryPanel } from '@/components/ui/query-panel';
import { RadioCards } from '@/components/ui/radio-cards';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import {
  changeRole,
  deactivateMember,
  listMembers,
  reactivateMember,
  type member,
} from '@/lib/contracts/teams/teams';
import { capitalize } from '@/lib/core/text';
import { ROLE_OPTIONS } from './roles';

type Member = z.output<typeof member>;

function MemberControls({
  member: { id, name, role, deactivatedAt },
  isViewer,
}: {
  member: Member;
  isViewer: boolean;
}) {
  const change = useCommand(changeRole);
  const deactivate = useCommand(deactivateMember);
  const reactivate = useCommand(reactivateMember);
  const [chosen, setChosen] = useState(role);
  if (deactivatedAt) {
    return (
      <Button
        size="sm"
        pending={reactivate.isPending}
        onClick={() => reactivate.mutate({ id }, { onError: toastError })}
      >
        Reactivate
      </Button>
    );
  }
  const onSuccess = (changed: Member) => toast.success(`${name} is now ${changed.role}`);
  return (
    <>
      {!isViewer && (
        <FormDialog
          title={`Deactivate ${name}?`}
          description="They lose access to this team, their tokens and open invitations end, and what waited for them comes to you. Their history stays."
          trigger={
            <Button variant="ghost" size="sm" aria-label={`Deactivate ${name}`}>
              Deactivate
            </Button>
          }
          submitLabel="Deactivate"
          danger
          onSubmit={() => deactivate.mutateAsync({ id })}
        />
      )}
      <FormDialog
        title={`Change the role of ${name}`}
        trigger={
          <Button size="sm" className="w-32 justify-between" aria-label={`Role of ${name}: ${role}`}>
            {capitalize(role)}
            <Pencil />
          </Button>
        }
        onOpenChange={() => setChosen(role)}
        submitLabel="Change role"
        onSubmit={() => change.mutateAsync({ id, role: chosen }, { onSuccess })}
      >
        <RadioCards label="Role" options={ROLE_OPTIONS} value={chosen} onChange={setChosen} />
      </FormDialog>
    </>
  );
}

function MemberRow({ member }: { member: Member }) {
  const viewer = useViewer();
  const isViewer = member.id === viewer.member?.id;
  return (
    <ListRow
      leading={<Avatar name={member.name} className="mt-0.5 size-8 text-xs" />}
      title={
        <>
          {member.name} {isViewer && <Badge>You</Badge>}{' '}
          {member.deactivatedAt && <Badge tone="warning">Deactivated</Badge>}
        </>
      }
      description={member.email}
      trailing={
        viewer.can('owner') ? <MemberControls member={member} isViewer={isViewer} /> : capitalize(member.role)
      }
    />
  );
}

export function Members() {
  const members = useRead(listMembers, {});
  return (
    <Section title="Members" description="Who is in this team, and in which role.">
      <QueryPanel query={members}>
        {({ items }) => (
          <List label="Members">
            {items.map((item) => (
              <MemberRow key={item.id} member={item} />
            ))}
          </List>
        )}
      </QueryPanel>
    </Section>
  );
}
