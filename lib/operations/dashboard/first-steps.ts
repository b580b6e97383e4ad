import { gt, isNotNull, sql, type SQL } from 'drizzle-orm';
import {
  conflicts,
  invitations,
  modelConnections,
  plans,
  ratings,
  runTotals,
  stories,
  taskCommits,
  taskTotals,
} from '@/db/schema';
import type { TeamTable } from '@/db/team-tables';
import { getFirstSteps } from '@/lib/contracts/dashboard';
import { getAreasInUse } from '@/lib/contracts/overview';
import type { Context } from '@/lib/platform/context';
import { teamMembers } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';

function prober(context: Context) {
  return (table: TeamTable, condition?: SQL) =>
    Boolean(
      context.db
        .select({ one: sql`1` })
        .from(table)
        .where(inTeam(context, table, condition))
        .limit(1)
        .get(),
    );
}

export const areasInUseOperation = operation(getAreasInUse, (context) => {
  const has = prober(context);
  return {
    tiers: has(taskTotals),
    payoff:
      has(taskTotals, gt(taskTotals.timed, 0)) ||
      has(taskTotals, gt(taskTotals.missed, 0)) ||
      has(runTotals) ||
      has(plans),
    checks: has(runTotals),
    stories: has(stories, isNotNull(stories.readyAt)),
    conflicts: has(conflicts),
    approvals: has(plans),
    model: has(modelConnections),
  };
});

export const firstStepsOperation = operation(getFirstSteps, (context) => {
  const has = prober(context);
  return {
    task: has(taskTotals, gt(taskTotals.classified, 0)),
    story: has(stories),
    scan: has(taskCommits),
    rating: has(ratings),
    invitation: has(invitations) || teamMembers(context).length > 1,
  };
});
