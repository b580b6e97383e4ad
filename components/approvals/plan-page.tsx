'use client';

import { Check } from 'lucide-react';
import { PlanReviews } from '@/components/model/plan-reviews';
import { Section } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Link } from '@/components/ui/link';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { Tabs } from '@/components/ui/tabs';
import { useRead } from '@/lib/client/reads';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { getPlan } from '@/lib/contracts/approvals/plans';
import { PHASE_LABELS } from '@/lib/core/approvals/vocabulary';
import { storyPath } from '@/lib/core/pages';
import { plural } from '@/lib/core/text';
import { PlanStatusBadge } from './badges';
import { GateRows } from './gate-rows';
import { PlanActions } from './plan-actions';
import { PlanBackground } from './plan-background';
import { PlanGraph } from './plan-graph';
import { PlanHistory, PlanReport } from './plan-record';
import { PlanWaits } from './plan-waits';
import { ReviewPanel } from './review-panel';
import { StepList } from './step-list';

export function PlanPage({ id }: { id: string }) {
  const query = useRead(getPlan, { id }, { live: true });
  return (
    <Page>
      <QueryPanel query={query}>{(plan) => <PlanContent key={plan.id} plan={plan} />}</QueryPanel>
    </Page>
  );
}

function PlanContent({ plan }: { plan: PlanView }) {
  const { id, title, goal, status, revision, authorName, storyId, mode } = plan;
  return (
    <>
      <PageHeader
        breadcrumb={[{ label: 'Plans', href: '/plans' }]}
        id={id}
        title={title}
        description={goal}
        meta={
          <>
            <PlanStatusBadge status={status} />
            <span>By {authorName}</span>
            {revision > 1 && <span>Revision {revision}</span>}
            {mode === 'direct' && <span>Direct mode</span>}
            {storyId && (
              <Link className="link" href={storyPath(storyId)}>
                From story {storyId}
              </Link>
            )}
          </>
        }
        actions={<PlanActions plan={plan} />}
      />
      <Phases plan={plan} />
      <PlanWaits plan={plan} />
      <Tabs
        label="Parts of the plan"
        tabs={[
          { value: 'plan', label: 'Plan', content: <Overview plan={plan} /> },
          {
            value: 'report',
            label: 'Decision report',
            content: <PlanReport id={id} inProgress={status !== 'wrap_up' && !plan.endedAt} />,
          },
          { value: 'history', label: 'History', content: <PlanHistory id={id} /> },
        ]}
      />
    </>
  );
}

function Overview({ plan }: { plan: PlanView }) {
  const { steps, batches, gates, gateCount, budget, status } = plan;
  const overBudget =
    gateCount > budget
      ? ` That is over the budget of ${budget}, but what is hard to reverse keeps its gate.`
      : '';
  return (
    <div className="flex flex-col gap-8">
      <PlanGraph steps={steps} batches={batches} />
      {status === 'in_review' && <ReviewPanel plan={plan} />}
      {status === 'in_review' && <PlanReviews plan={plan} />}
      {gates.length > 0 && (
        <Section
          title="Gates"
          description={`Work pauses for a person at ${plural(gateCount, 'point')}.${overBudget}`}
        >
          <GateRows label="Gates" gates={gates} />
        </Section>
      )}
      <StepList plan={plan} />
      {status !== 'in_review' && <ReviewPanel plan={plan} />}
      <PlanBackground plan={plan} />
    </div>
  );
}

function Phases({ plan }: { plan: PlanView }) {
  return (
    <ol aria-label="Phases" className="grid grid-cols-3 gap-x-1.5 gap-y-3 text-xs sm:grid-cols-6">
      {plan.phases.map(({ phase, state }) => (
        <li
          key={phase}
          aria-current={state === 'current' ? 'step' : undefined}
          className={cn(
            'flex items-start gap-1 border-t-2 pt-1.5 text-muted',
            state === 'done' && 'border-success',
            state === 'current' && 'border-accent font-medium text-fg',
            state === 'skipped' && 'border-dashed',
          )}
        >
          {state === 'done' && <Check aria-label="Done" className="mt-0.5 size-3 shrink-0 text-success" />}
          {PHASE_LABELS[phase]}
          {state === 'skipped' && ' (skipped)'}
        </li>
      ))}
    </ol>
  );
}
