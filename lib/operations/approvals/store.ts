import { eq, inArray, sql } from 'drizzle-orm';
import { oncePerDatabase } from '@/db/prepared';
import { deliverables, gateDecisions, plans, tasks, type PlanRow } from '@/db/schema';
import type { Gate, Stamp } from '@/lib/core/approvals/plan';
import { progressOf, type Progress } from '@/lib/core/approvals/progress';
import type { PlanStatus } from '@/lib/core/approvals/vocabulary';
import { HOUR } from '@/lib/core/time';
import { authorOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { findRecord, inTeam } from '@/lib/platform/records';
import { paced } from '@/lib/platform/slices';
import { rosterOf } from './roster';

export function loadPlan(context: Context, id: string): PlanRow {
  return findRecord(context, plans, id.toUpperCase(), 'plan');
}

export function plansWithStatus(context: Context, statuses: readonly PlanStatus[]): PlanRow[] {
  return context.db
    .select()
    .from(plans)
    .where(inTeam(context, plans, inArray(plans.status, statuses)))
    .all();
}

/** For a reader who needs all of them. Other requests are answered in between. */
export async function* eachPlanWithStatus(context: Context, status: PlanStatus): AsyncGenerator<PlanRow> {
  const wanted = inTeam(context, plans, eq(plans.status, status));
  const ids = context.db.select({ id: plans.id }).from(plans).where(wanted).orderBy(plans.number).all();
  for await (const { id } of paced(ids)) yield loadPlan(context, id);
}

export function savePlan(context: Context, row: PlanRow, changes: Partial<PlanRow>): PlanRow {
  const saved = { ...row, ...changes, updatedAt: context.now };
  const { id, number: _number, ...values } = saved;
  context.db.update(plans).set(values).where(eq(plans.id, id)).run();
  return saved;
}

const tasksOfPlan = oncePerDatabase((db) => {
  const { id, status, lastActivityAt, assigneeId } = tasks;
  return db
    .select({ id, status, lastActivityAt, assigneeId })
    .from(tasks)
    .where(eq(tasks.planId, sql.placeholder('id')))
    .prepare();
});

export function loadProgress({ db }: Context, plan: PlanRow): Progress {
  const own = tasksOfPlan(db).all({ id: plan.id });
  return progressOf(plan, new Map(own.map((task) => [task.id, task])));
}

export function loadDeliverable(context: Context, plan: PlanRow, { brief }: Gate): string | null {
  if (!brief) return null;
  const stored = inTeam(
    context,
    deliverables,
    eq(deliverables.planId, plan.id),
    eq(deliverables.hash, brief.hash),
  );
  return context.db.select().from(deliverables).where(stored).get()?.text ?? null;
}

export function loadDecisions({ db }: Context, plan: PlanRow) {
  return db
    .select()
    .from(gateDecisions)
    .where(eq(gateDecisions.planId, plan.id))
    .orderBy(gateDecisions.number)
    .all();
}

export function stallLimit(context: Context): number {
  return rosterOf(context).settings.stallHours * HOUR;
}

export function stampOf({ actor, now }: Context): Stamp {
  return { by: authorOf(actor), at: now };
}
