import { eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { changes, followUps, tasks } from '@/db/schema';
import { dismissFollowUp, getTaskOutcomes } from '@/lib/contracts/history';
import { levelOf } from '@/lib/core/history/risk';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { operation } from '../operation';

const MOST_CHANGES = 100;

export function refreshFixedAt({ db }: Context, changeNumbers: number[]): void {
  const first = sql`(select min(fix.landed_at) from follow_ups join changes fix on fix.number = fix_number
    where change_number = changes.number and dismissed_by is null)`;
  const listed = sql`${changes.number} in (select value from json_each(${JSON.stringify(changeNumbers)}))`;
  db.update(changes).set({ fixedAt: first }).where(listed).run();
}

const fixes = alias(changes, 'fixes');

function followUpsOf({ db }: Context, changeNumber: number) {
  return db
    .select({
      id: followUps.id,
      dismissedBy: followUps.dismissedBy,
      taskId: fixes.taskId,
      sha: fixes.sha,
      subject: fixes.subject,
      landedAt: fixes.landedAt,
    })
    .from(followUps)
    .innerJoin(fixes, eq(fixes.number, followUps.fixNumber))
    .where(eq(followUps.changeNumber, changeNumber))
    .orderBy(fixes.landedAt)
    .all();
}

export const followUpOperations = [
  operation(getTaskOutcomes, (context, { id }) => {
    const task = findRecord(context, tasks, id, 'task');
    const landed = context.db
      .select()
      .from(changes)
      .where(eq(changes.taskId, task.id))
      .limit(MOST_CHANGES)
      .all();
    return {
      changes: landed.map((change) => ({
        ...change,
        risk: { value: change.risk, level: levelOf(change.risk), reasons: change.riskReasons },
        followUps: followUpsOf(context, change.number),
      })),
    };
  }),

  operation(dismissFollowUp, (context, { id, dismissed }) => {
    const { number, changeNumber, fixNumber, dismissedBy } = findRecord(
      context,
      followUps,
      id,
      'follow-up fix',
    );
    if (dismissed === Boolean(dismissedBy)) return {};
    context.db
      .update(followUps)
      .set({ dismissedBy: dismissed ? authorOf(context.actor) : null })
      .where(eq(followUps.number, number))
      .run();
    refreshFixedAt(context, [changeNumber]);
    const taskOf = (change: number) =>
      context.db.select().from(changes).where(eq(changes.number, change)).get()!.taskId;
    record(context, 'task.follow_up_judged', {
      subjectId: taskOf(changeNumber),
      summary: `${dismissed ? 'dismissed' : 'restored'} ${taskOf(fixNumber)} as a follow-up fix`,
      data: { followUpId: id, dismissed },
    });
    return {};
  }),
];
