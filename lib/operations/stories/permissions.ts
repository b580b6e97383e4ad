import type { StoryRow } from '@/db/schema';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { isPersonWithRole } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { stakeholders } from './stakeholders';
import { recipientsOf } from './waits';

/** A reviewer answers only when asked: as a stakeholder, or because the story waits for them. */
export function mayAnswer(context: Context, story: StoryRow): boolean {
  const { actor } = context;
  if (!('member' in actor)) return true;
  const { id, role } = actor.member;
  if (hasRole(role, 'contributor')) return true;
  const isAwaited = story.waits.some((wait) => recipientsOf(context, wait).includes(id));
  return role === 'reviewer' && (isAwaited || stakeholders(context).includes(context, story.id, id));
}

export function requireMayAnswer(context: Context, story: StoryRow): void {
  if (mayAnswer(context, story)) return;
  throw new Problem('forbidden', `A reviewer answers when asked, and nobody has asked you on ${story.id}.`);
}

/** A maintainer can stand in for anyone, so that no story depends on one person. The record says who acted. */
export function isOrStandsInFor(context: Context, on: string): boolean {
  const { actor } = context;
  if (actor.kind !== 'person') return false;
  return isPersonWithRole(actor, 'maintainer') || recipientsOf(context, { on }).includes(actor.member.id);
}

export function requireToBe(context: Context, on: string, name: string): void {
  if (!isOrStandsInFor(context, on))
    throw new Problem('forbidden', `Only ${name} or a maintainer can do this.`);
}

export function requireRequester(context: Context, { requesterId }: Pick<StoryRow, 'requesterId'>): void {
  requireToBe(context, requesterId, "the story's requester");
}
