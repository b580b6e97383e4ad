import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout, Waiting } from '@/components/ui/callout';
import { Link } from '@/components/ui/link';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { leavePlanNote, submitPlan } from '@/lib/contracts/approvals/plans';
import { approvePlan } from '@/lib/contracts/approvals/reviews';
import { gatePath, planPath } from '@/lib/core/pages';
import { useSeen } from './use-seen';
import { VerdictDialog } from './verdict-dialog';

const linkButton = (href: string, label: string) => (
  <Button size="sm" asChild>
    <Link href={href}>{label}</Link>
  </Button>
);

/** What the plan waits for, each with the button that ends the wait for those who can. */
export function PlanWaits({ plan }: { plan: PlanView }) {
  const { id, may, status, closingNote, needsArchitectureNote, waitingFor } = plan;
  const viewerId = useViewer().member?.id;
  const editor = `${planPath(id)}/edit`;

  function actionFor(topic: string): ReactNode {
    const [kind, ...rest] = topic.split(':');
    const subject = rest.join(':');
    const domain = may.review.find((each) => each === subject);
    switch (kind) {
      case 'submit':
        return may.edit && <SubmitButton id={id} />;
      case 'note':
        return subject === viewerId && <NoteDialog id={id} />;
      case 'review':
        return domain && <VerdictDialog plan={plan} domain={domain} />;
      case 'revision':
        return may.edit && linkButton(editor, 'Revise the plan');
      case 'approval':
        return may.approve && <ApproveButton plan={plan} />;
      case 'brief':
      case 'gate':
        return linkButton(gatePath(id, subject), 'Open the gate');
    }
  }

  return (
    <div className="space-y-2 empty:hidden">
      {closingNote && (
        <Callout title={status === 'cancelled' ? 'Why it was cancelled' : 'Outstanding'}>
          {closingNote}
        </Callout>
      )}
      {needsArchitectureNote && (status === 'draft' || status === 'in_review') && (
        <Callout
          tone="accent"
          title="This plan introduces components"
          actions={may.edit && linkButton(editor, 'Add the note')}
        >
          An architecture note helps its reviewers: components, constraints, key decisions and cross-cutting
          concerns.
        </Callout>
      )}
      {plan.warnings.map(({ text }) => (
        <Callout key={text} tone="warning" actions={may.edit && linkButton(editor, 'Change the step')}>
          {text}
        </Callout>
      ))}
      {waitingFor.map(({ topic, what, who }) => (
        <Waiting key={topic} what={what} who={who} actions={actionFor(topic)} />
      ))}
    </div>
  );
}

function SubmitButton({ id }: { id: string }) {
  const command = useCommand(submitPlan);
  return (
    <Button
      size="sm"
      variant="primary"
      pending={command.isPending}
      onClick={() => command.mutate({ id }, { onError: toastError })}
    >
      Submit for review
    </Button>
  );
}

function NoteDialog({ id }: { id: string }) {
  const command = useCommand(leavePlanNote);
  return (
    <ReasonDialog
      title="Leave your note"
      description="What should the author know before this goes to review?"
      trigger={
        <Button size="sm" variant="primary">
          Leave a note
        </Button>
      }
      label="Note"
      submitLabel="Leave the note"
      onSubmit={(note) => command.mutateAsync({ id, note })}
    />
  );
}

function ApproveButton({ plan: { id, version } }: { plan: PlanView }) {
  const command = useCommand(approvePlan);
  const { seen, changed, accept } = useSeen(version);
  if (changed) {
    return (
      <Button size="sm" onClick={() => accept()}>
        The plan changed: I have read it again
      </Button>
    );
  }
  return (
    <Button
      size="sm"
      variant="primary"
      pending={command.isPending}
      onClick={() => command.mutate({ id, version: seen }, { onError: toastError })}
    >
      Approve the plan
    </Button>
  );
}
