import { Check, Play } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { confirmTier } from '@/lib/contracts/tasks/overrides';
import { completeTask, reopenTask, requestReview, startTask } from '@/lib/contracts/tasks/progress';
import { canMove } from '@/lib/core/tasks/status';
import { plural } from '@/lib/core/text';
import { openRequirements } from '@/lib/core/tiers/checklist';
import { isStricter } from '@/lib/core/tiers/tier';
import type { DialogName } from './task-dialogs';

export const showRefusal = { onError: toastError };

export function TaskActions({ task, open }: { task: TaskView; open: (dialog: DialogName) => void }) {
  const { id, status, brief } = task;
  const start = useCommand(startTask);
  const confirm = useCommand(confirmTier);
  const complete = useCommand(completeTask);
  const askForReview = useCommand(requestReview);
  const reopen = useCommand(reopenTask);

  if (status === 'done') return <Button onClick={() => open('regression')}>Report a regression</Button>;
  if (status === 'abandoned') {
    return (
      <Button pending={reopen.isPending} onClick={() => reopen.mutate({ id }, showRefusal)}>
        Reopen
      </Button>
    );
  }

  const requirements = openRequirements(brief.checklist);
  const left = requirements.length;
  function finish() {
    if (left > 0 && requirements.every(({ ticker }) => ticker === 'colleague')) {
      const onSuccess = () => toast.success('It needs a review first, and is in the reviewers’ inbox.');
      askForReview.mutate({ id }, { ...showRefusal, onSuccess });
    } else if (left > 0) {
      toast.error(`Not yet: ${plural(left, 'checklist item is', 'checklist items are')} still open.`);
      document.getElementById('checklist')?.scrollIntoView();
    } else if (isStricter(brief.tier, 'LIGHT')) open('finish');
    else complete.mutate({ id }, showRefusal);
  }

  return (
    <>
      <Button onClick={() => open('override')}>Override tier</Button>
      {canMove(status, 'start') && (
        <Button
          variant={left > 0 ? 'primary' : 'secondary'}
          pending={start.isPending}
          onClick={() => start.mutate({ id }, showRefusal)}
        >
          <Play /> Start
        </Button>
      )}
      {canMove(status, 'complete') && (
        <Button variant={left > 0 ? 'secondary' : 'primary'} pending={complete.isPending} onClick={finish}>
          <Check /> Mark done
        </Button>
      )}
      <Menu>
        {task.provisional && (
          <MenuItem onSelect={() => confirm.mutate({ id }, showRefusal)}>Keep it at {task.tier}</MenuItem>
        )}
        <MenuItem onSelect={() => open('assign')}>Assign…</MenuItem>
        {!task.storyId && <MenuItem onSelect={() => open('story')}>Give it a story…</MenuItem>}
        {left > 0 && <MenuItem onSelect={() => open('skip')}>Skip compliance…</MenuItem>}
        {canMove(status, 'block') && <MenuItem onSelect={() => open('block')}>Mark as blocked…</MenuItem>}
        <MenuSeparator />
        <MenuItem danger onSelect={() => open('abandon')}>
          Abandon…
        </MenuItem>
      </Menu>
    </>
  );
}
