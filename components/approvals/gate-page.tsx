'use client';

import { FileText } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Callout, Waiting } from '@/components/ui/callout';
import { Card, Section } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Timeline, TimelineItem } from '@/components/ui/timeline';
import { toastError } from '@/components/ui/toast';

import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import type { GateView } from '@/lib/contracts/approvals/fields';
import { getGate, switchGate } from '@/lib/contracts/approvals/gates';
import {
  PLAN_STATUS_LABELS,
  RESPONSE_LABELS,
  SWITCHABLE_STATUSES,
  TAKING_BRIEFS,
} from '@/lib/core/approvals/vocabulary';
import { planPath } from '@/lib/core/pages';
import { listOf } from '@/lib/core/text';
import { GateClassBadge, GateStatusBadge } from './badges';
import { BriefDialog } from './brief-dialog';
import { BudgetQuestion } from './budget-question';
import { GateDecision } from './gate-decision';
import { Advice } from './verdict-details';

export function GatePage({ id, stepKey }: { id: string; stepKey: string }) {
  const query = useRead(getGate, { id, key: stepKey }, { live: true });
  return (
    <Page narrow>
      <QueryPanel query={query}>{(gate) => <GateContent gate={gate} />}</QueryPanel>
    </Page>
  );
}

function GateContent({ gate }: { gate: GateView }) {
  const { planId, planTitle, planStatus, title, kind, status, brief, answer, waitingFor, stepKeys, cascade } =
    gate;
  const { can } = useViewer();
  const isRunning = planStatus === 'running' || planStatus === 'wrap_up';
  const maySwitch =
    kind === 'optional' && SWITCHABLE_STATUSES.includes(status) && (isRunning || planStatus === 'in_review');
  const own = cascade.filter(({ key }) => stepKeys.includes(key)).map((step) => `“${step.title}”`);
  return (
    <>
      <PageHeader
        breadcrumb={[
          { label: 'Plans', href: '/plans' },
          { label: `${planId} ${planTitle}`, href: planPath(planId) },
        ]}
        title={title}
        description={own.length > 1 && `One decision covers ${listOf(own)}.`}
        meta={
          <>
            <GateStatusBadge status={status} />
            <GateClassBadge gate={kind} />
          </>
        }
        actions={
          <>
            {maySwitch && can('maintainer') && <GateSwitch gate={gate} />}
            {isRunning && TAKING_BRIEFS.includes(status) && can('contributor') && <BriefDialog gate={gate} />}
          </>
        }
      />
      {gate.responses.length === 0 && <BudgetQuestion />}
      {!isRunning && (
        <Callout>The plan is {PLAN_STATUS_LABELS[planStatus]}. Gates are decided while it runs.</Callout>
      )}
      {waitingFor && gate.responses.length === 0 && (
        <Waiting {...waitingFor}>
          {status === 'changes_requested' && `${answer?.by.name}: ${answer?.note}`}
        </Waiting>
      )}
      {brief ? (
        <Card>
          <GateDecision gate={gate} brief={brief} />
        </Card>
      ) : (
        <NoBrief gate={gate} />
      )}
      {gate.decisions.length > 0 && <Decisions gate={gate} />}
    </>
  );
}

function NoBrief({ gate: { voided, advice, reversible } }: { gate: GateView }) {
  return (
    <>
      {voided && (
        <Callout tone="danger" title="An earlier approval is void">
          {voided}
        </Callout>
      )}
      <Advice reviews={advice} />
      <EmptyState
        icon={FileText}
        title="No brief yet"
        description={
          reversible
            ? 'It is due when the work is done. The steps that depend on it wait for the approval.'
            : 'This is hard to reverse, so the work starts only after its brief is approved.'
        }
      />
    </>
  );
}

function GateSwitch({ gate: { planId: id, key, status, reversible } }: { gate: GateView }) {
  const command = useCommand(switchGate);
  const on = status === 'off';
  if (!on && !reversible) {
    return (
      <ReasonDialog
        danger
        title="Turn this gate off?"
        description="Its work is hard to reverse, and will start without anyone’s approval."
        trigger={<Button>Turn the gate off</Button>}
        label="Why"
        submitLabel="Turn it off"
        onSubmit={(reason) => command.mutateAsync({ id, key, on, reason })}
      />
    );
  }
  return (
    <Button
      pending={command.isPending}
      onClick={() => command.mutate({ id, key, on }, { onError: toastError })}
    >
      Turn the gate {on ? 'on' : 'off'}
    </Button>
  );
}

function Decisions({ gate: { decisions, brief } }: { gate: GateView }) {
  return (
    <Section title="Decisions">
      <Timeline label="Decisions">
        {decisions.toReversed().map(({ id, by, createdAt, response, note, own, hash }) => (
          <TimelineItem
            key={id}
            at={createdAt}
            title={`${by.name} ${RESPONSE_LABELS[response]} ${hash === brief?.hash ? 'this' : 'an earlier'} brief${own ? ', their own' : ''}`}
          >
            {note}
          </TimelineItem>
        ))}
      </Timeline>
    </Section>
  );
}
