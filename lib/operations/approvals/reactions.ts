import type { PlanRow } from '@/db/schema';
import { gateClass } from '@/lib/core/approvals/gate-layout';
import { buildGraph } from '@/lib/core/approvals/graph';
import { gateOf, type Step } from '@/lib/core/approvals/plan';
import { LIVE_STATUSES } from '@/lib/core/approvals/vocabulary';
import { planPath } from '@/lib/core/pages';
import { excerpt } from '@/lib/core/text';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { memberIdsWithRole } from '@/lib/platform/members';
import { onPeopleChanged } from '@/lib/platform/waiting';
import { loadTask } from '../tasks';
import { settle } from './settle';
import { watchForStalls } from './stalls';
import { loadPlan, loadProgress, plansWithStatus } from './store';

const TASK_MOVES = [
  { event: 'task.started', verb: 'started' },
  { event: 'task.completed', verb: 'finished' },
  { event: 'task.abandoned', verb: 'abandoned' },
  { event: 'task.reopened', verb: 'reopened' },
] as const;

const SIGNS_OF_WORK = ['task.ticked', 'task.commit_attached', 'task.attached', 'task.submitted'] as const;

function followTask(context: Context, taskId: string, verb: string): void {
  const { planId, status } = loadTask(context, taskId);
  if (!planId) return;
  const plan = loadPlan(context, planId);
  const step = plan.steps.find((each) => each.taskId === taskId);
  if (!step || step.cancelled || !plan.approval || plan.endedAt) return;

  const summary = `${verb} “${excerpt(step.title)}” (${taskId})`;
  record(context, 'plan.step_moved', {
    subjectId: plan.id,
    summary,
    data: { key: step.key, taskId, status },
  });
  if (status === 'done') informInPlaceOfGate(context, plan, step);
  settle(context, plan);
}

/** Any sign of work resets the stall clock. */
function noteActivity(context: Context, { subjectId }: { subjectId: string }): void {
  const { planId } = loadTask(context, subjectId);
  if (!planId) return;
  const plan = loadPlan(context, planId);
  watchForStalls(context, plan, loadProgress(context, plan));
}

function informInPlaceOfGate(context: Context, plan: PlanRow, step: Step): void {
  if (gateOf(plan, step.key) || gateClass(step, buildGraph(plan.steps)) === 'none') return;
  notify(context, {
    to: memberIdsWithRole(context, 'maintainer'),
    kind: 'notice',
    topic: `done:${step.key}`,
    subjectId: plan.id,
    title: `“${excerpt(step.title)}” is done`,
    detail: `${plan.title} goes on. Nothing waits for you.`,
    path: planPath(plan.id),
  });
}

function handOnPlans(context: Context, fromId: string, toId: string): void {
  const handedOn = (id: string) => (id === fromId ? toId : id);
  for (const plan of plansWithStatus(context, LIVE_STATUSES)) {
    settle(context, plan, {
      authorId: handedOn(plan.authorId),
      steps: plan.steps.map((step) => ({ ...step, ownerId: handedOn(step.ownerId) })),
      specialists: plan.specialists.filter(({ memberId, note }) => memberId !== fromId || note),
    });
  }
}

/** After a change to who a wait is up to, or to when a step stalls. */
function settleAll(context: Context): void {
  for (const plan of plansWithStatus(context, LIVE_STATUSES)) settle(context, plan);
}

export const reactions = [
  ...TASK_MOVES.map(({ event, verb }) =>
    on(event, (context, { subjectId }) => followTask(context, subjectId, verb)),
  ),
  ...SIGNS_OF_WORK.map((event) => on(event, noteActivity)),
  on('settings.changed', settleAll),
  on('token.revoked', settleAll),
  on('member.deactivated', (context, { subjectId, data }) =>
    handOnPlans(context, subjectId, data.successorId),
  ),
  ...onPeopleChanged(settleAll),
];
