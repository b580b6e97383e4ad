import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { importedStories, type StoryRow } from '@/db/schema';
import { importStories } from '@/lib/contracts/import';
import { instantOf, isSameItem, requestText } from '@/lib/core/import/identity';
import { Problem } from '@/lib/core/problem';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { addStory, findStoryRow, rewriteStory } from '../stories';

type Item = z.output<typeof importStories.input>['items'][number];
type Result = z.output<typeof importStories.output>['items'][number];

const digest = (text: string) => hash('sha256', text, 'base64url');

function result(outcome: Result['outcome'], story: StoryRow | null, reason: string | null = null): Result {
  return { outcome, storyId: story?.id ?? null, score: story?.score ?? null, reason };
}

function importItem(context: Context, source: string, item: Item): Result {
  const { title, body, externalId, occurrence } = item;
  const text = requestText(item);
  const trace = {
    source,
    url: item.url ?? null,
    keyHash: digest(
      JSON.stringify([externalId ?? null, externalId ? null : title.toLowerCase(), occurrence]),
    ),
    titleHash: digest(title.toLowerCase()),
    bodyHash: body ? digest(body) : null,
    textHash: digest(text),
  };
  const earlier = context.db
    .select()
    .from(importedStories)
    .where(inTeam(context, importedStories, eq(importedStories.keyHash, trace.keyHash)))
    .all()
    .find((candidate) => isSameItem(candidate, trace, externalId));

  if (!earlier) {
    const createdAt = item.createdAt ? instantOf(item.createdAt, context.team.timeZone) : null;
    const story = addStory(context, {
      text,
      title,
      externalId,
      createdAt: createdAt && createdAt < context.now ? createdAt : null,
    });
    context.db
      .insert(importedStories)
      .values({ storyId: story.id, teamId: context.team.id, ...trace })
      .run();
    return result('created', story);
  }

  const story = findStoryRow(context, earlier.storyId);
  if (earlier.textHash === trace.textHash) return result('unchanged', story);
  if (![earlier.textHash, trace.textHash].includes(digest(story.text))) {
    return result(
      'skipped',
      story,
      `${story.id} was edited here since the last import, so it was left as it is.`,
    );
  }
  rewriteStory(context, story, { text, title });
  context.db.update(importedStories).set(trace).where(eq(importedStories.storyId, story.id)).run();
  return result('updated', findStoryRow(context, story.id));
}

export const importOperation = operation(importStories, (context, { source, items }) => ({
  items: items.map((item) => {
    try {
      // A savepoint, so that one refused item leaves nothing behind and costs the others nothing.
      return context.db.transaction(() => importItem(context, source, item));
    } catch (error) {
      if (!Problem.is(error)) throw error;
      return result('skipped', null, error.message);
    }
  }),
}));
