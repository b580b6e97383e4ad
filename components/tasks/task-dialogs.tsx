import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import { useActiveMembers } from '@/lib/client/reads';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { skipCompliance } from '@/lib/contracts/tasks/overrides';
import {
  abandonTask,
  assignTask,
  blockTask,
  completeTask,
  reportRegression,
} from '@/lib/contracts/tasks/progress';
import { hasRole } from '@/lib/core/people';
import { OverrideDialog } from './override-dialog';
import { StoryDialog } from './story-dialog';

const assignForm = contractForm(assignTask, { assigneeId: read.text });
const finishForm = contractForm(completeTask, { note: read.optionalText });

interface Props {
  task: TaskView;
  close: () => void;
}

const WITH_REASON = {
  skip: {
    contract: skipCompliance,
    title: 'Skip compliance',
    description:
      'The checklist becomes advice. Unless your trust level allows skips, a maintainer must approve.',
    submitLabel: 'Skip',
  },
  block: {
    contract: blockTask,
    title: 'Mark as blocked',
    description: 'The task waits in its assignee’s inbox until it is reopened.',
    submitLabel: 'Block',
  },
  abandon: {
    contract: abandonTask,
    title: 'Abandon the task',
    description: 'It leaves every inbox and frees its branch. You can reopen it.',
    submitLabel: 'Abandon',
  },
  regression: {
    contract: reportRegression,
    title: 'Report a regression',
    description: 'Say what this task broke. It counts as a miss, and teaches the rules.',
    label: 'What broke?',
    submitLabel: 'Report',
  },
};

const OTHERS = { override: OverrideDialog, assign: AssignDialog, finish: FinishDialog, story: StoryDialog };

export type DialogName = keyof typeof WITH_REASON | keyof typeof OTHERS;

const takesReason = (name: DialogName): name is keyof typeof WITH_REASON => name in WITH_REASON;

export function TaskDialog({ name, ...props }: Props & { name: DialogName }) {
  if (takesReason(name)) return <WithReason name={name} {...props} />;
  const Dialog = OTHERS[name];
  return <Dialog {...props} />;
}

function WithReason({ name, task, close }: Props & { name: keyof typeof WITH_REASON }) {
  const { contract, ...words } = WITH_REASON[name];
  const command = useCommand(contract);
  return (
    <ReasonDialog
      open
      onOpenChange={close}
      {...words}
      onSubmit={(reason) => command.mutateAsync({ id: task.id, reason })}
    />
  );
}

function AssignDialog({ task, close }: Props) {
  const assign = useCommand(assignTask);
  const workers = useActiveMembers().filter(({ role }) => hasRole(role, 'contributor'));
  return (
    <FormDialog
      open
      onOpenChange={close}
      title="Assign the task"
      submitLabel="Assign"
      form={assignForm}
      onSubmit={({ assigneeId }) => assign.mutateAsync({ id: task.id, assigneeId })}
    >
      <assignForm.Field name="assigneeId" label="Assignee">
        <Select
          defaultValue={task.assigneeId ?? undefined}
          options={workers.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </assignForm.Field>
    </FormDialog>
  );
}

function FinishDialog({ task, close }: Props) {
  const complete = useCommand(completeTask);
  return (
    <FormDialog
      open
      onOpenChange={close}
      title="Finish the task"
      submitLabel="Finish"
      form={finishForm}
      onSubmit={({ note }) => complete.mutateAsync({ id: task.id, note })}
    >
      <finishForm.Field
        name="note"
        label="What changed, and why?"
        hint="Optional. The summary also lists the files, commits and checks."
      >
        <Textarea />
      </finishForm.Field>
    </FormDialog>
  );
}
