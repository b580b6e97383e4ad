import { and, eq, or, sql } from 'drizzle-orm';
import { stories, type StoryRow } from '@/db/schema';
import { storyPath } from '@/lib/core/pages';
import { isAlive, type Wait } from '@/lib/core/stories/waits';
import { excerpt } from '@/lib/core/text';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { architectIds, productOwnerIds } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { syncWaiting } from '@/lib/platform/waiting';
import { stakeholders } from './stakeholders';

export function recipientsOf(context: Context, { on }: Pick<Wait, 'on'>): string[] {
  if (on === 'architect') return architectIds(context);
  return on === 'product_owner' ? productOwnerIds(context) : [on];
}

/** Makes the inboxes say what the story waits for. A reminder comes once, when it is not among the `earlier` waits. */
export function syncInbox(context: Context, story: StoryRow, earlier: Wait[]): void {
  const { actor } = context;
  const waiting = story.waits.map(({ on, title, ...wait }) => ({
    ...wait,
    to: recipientsOf(context, { on }),
    role: on === story.requesterId ? ('contributor' as const) : undefined,
    title: `${title}: ${excerpt(story.title)}`,
    path: storyPath(story.id),
    quiet: wait.kind === 'reminder' || (actor.kind === 'person' && actor.member.id === on),
  }));
  const questions = isAlive(story) ? stakeholders(context).questionsWaiting(context, story) : [];
  syncWaiting(context, story.id, [...waiting, ...questions]);
  for (const wait of waiting) {
    const isNewReminder = wait.kind === 'reminder' && !earlier.some(({ topic }) => topic === wait.topic);
    if (isNewReminder) notify(context, { ...wait, subjectId: story.id });
  }
}

/** The stories whose waits can change when the team's people or settings do. */
export function waitingStories(context: Context): { id: string }[] {
  const awaitsHandOff = and(
    eq(stories.status, 'ready'),
    sql`${stories.handedOffRevision} is not ${stories.revision}`,
  );
  return context.db
    .select({ id: stories.id })
    .from(stories)
    .where(inTeam(context, stories, or(sql`${stories.waits} <> '[]'`, awaitsHandOff)))
    .all();
}
