import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/callout';
import { Link } from '@/components/ui/link';

import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { TaskView, Wait } from '@/lib/contracts/tasks/fields';
import { confirmTier, dismissConfirmation, withdrawOverride } from '@/lib/contracts/tasks/overrides';
import { reopenTask } from '@/lib/contracts/tasks/progress';
import { TickDialog } from './checklist';
import { DecisionButtons } from './decision-buttons';
import { showRefusal } from './task-actions';
import type { DialogName } from './task-dialogs';

interface Props {
  task: TaskView;
  wait: Wait;
  open: (dialog: DialogName) => void;
}

/** What the task waits for, with the buttons that end the wait for those who may. */
export function TaskWait(props: Props) {
  const { task, wait } = props;
  const request = task.overrides.find(({ id }) => id === wait.topic);
  if (request) return <Approval wait={wait} request={request} />;
  if (wait.topic === 'tier') return <Confirmation {...props} />;
  if (wait.topic === 'blocked') return <Block {...props} />;
  if (wait.topic === 'story_required') return <MissingStory {...props} />;
  if (wait.topic === 'destructive') return <DestructiveStep {...props} />;
  const path = ['review', 'colleague', 'mend'].includes(wait.topic) ? `/tasks/${task.id}#checks` : wait.path;
  const link = path && (
    <Button asChild size="sm">
      <Link href={path}>Open</Link>
    </Button>
  );
  return <Waiting {...wait} actions={link} />;
}

function Confirmation({ task, wait, open }: Props) {
  const confirm = useCommand(confirmTier);
  const dismiss = useCommand(dismissConfirmation);
  const { id } = task;
  const actions = useViewer().can('contributor') && (
    <>
      <Button
        size="sm"
        variant="primary"
        pending={confirm.isPending}
        onClick={() => confirm.mutate({ id }, showRefusal)}
      >
        Confirm {task.tier}
      </Button>
      <Button size="sm" onClick={() => open('override')}>
        Choose another
      </Button>
      <Button
        size="sm"
        variant="ghost"
        pending={dismiss.isPending}
        onClick={() => dismiss.mutate({ id }, showRefusal)}
      >
        Let the diff decide
      </Button>
    </>
  );
  return (
    <Waiting {...wait} actions={actions}>
      Until then it runs as {task.brief.tier}.
    </Waiting>
  );
}

function MissingStory({ wait, open }: Props) {
  const actions = useViewer().can('contributor') && (
    <Button size="sm" onClick={() => open('story')}>
      Give it a story
    </Button>
  );
  return <Waiting {...wait} actions={actions} />;
}

function DestructiveStep({ task, wait }: Props) {
  const [asking, setAsking] = useState(false);
  const actions = useViewer().can('contributor') && (
    <Button size="sm" onClick={() => setAsking(true)}>
      Confirm…
    </Button>
  );
  return (
    <>
      <Waiting {...wait} actions={actions} />
      {asking && <TickDialog taskId={task.id} item="destructive" close={() => setAsking(false)} />}
    </>
  );
}

function Block({ task, wait }: Props) {
  const reopen = useCommand(reopenTask);
  const actions = useViewer().can(task.escalated ? 'maintainer' : 'contributor') && (
    <Button size="sm" pending={reopen.isPending} onClick={() => reopen.mutate({ id: task.id }, showRefusal)}>
      Reopen
    </Button>
  );
  return (
    <Waiting {...wait} actions={actions}>
      {task.blockedReason}
    </Waiting>
  );
}

function Approval({ wait, request }: { wait: Wait; request: TaskView['overrides'][number] }) {
  const { can, member } = useViewer();

  const withdraw = useCommand(withdrawOverride);
  const { id, requestedBy, reason, approvalReason } = request;
  const actions = (
    <>
      {can('maintainer') && <DecisionButtons overrideId={id} />}
      {member?.id === requestedBy.id && (
        <Button
          size="sm"
          variant="ghost"
          pending={withdraw.isPending}
          onClick={() => withdraw.mutate({ id }, showRefusal)}
        >
          Withdraw
        </Button>
      )}
    </>
  );
  return (
    <Waiting {...wait} actions={actions}>
      {approvalReason}
      <span className="block whitespace-pre-wrap">
        {requestedBy.name}: “{reason}”
      </span>
    </Waiting>
  );
}
