'use client';

import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card, Section } from '@/components/ui/card';
import { FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Meter } from '@/components/ui/meter';
import { QueryPanel } from '@/components/ui/query-panel';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { disconnectModel, getModel, testModel, type ModelState } from '@/lib/contracts/model/connection';
import { formatCount } from '@/lib/core/text';
import { ConnectionForm } from './connection-form';
import { RequestPreview } from './request-preview';

export function ModelSettings() {
  const query = useRead(getModel, {});
  return (
    <QueryPanel query={query}>
      {(state) => (
        <>
          <Section
            title="Your team’s model"
            description="It reads what the rules cannot. The rules still answer first, and work without it."
          >
            {state.connection && <Status {...state} connection={state.connection} />}
            <ConnectionForm key={state.connection?.version} connection={state.connection} />
          </Section>
          <RequestPreview />
        </>
      )}
    </QueryPanel>
  );
}

function Status({
  connection,
  tokensThisMonth,
  lastCall,
}: ModelState & { connection: NonNullable<ModelState['connection']> }) {
  const { model, monthlyTokens, keyProblem } = connection;
  const test = useCommand(testModel);
  const disconnect = useCommand(disconnectModel);
  const actions = useViewer().can('owner') && (
    <>
      <Button pending={test.isPending} onClick={() => test.mutate({})}>
        Test
      </Button>
      <FormDialog
        trigger={<Button variant="ghost">Disconnect</Button>}
        title={`Disconnect ${model}?`}
        description="Its key is deleted. What it said stays on the record."
        submitLabel="Disconnect"
        danger
        onSubmit={() => disconnect.mutateAsync({})}
      />
    </>
  );
  return (
    <Card title={model} actions={actions}>
      <Meter
        label="Tokens this month"
        value={tokensThisMonth}
        max={monthlyTokens}
        text={`${formatCount(tokensThisMonth)} of ${formatCount(monthlyTokens)}`}
      />
      {keyProblem && <Callout tone="danger">{keyProblem}</Callout>}
      <FormError error={test.error} />
      {test.data ? (
        <Callout
          role="status"
          tone={test.data.worked ? 'success' : 'warning'}
          title={test.data.worked ? 'The model answered' : 'The test failed'}
        >
          {test.data.message}
        </Callout>
      ) : (
        <p className="text-xs text-muted">
          {lastCall ? (
            <>
              Last asked <Time value={lastCall.createdAt} />. {lastCall.failure ?? 'It answered.'}
            </>
          ) : (
            'It has not been asked yet.'
          )}
        </p>
      )}
    </Card>
  );
}
