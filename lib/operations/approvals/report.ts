import { eq, inArray } from 'drizzle-orm';
import { events, tasks, type PlanRow } from '@/db/schema';
import { getPlanReport } from '@/lib/contracts/approvals/plans';
import type { GateAnswer } from '@/lib/core/approvals/plan';
import type { Progress } from '@/lib/core/approvals/progress';
import { decisionReport } from '@/lib/core/approvals/report';
import type { EventType } from '@/lib/core/events';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { nameOf } from './people';
import { loadDecisions, loadPlan, loadProgress } from './store';

/** What people said that the plan itself keeps only until the next revision or answer. */
const SAID: EventType[] = [
  'plan.note_left',
  'plan.revised',
  'plan.decision_withdrawn',
  'plan.replied',
  'plan.reclassified',
  'plan.approved',
  'gate.switched',
  'gate.voided',
];

function historyOf(context: Context, plan: PlanRow) {
  return context.db
    .select({ by: events.author, at: events.createdAt, summary: events.summary })
    .from(events)
    .where(inTeam(context, events, eq(events.subjectId, plan.id), inArray(events.type, SAID)))
    .orderBy(events.number)
    .all();
}

function participantsOf(
  context: Context,
  plan: PlanRow,
  { steps }: Progress,
  answers: Pick<GateAnswer, 'by'>[],
): string[] {
  const memberIds = [plan.authorId, ...steps.map(({ ownerId }) => ownerId)];
  const stamps = [
    ...plan.reviews.flatMap((review) => [review, review.ruling]),
    ...plan.gates.map(({ brief }) => brief),
    ...answers,
  ];
  const names = [
    ...memberIds.map((id) => nameOf(context, id)),
    ...plan.specialists.map(({ name }) => name),
    ...stamps.flatMap((stamp) => stamp?.by.name ?? []),
  ];
  return [...new Set(names)];
}

function filesChanged({ db }: Context, plan: PlanRow): string[] {
  const { status, diff, paths } = tasks;
  const own = db.select({ status, diff, paths }).from(tasks).where(eq(tasks.planId, plan.id)).all();
  const changed = own
    .filter((task) => task.status !== 'abandoned')
    .flatMap((task) => task.diff?.paths ?? task.paths);
  return [...new Set(changed)].sort();
}

export const reportOperation = operation(getPlanReport, (context, { id }) => {
  const plan = loadPlan(context, id);
  const progress = loadProgress(context, plan);
  const answers = loadDecisions(context, plan);
  const history = historyOf(context, plan);
  const content = decisionReport({
    plan,
    progress,
    answers,
    history,
    participants: participantsOf(context, plan, progress, [...answers, ...history]),
    files: filesChanged(context, plan),
    now: context.now,
  });
  return { filename: `${plan.id}-decision-report.md`, mediaType: 'text/markdown', content };
});
