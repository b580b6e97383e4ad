'use client';

import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { addStakeholder, listStakeholders } from '@/lib/contracts/conflicts/stakeholders';
import type { OutputOf } from '@/lib/contracts/contract';
import { listStoryLinks, listTaskLinks } from '@/lib/contracts/forges';
import { capitalize } from '@/lib/core/text';

type ForgeLink = OutputOf<typeof listTaskLinks>['items'][number];

const TONES = { success: 'success', pending: 'warning', failure: 'danger', error: 'danger' } as const;

function Address({ name, url }: ForgeLink) {
  return (
    <a href={url} target="_blank" rel="noreferrer" className="link wrap-anywhere">
      {name}
    </a>
  );
}

export function TaskLinks({ taskId }: { taskId: string }) {
  const links = useRead(listTaskLinks, { id: taskId }, { live: true }).data?.items ?? [];
  if (links.length === 0) return null;
  return (
    <Card title="In the forge">
      {links.map((link) => (
        <div key={link.url}>
          {link.kind === 'issue' ? 'Issue' : 'Pull request'} <Address {...link} />{' '}
          {link.status && (
            <>
              <Badge tone={TONES[link.status.state]}>{capitalize(link.status.state)}</Badge>
              <p className="text-xs text-muted">{link.status.description}</p>
            </>
          )}
        </div>
      ))}
    </Card>
  );
}

const form = contractForm(addStakeholder, { name: read.text, email: read.optionalText });

function InviteReporter({
  storyId,
  reporter,
}: {
  storyId: string;
  reporter: NonNullable<ForgeLink['reporter']>;
}) {
  const named = useRead(listStakeholders, { id: storyId }).data?.items;
  const add = useCommand(addStakeholder);
  const name = reporter.name ?? reporter.login;
  if (!useViewer().can('contributor') || !named || named.some((person) => person.name === name)) return null;
  return (
    <FormDialog
      form={form}
      title={`Invite ${name} as a guest`}
      description="A guest answers and votes through a personal link, which is never posted in the issue."
      trigger={<Button className="self-start">Invite as a guest</Button>}
      submitLabel="Invite"
      onSubmit={(guest) => add.mutateAsync({ id: storyId, function: 'product', ...guest })}
    >
      <form.Field name="name" label="Name">
        <Input defaultValue={name} required />
      </form.Field>
      <form.Field name="email" label="E-mail" hint="Without one, copy their link under Stakeholders.">
        <Input type="email" defaultValue={reporter.email ?? ''} />
      </form.Field>
    </FormDialog>
  );
}

export function StoryIssue({ storyId }: { storyId: string }) {
  const [link] = useRead(listStoryLinks, { id: storyId }).data?.items ?? [];
  if (!link?.reporter) return null;
  return (
    <Card title="Issue">
      <p>
        <Address {...link} />, reported by {link.reporter.login}. The document goes back there at hand-off.
      </p>
      {!link.reporter.memberId && <InviteReporter storyId={storyId} reporter={link.reporter} />}
    </Card>
  );
}
