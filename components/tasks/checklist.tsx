import { useEffect, useState } from 'react';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { tickItem } from '@/lib/contracts/tasks/progress';
import { isFinished } from '@/lib/core/tasks/status';
import { CHECKLIST, PHASES, type ChecklistId, type ChecklistItem } from '@/lib/core/tiers/checklist';
import { useStopwatch } from './use-stopwatch';

const PHASE_TITLES = { before: 'Before the work', after: 'After the work', closing: 'Did I…' };

export function Checklist({ task }: { task: TaskView }) {
  const { checklist, adversarialQuestions } = task.brief;
  const stopwatch = useStopwatch();
  const row = (item: ChecklistItem) => <Item key={item.id} task={task} item={item} lap={stopwatch.lap} />;

  const ticked = checklist.filter((item) => item.tick).length;
  return (
    <Card
      id="checklist"
      title="Checklist"
      actions={
        <span className="text-muted">
          {ticked} of {checklist.length}
        </span>
      }
    >
      <div
        className="grid grid-cols-1 gap-x-8 gap-y-4 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none"
        onPointerEnter={stopwatch.start}
        onFocus={stopwatch.start}
        onPointerLeave={stopwatch.stop}
      >
        {PHASES.filter((phase) => checklist.some((item) => item.phase === phase)).map((phase) => (
          <div key={phase}>
            <h3 className="mb-1.5 text-xs font-medium text-muted">{PHASE_TITLES[phase]}</h3>
            <ul className="space-y-1">{checklist.filter((item) => item.phase === phase).map(row)}</ul>
          </div>
        ))}
      </div>
      {adversarialQuestions.length > 0 && !isFinished(task.status) && (
        <Questions questions={adversarialQuestions} />
      )}
    </Card>
  );
}

function Item({ task, item, lap }: { task: TaskView; item: ChecklistItem; lap: () => number }) {
  const { can } = useViewer();
  const tick = useCommand(tickItem);
  const [asking, setAsking] = useState(false);
  // A tick shows at once, until the task itself has caught up or the server has refused.
  const [wished, setWished] = useState<boolean>();
  const stored = item.tick !== null;
  if (wished === stored && !tick.isPending) setWished(undefined);

  function toggle(done: boolean) {
    if (done && (CHECKLIST[item.id].notePrompt || item.id === 'destructive')) return setAsking(true);
    setWished(done);
    tick.mutate(
      { id: task.id, item: item.id, done, durationMs: lap() },
      { onError: () => setWished(undefined) },
    );
  }

  return (
    <li>
      <Checkbox
        label={item.label}
        hint={<ItemHint item={item} />}
        checked={wished ?? stored}
        disabled={isFinished(task.status) || item.ticker === 'colleague' || !can('contributor')}
        onChange={(event) => toggle(event.target.checked)}
      />
      <FormError error={tick.error} />
      {asking && <TickDialog taskId={task.id} item={item.id} close={() => setAsking(false)} />}
    </li>
  );
}

function ItemHint({ item: { part, phase, ticker, required, tick } }: { item: ChecklistItem }) {
  if (!tick)
    return [
      phase !== 'closing' && part,
      ticker === 'colleague' && 'A verdict under Checks ticks it',
      !required && 'Advice only',
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      {tick.by ?? 'Seen by Plumbline'} · <Time value={tick.at} />
      {tick.note && <span className="line-clamp-3 whitespace-pre-wrap">{tick.note}</span>}
    </>
  );
}

function Questions({ questions }: { questions: string[] }) {
  return (
    <div className="border-t pt-3">
      <h3 className="mb-1.5 text-xs font-medium text-muted">
        Adversarial questions, for whoever verifies it
      </h3>
      <ul className="list-disc space-y-0.5 pl-5 marker:text-muted">
        {questions.map((question) => (
          <li key={question}>{question}</li>
        ))}
      </ul>
    </div>
  );
}

export function TickDialog({
  taskId,
  item,
  close,
}: {
  taskId: string;
  item: ChecklistId;
  close: () => void;
}) {
  const tick = useCommand(tickItem);
  const { label, notePrompt } = CHECKLIST[item];
  const dialog = { open: true, onOpenChange: close, title: label };
  const { start, lap } = useStopwatch();
  useEffect(start, [start]);
  const submit = (note?: string) => tick.mutateAsync({ id: taskId, item, note, durationMs: lap() });
  if (notePrompt)
    return <ReasonDialog {...dialog} label={notePrompt} submitLabel="Record" onSubmit={submit} />;
  return (
    <FormDialog
      {...dialog}
      danger
      description="It may not be possible to undo. Confirm only if you know what happens to existing data and how to get it back."
      submitLabel="Confirm the destructive step"
      onSubmit={() => submit()}
    />
  );
}
