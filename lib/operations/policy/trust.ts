import { and, count, eq, sql } from 'drizzle-orm';
import { rowsBy } from '@/db/prepared';
import { tasks, trackRecords, type Task } from '@/db/schema';
import { listTrust, trustSettings } from '@/lib/contracts/learning/trust';
import {
  afterRegression,
  cleanTasksOwed,
  DEMOTION,
  EMPTY_RECORD,
  standingOf,
  TRUST_LABELS,
  type Standing,
  type TrackRecord,
  type TrustInput,
} from '@/lib/core/learning/trust';
import { explainTrust } from '@/lib/core/learning/trust-explanation';
import { sumOf } from '@/lib/core/numbers';
import { hasRole } from '@/lib/core/people';
import { memberOf, SYSTEM, type Member } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { findMember, teamMembers } from '@/lib/platform/members';
import { readSettings } from '@/lib/platform/settings';
import { operation } from '../operation';

const recordsByTeam = rowsBy(trackRecords, trackRecords.teamId);

/** Reads the team's records once, for any number of its members. */
function trustInputs(context: Context): (member: Member) => TrustInput {
  const rows = recordsByTeam(context.db, context.team.id);
  const total = (outcome: 'done' | 'abandoned' | 'regressed') => sumOf(rows, (row) => row.record[outcome]);
  const team = { done: total('done'), abandoned: total('abandoned'), regressed: total('regressed') };
  const { maturity } = readSettings(context, trustSettings);
  return ({ id, role }) => ({
    role,
    team,
    maturity,
    record: rows.find((row) => row.memberId === id)?.record ?? EMPTY_RECORD,
  });
}

export function privilegesOf(context: Context, memberId: string): Standing {
  const { actor } = context;
  const member =
    'member' in actor && actor.member.id === memberId ? actor.member : findMember(context, memberId);
  return standingOf(trustInputs(context)(member));
}

function announce(context: Context, member: Member, before: TrustInput, after: TrustInput): void {
  const [from, to] = [standingOf(before).level, standingOf(after).level];
  if (from === to) return;
  const summary = `moved ${member.name} from ${TRUST_LABELS[from]} to ${TRUST_LABELS[to]}`;
  record({ ...context, actor: SYSTEM }, 'trust.changed', {
    subjectId: member.id,
    summary,
    data: { from, to },
  });
  const { regressions, withinTasks, cleanTasks } = DEMOTION;
  const demoted = after.record.demotion !== null;
  notify(context, {
    to: [member.id],
    kind: 'notice',
    subjectId: member.id,
    topic: 'trust',
    title: `Your trust level is now ${TRUST_LABELS[to]}`,
    detail: demoted
      ? `${regressions} of your tasks regressed within ${withinTasks}. The drop ends after ${cleanTasks} clean tasks.`
      : `It was ${TRUST_LABELS[from]}.`,
    path: '/calibration/trust',
    quiet: !demoted,
  });
}

/** Adds an outcome to a member's record, and tells them if it changes their level. */
export function updateRecord(
  context: Context,
  memberId: string,
  change: (input: TrustInput) => TrackRecord,
): void {
  const member = findMember(context, memberId);
  const before = trustInputs(context)(member);
  const set = { record: change(before) };
  context.db
    .insert(trackRecords)
    .values({ teamId: context.team.id, memberId, ...set })
    .onConflictDoUpdate({ target: [trackRecords.teamId, trackRecords.memberId], set })
    .run();
  announce(context, member, before, { ...before, ...set });
}

export function countRegression(context: Context, task: Task, memberId: string): void {
  const doneLater = sql`(${tasks.doneAt}, ${tasks.number}) > (${task.doneAt}, ${task.number})`;
  const [later] = context.db
    .select({ count: count() })
    .from(tasks)
    .where(and(eq(tasks.assigneeId, memberId), doneLater))
    .all();
  updateRecord(context, memberId, (input) => afterRegression(input, input.record.done - (later?.count ?? 0)));
}

export const trustOperation = operation(listTrust, (context) => {
  const caller = memberOf(context.actor);
  const others = hasRole(caller.role, 'maintainer') ? teamMembers(context) : [];
  const inputOf = trustInputs(context);
  const items = [caller, ...others.filter(({ id, deactivatedAt }) => id !== caller.id && !deactivatedAt)].map(
    (member) => {
      const input = inputOf(member);
      return {
        memberId: member.id,
        name: member.name,
        role: member.role,
        ...standingOf(input),
        tasks: input.record.done,
        regressions: input.record.regressed,
        cleanTasksOwed: cleanTasksOwed(input.record),
        steps: explainTrust(input),
      };
    },
  );
  return { items, nextCursor: null };
});
