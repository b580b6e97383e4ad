'use client';

import { useState } from 'react';
import { TaskLinks } from '@/components/forges/forge-links';
import { RiskBadge } from '@/components/history/risk-badge';
import { TaskOutcomes } from '@/components/history/task-outcomes';
import { RatingPanel } from '@/components/learning/rating-panel';
import { TierOpinion } from '@/components/model/tier-opinion';
import { Badge } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Markdown } from '@/components/ui/markdown';
import { Page, PageHeader, WithAside } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { TierBadge } from '@/components/ui/tier-badge';
import { TaskChecks } from '@/components/verification/task-checks';
import { useRead, useViewer } from '@/lib/client/reads';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { getTask } from '@/lib/contracts/tasks/tasks';
import { isFinished } from '@/lib/core/tasks/status';
import { headline, plural } from '@/lib/core/text';
import { BriefDetails } from './brief';
import { Checklist } from './checklist';
import { TIER_DEMANDS } from './labels';
import { TaskStatusBadge } from './status-badge';
import { TaskActions } from './task-actions';
import { TaskDetails } from './task-details';
import { TaskDialog, type DialogName } from './task-dialogs';
import { TaskMarks } from './task-rows';
import { TaskTimeline } from './task-timeline';
import { TaskWait } from './task-waits';
import { WhyThisTier } from './why-this-tier';

export function TaskScreen({ id }: { id: string }) {
  const query = useRead(getTask, { id }, { live: true });
  return (
    <Page>
      <QueryPanel query={query}>{(task) => <TaskPage task={task} />}</QueryPanel>
    </Page>
  );
}

function TaskPage({ task }: { task: TaskView }) {
  const [dialog, setDialog] = useState<DialogName>();
  const { can } = useViewer();
  const { brief, leftOpenIds } = task;
  const followed = task.origin !== 'scan';

  return (
    <>
      <PageHeader
        breadcrumb={[{ label: 'Tasks', href: '/tasks' }]}
        id={task.id}
        title={headline(task.text)}
        meta={
          <>
            <TierBadge tier={task.tier} />
            <TaskStatusBadge status={task.status} />
            <TaskMarks task={task} />
            {task.provisional && !isFinished(task.status) && (
              <Badge title="The tier rests on a prompt, so the real diff settles it, up or down">
                Provisional
              </Badge>
            )}
            {task.expedited && (
              <Badge title="The assignee’s trust level makes the checklist advice">Expedited</Badge>
            )}
          </>
        }
        actions={can('contributor') && <TaskActions task={task} open={setDialog} />}
      />
      <WithAside
        aside={
          <>
            <RatingPanel taskId={task.id} finished={isFinished(task.status)} />
            <TaskLinks taskId={task.id} />
            <TaskDetails task={task} />
          </>
        }
      >
        {task.waitingFor.map((wait) => (
          <TaskWait key={wait.topic} task={task} wait={wait} open={setDialog} />
        ))}
        {leftOpenIds?.length ? (
          <Callout
            tone="warning"
            title={`Merged with ${plural(leftOpenIds.length, 'requirement')} left open`}
          />
        ) : null}
        {task.summary && (
          <Card title="Summary">
            <Markdown>{task.summary}</Markdown>
          </Card>
        )}
        {task.status === 'done' && <TaskOutcomes id={task.id} />}
        <WhyThisTier task={task} />
        <TierOpinion taskId={task.id} />
        {followed && <TaskChecks task={task} />}
        {followed && brief.checklist.length > 0 && <Checklist task={task} />}
        {!isFinished(task.status) && (
          <Card title="Brief" description={`It runs as ${brief.tier}. ${TIER_DEMANDS[brief.tier]}`}>
            {task.risk && (
              <p className="text-muted">
                <RiskBadge risk={task.risk} /> {task.risk.reasons.join('. ')}.
              </p>
            )}
            <Disclosure summary="Steps, tools, personas and helper servers">
              <BriefDetails brief={brief} />
            </Disclosure>
          </Card>
        )}
        <TaskTimeline task={task} />
      </WithAside>
      {dialog && <TaskDialog name={dialog} task={task} close={() => setDialog(undefined)} />}
    </>
  );
}
