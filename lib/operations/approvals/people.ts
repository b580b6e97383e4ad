import { eq } from 'drizzle-orm';
import { tasks, type PlanRow } from '@/db/schema';
import { findStep, writersOf, type Step } from '@/lib/core/approvals/plan';
import type { ReviewDomain } from '@/lib/core/approvals/vocabulary';
import type { UpTo } from '@/lib/core/approvals/waits';
import type { Role } from '@/lib/core/people';
import { listOf } from '@/lib/core/text';
import type { Member } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { rosterOf } from './roster';

/** Those who can end a wait. Agents have no inbox, so a wait always has members too. */
export interface Hands {
  memberIds: string[];
  agents: { id: string; name: string }[];
}

/** Only an owner may decide on their own request. */
export function mayJudge({ id, role }: Member, requesterIds: string[]): boolean {
  return !requesterIds.includes(id) || role === 'owner';
}

function judges(context: Context, least: Role, requesterIds: string[] = []): string[] {
  return rosterOf(context)
    .withRole(least)
    .filter((member) => mayJudge(member, requesterIds))
    .map(({ id }) => id);
}

export function architectsFor(context: Context, plan: PlanRow): string[] {
  const architects = judges(context, 'reviewer', writersOf(plan)).filter(
    (id) => id === context.team.architectId,
  );
  return architects.length > 0 ? architects : judges(context, 'owner');
}

export function reviewersFor(context: Context, plan: PlanRow, domain: ReviewDomain): Hands {
  const { settings, agents } = rosterOf(context);
  const assigned = settings.reviewers[domain] ?? [];
  const members = judges(context, 'reviewer', writersOf(plan)).filter((id) => assigned.includes(id));
  return {
    memberIds: members.length > 0 ? members : architectsFor(context, plan),
    agents: agents.filter(({ id }) => assigned.includes(id) && !plan.submitterTokenIds.includes(id)),
  };
}

/** Once a step is a task, it belongs to whoever has the task. */
export function ownerOf({ db }: Context, { taskId, ownerId }: Step): string {
  if (!taskId) return ownerId;
  return db.select({ id: tasks.assigneeId }).from(tasks).where(eq(tasks.id, taskId)).get()?.id ?? ownerId;
}

export function handsOf(context: Context, plan: PlanRow, upTo: UpTo): Hands {
  const only = (memberIds: string[]) => ({ memberIds, agents: [] });
  /** Work passes from someone who has left or lost the role to the author, and from the author to the owners. */
  const worker = (id: string) => {
    const able = [id, plan.authorId].find((each) => judges(context, 'contributor').includes(each));
    return only(able ? [able] : judges(context, 'owner'));
  };
  switch (upTo.role) {
    case 'reviewer':
      return reviewersFor(context, plan, upTo.domain);
    case 'approver':
      return only(judges(context, 'maintainer', upTo.requesterIds));
    case 'architect':
      return only(architectsFor(context, plan));
    case 'owner':
      return worker(ownerOf(context, findStep(plan, upTo.stepKey)));
    case 'member':
      return worker(upTo.memberId);
    case 'specialist':
      return only(judges(context, 'reviewer').filter((id) => id === upTo.memberId));
  }
}

export function nameOf(context: Context, memberId: string): string {
  return rosterOf(context).names.get(memberId) ?? memberId;
}

export function namesOf(context: Context, { memberIds, agents }: Hands): string {
  const people = memberIds.map((id) => nameOf(context, id));
  return listOf([...agents.map(({ name }) => `the agent “${name}”`), ...people], 'or');
}
