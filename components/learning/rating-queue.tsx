'use client';

import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import type { z } from 'zod';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code';
import { EmptyState } from '@/components/ui/empty-state';
import { Kbd } from '@/components/ui/kbd';
import { Link } from '@/components/ui/link';
import { Meter } from '@/components/ui/meter';
import { Toolbar } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { TierBadge } from '@/components/ui/tier-badge';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { useViewer } from '@/lib/client/reads';
import type { queuedTask } from '@/lib/contracts/learning/ratings';
import { taskPath } from '@/lib/core/pages';
import { formatCount, plural } from '@/lib/core/text';
import { TIERS } from '@/lib/core/tiers/tier';
import { CalibrationFrame } from './calibration-frame';
import { percent } from './figures';
import { useRatingBatch, useRatings } from './use-rating-queue';

type QueuedTask = z.infer<typeof queuedTask>;

function TaskCard({ task }: { task: QueuedTask }) {
  const { id, text, paths, files, lines, tier, detectedTier, confidence, reasons, picked } = task;
  return (
    <article
      aria-label="Task to rate"
      aria-live="polite"
      className="flex min-h-56 flex-col gap-3 rounded-lg border p-4"
    >
      <Toolbar>
        <Link className="link" href={taskPath(id)} target="_blank">
          {id}
        </Link>
        <TierBadge tier={tier} />
        <span className="flex-1 text-muted">
          {tier !== detectedTier && `Detected as ${detectedTier}, `}
          {percent(confidence)} sure
        </span>
        <Badge>{picked ? 'Least certain' : 'Drawn at random'}</Badge>
      </Toolbar>
      <h2 className="line-clamp-6 text-base font-medium whitespace-pre-wrap">{text}</h2>
      {files > 0 && (
        <ul className="font-mono text-xs text-muted">
          {paths.map((path) => (
            <li key={path} className="truncate">
              {path}
            </li>
          ))}
          <li className="pt-1 font-sans">
            {plural(files, 'file')}
            {lines !== null && `, ${plural(lines, 'line')}`}
          </li>
        </ul>
      )}
      <p className="mt-auto text-xs text-muted">{reasons.join(' · ')}</p>
    </article>
  );
}

function Batch({ tasks, remaining, onMore }: { tasks: QueuedTask[]; remaining: number; onMore: () => void }) {
  const { task, position, rated, counted, answer, undo, unsaved, isCutOff, refused } = useRatings(tasks);
  const saving = unsaved > 0;
  const byNumber = Object.fromEntries(TIERS.map((tier, index) => [String(index + 1), () => answer(tier)]));
  useHotkeys({ ...byNumber, a: () => task && answer(task.tier), s: () => answer('skip'), u: undo }, true, {
    repeats: false,
  });
  const left = remaining - tasks.length;

  return (
    <>
      <Meter
        label={`${formatCount(remaining - position)} left to rate`}
        value={position}
        max={tasks.length}
        text={`${position} of ${tasks.length}`}
      />
      <p className="text-muted">
        {rated > 0 &&
          `${counted} of your ${plural(rated, 'rating')} ${counted === 1 ? 'counts' : 'count'} toward accuracy. `}
        Every rating teaches the next review. Accuracy counts only tasks drawn at random, since the least
        certain would make it look worse than it is.
      </p>
      {isCutOff && (
        <Callout tone="warning" role="alert" title={`${plural(unsaved, 'answer')} not saved yet`}>
          The server cannot be reached. Keep this tab open: it goes on trying.
        </Callout>
      )}
      {refused.length > 0 && (
        <Callout tone="danger" role="alert" title={`${plural(refused.length, 'answer')} refused`}>
          {refused.map((message, index) => (
            <p key={index}>{message}</p>
          ))}
        </Callout>
      )}
      {task ? (
        <>
          <Toolbar role="group" aria-label="Which tier was right?">
            <p className="w-full font-medium">Which tier was right?</p>
            <Button variant="primary" onClick={() => answer(task.tier)}>
              As given <Kbd>A</Kbd>
            </Button>
            {TIERS.map((tier, index) => (
              <Button key={tier} onClick={() => answer(tier)}>
                {tier} <Kbd>{index + 1}</Kbd>
              </Button>
            ))}
            <Button variant="ghost" onClick={() => answer('skip')}>
              Skip <Kbd>S</Kbd>
            </Button>
            <Button variant="ghost" disabled={position === 0} onClick={undo}>
              Undo <Kbd>U</Kbd>
            </Button>
          </Toolbar>
          <TaskCard task={task} />
        </>
      ) : (
        <EmptyState
          icon={CheckCheck}
          title={saving ? 'Saving your ratings' : `You went through ${plural(tasks.length, 'task')}`}
          description="A review turns what recurs in them into rules."
        >
          <Toolbar>
            <Button variant="ghost" onClick={undo}>
              Undo
            </Button>
            {left > 0 && (
              <Button disabled={saving} onClick={onMore}>
                Rate more
              </Button>
            )}
            <Button variant="primary" asChild>
              <Link href="/calibration">Go to the reviews</Link>
            </Button>
          </Toolbar>
        </EmptyState>
      )}
    </>
  );
}

function Queue() {
  const [batch, setBatch] = useState(0);
  const query = useRatingBatch(batch);
  const empty = (
    <EmptyState
      icon={CheckCheck}
      title="Nothing to rate"
      description="Finished tasks and scanned commits come here, the least certain first. To bring in a repository's history, run this in it:"
    >
      <CodeBlock command>plumbline scan</CodeBlock>
    </EmptyState>
  );
  return (
    <QueryPanel query={query} empty={empty}>
      {({ items, remaining }) => (
        <Batch key={batch} tasks={items} remaining={remaining} onMore={() => setBatch(batch + 1)} />
      )}
    </QueryPanel>
  );
}

export function RatingQueue() {
  const mayRate = useViewer().can('contributor');
  return (
    <CalibrationFrame>
      {mayRate ? <Queue /> : <Callout title="Rating is for contributors, maintainers and owners" />}
    </CalibrationFrame>
  );
}
