'use client';

import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Code, CodeBlock } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { EmptyState } from '@/components/ui/empty-state';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { List, ListRow } from '@/components/ui/list';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { RadioCards } from '@/components/ui/radio-cards';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { useActiveMembers, useList } from '@/lib/client/reads';
import type { InputOf, OutputOf } from '@/lib/contracts/contract';
import { createToken, listTokens, revokeToken } from '@/lib/contracts/teams/tokens';
import { TOKEN_KINDS, type TokenKind } from '@/lib/core/people';
import { capitalize } from '@/lib/core/text';
import { ShownOnce } from './shown-once';

const form = contractForm(createToken, { name: read.text });

const DESCRIPTIONS: Record<TokenKind, string> = {
  personal: 'Does all that you may do. Keep it out of a shell that an agent shares.',
  agent:
    'For the CLI and coding agents. It never votes, approves, confirms a story, lowers a tier or changes rules.',
  report: 'For CI. It only sends results.',
};

const KIND_OPTIONS = TOKEN_KINDS.map((kind) => ({
  value: kind,
  label: capitalize(kind),
  description: DESCRIPTIONS[kind],
}));

function NewTokenDialog({
  onCreate,
}: {
  onCreate: (input: InputOf<typeof createToken>) => Promise<unknown>;
}) {
  const [kind, setKind] = useState<TokenKind>('agent');
  return (
    <FormDialog
      title="New token"
      trigger={
        <Button variant="primary">
          <Plus />
          New token
        </Button>
      }
      submitLabel="Create token"
      form={form}
      onSubmit={({ name }) => onCreate({ name, kind })}
    >
      <form.Field
        name="name"
        label="Name"
        hint="Where it will be used, so that you know which one to revoke."
      >
        <Input autoComplete="off" required />
      </form.Field>
      <RadioCards label="Kind" options={KIND_OPTIONS} value={kind} onChange={setKind} />
    </FormDialog>
  );
}

function TokenRow({
  token: { id, name, kind, memberId, createdAt },
}: {
  token: OutputOf<typeof listTokens>['items'][number];
}) {
  const revoke = useCommand(revokeToken);
  const holder = useActiveMembers().find((member) => member.id === memberId);
  return (
    <ListRow
      title={
        <>
          {name} <Badge>{capitalize(kind)}</Badge>
        </>
      }
      description={
        <>
          {holder?.name} · created <Time value={createdAt} />
        </>
      }
      trailing={
        <FormDialog
          title={`Revoke “${name}”?`}
          description="Whatever uses this token stops working at once."
          trigger={
            <Button variant="ghost" size="sm" aria-label={`Revoke ${name}`}>
              Revoke
            </Button>
          }
          submitLabel="Revoke token"
          danger
          onSubmit={() => revoke.mutateAsync({ id })}
        />
      }
    />
  );
}

export function Tokens() {
  const tokens = useList(listTokens, {});
  const create = useCommand(createToken);
  return (
    <Section
      title="Tokens"
      description="A token lets the CLI, a coding agent or a script act for you in this team."
      actions={<NewTokenDialog onCreate={create.mutateAsync} />}
    >
      {create.data && (
        <ShownOnce title="Your new token" onDone={create.reset}>
          <CodeBlock>{create.data.token}</CodeBlock>
          <p className="text-muted">
            Set it as <Code>PLUMBLINE_TOKEN</Code>, beside <Code>PLUMBLINE_URL={location.origin}</Code>.
          </p>
          {create.data.kind !== 'report' && (
            <>
              <p className="text-muted">Or run this once, and paste it when asked:</p>
              <CodeBlock command>{`plumbline login ${location.origin}`}</CodeBlock>
            </>
          )}
        </ShownOnce>
      )}
      <QueryPanel
        query={tokens}
        empty={
          <EmptyState
            icon={KeyRound}
            title="No tokens yet"
            description="Create an agent token to record tasks from a terminal and to scan a repository."
          />
        }
      >
        {(items) => (
          <List label="Tokens">
            {items.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </List>
        )}
      </QueryPanel>
      <LoadMore query={tokens} />
    </Section>
  );
}
