import type { PlanRow } from '@/db/schema';
import { writersOf } from '@/lib/core/approvals/plan';
import { REVIEW_LABELS, type ReviewDomain } from '@/lib/core/approvals/vocabulary';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { isPersonWithRole, memberOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { architectsFor, mayJudge, namesOf, reviewersFor } from './people';

export function agentTokenOf({ actor }: Context): string | undefined {
  return actor.kind === 'agent' ? actor.tokenId : undefined;
}

export function mayEdit({ actor }: Context, plan: PlanRow): boolean {
  const { id, role } = memberOf(actor);
  return (id === plan.authorId && hasRole(role, 'contributor')) || isPersonWithRole(actor, 'maintainer');
}

export function requireEditor(context: Context, plan: PlanRow): void {
  if (!mayEdit(context, plan))
    throw new Problem('forbidden', `Only its author or a maintainer can change ${plan.id}.`);
}

export function mayApprove({ actor }: Context, requesterIds: string[]): boolean {
  return isPersonWithRole(actor, 'maintainer') && mayJudge(memberOf(actor), requesterIds);
}

export function requireApprover(context: Context, requesterIds: string[]): void {
  if (mayApprove(context, requesterIds)) return;
  throw new Problem(
    'forbidden',
    'This is your own request, so another maintainer or an owner must decide it.',
  );
}

export function mayRule(context: Context, plan: PlanRow): boolean {
  return mayApprove(context, writersOf(plan)) || isArchitect(context, plan);
}

function isArchitect(context: Context, plan: PlanRow): boolean {
  const { actor } = context;
  return actor.kind === 'person' && architectsFor(context, plan).includes(actor.member.id);
}

export function isAssignedReviewer(context: Context, plan: PlanRow, domain: ReviewDomain): boolean {
  const { memberIds, agents } = reviewersFor(context, plan, domain);
  const { actor } = context;
  return actor.kind === 'person'
    ? memberIds.includes(actor.member.id)
    : agents.some(({ id }) => id === agentTokenOf(context));
}

/** The architect and the owners can stand in for anyone, so that no review waits for ever. */
export function mayReview(context: Context, plan: PlanRow, domain: ReviewDomain): boolean {
  return (
    isAssignedReviewer(context, plan, domain) ||
    isArchitect(context, plan) ||
    isPersonWithRole(context.actor, 'owner')
  );
}

export function requireReviewer(context: Context, plan: PlanRow, domain: ReviewDomain): void {
  if (mayReview(context, plan, domain)) return;
  const submitted = plan.submitterTokenIds.some((id) => id === agentTokenOf(context));
  const upTo = `The ${REVIEW_LABELS[domain]} review is up to ${namesOf(context, reviewersFor(context, plan, domain))}.`;
  throw new Problem(
    'forbidden',
    submitted ? `A token never reviews a plan that it wrote or submitted. ${upTo}` : upTo,
  );
}
