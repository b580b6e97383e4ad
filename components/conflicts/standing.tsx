'use client';

import { Button } from '@/components/ui/button';
import { Callout, Waiting } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { CAUSE_LABELS, DECIDER_LABELS } from '@/lib/core/conflicts/labels';
import { DecisionDetails } from './decision-details';
import { DecideDialog, DropDialog } from './escalation-dialogs';
import { MeetingActions } from './meeting';
import { namesOf } from './wording';

/** Where the conflict stands: its decision, or what it waits for and who can end that. */
export function Standing({ conflict }: { conflict: ConflictDetail }) {
  const current = conflict.decisions.find(({ reopened }) => !reopened);
  const earlier = conflict.decisions.filter(({ reopened }) => reopened);
  return (
    <>
      {current ? (
        <Card title="Decision" actions={conflict.can.reopen && <ReopenDialog id={conflict.id} />}>
          <DecisionDetails decision={current} />
        </Card>
      ) : (
        <Wait conflict={conflict} />
      )}
      {earlier.map((decision) => (
        <Disclosure key={decision.id} summary={`Reopened decision ${decision.id}`}>
          <DecisionDetails decision={decision} />
        </Disclosure>
      ))}
    </>
  );
}

function Wait({ conflict }: { conflict: ConflictDetail }) {
  const { escalation, meeting, voters, deciders, can } = conflict;
  const [leader] = conflict.options.toSorted((a, b) => (b.votes ?? 0) - (a.votes ?? 0));
  const awaited = namesOf(leader?.awaits ?? []);
  if (escalation) {
    const actions = (
      <>
        {can.decide && <DecideDialog conflict={conflict} />}
        {can.overrule && <DropDialog id={conflict.id} />}
      </>
    );
    const isDeadlocked = conflict.options.every(({ ruledOutBy }) => ruledOutBy.length > 0);
    return (
      <Callout tone="warning" title={`Escalated to the ${DECIDER_LABELS[escalation.to]}`} actions={actions}>
        {CAUSE_LABELS[escalation.cause]}{' '}
        {isDeadlocked
          ? 'A holder can relax their constraint, or an owner can overrule one or drop the requirement.'
          : `It is up to ${namesOf(deciders, 'or')} to decide.`}
        {escalation.cause === 'uncleared' &&
          ` It still wins if ${awaited} clears it, or an owner overrules the constraint.`}
      </Callout>
    );
  }
  if (meeting) {
    return (
      <Callout
        tone="warning"
        title={`${meeting.calledBy.name} called a meeting, so the vote is paused`}
        actions={can.takePart && <MeetingActions conflict={conflict} />}
      >
        {meeting.note && <p className="whitespace-pre-wrap">{meeting.note}</p>}
        Unless the outcome is recorded by <Time value={conflict.escalatesAt} format="dateTime" />, it
        escalates.
      </Callout>
    );
  }
  if (can.vote && !voters.find(({ id }) => id === conflict.viewerId)?.hasVoted) return null;
  if (voters.every(({ hasVoted }) => hasVoted))
    return <Waiting what="the winning option to be cleared" who={awaited || 'the veto holders'} />;
  return <Waiting what="votes" who={namesOf(voters.filter(({ hasVoted }) => !hasVoted))} />;
}

function ReopenDialog({ id }: { id: string }) {
  const reopen = useCommand(reopenConflict);
  return (
    <ReasonDialog
      trigger={<Button size="sm">Reopen</Button>}
      title="Reopen this decision"
      description="It stays in the log. The story is blocked until a new vote is decided."
      label="What has changed?"
      submitLabel="Reopen"
      onSubmit={(reason) => reopen.mutateAsync({ id, reason })}
    />
  );
}
