import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { importedStories, type StoryRow } from '@/db/schema';
import { importStories, previewImport } from '@/lib/contracts/import';
import { instantOf, requestText } from '@/lib/core/import/identity';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import type { Context } from '@/lib/platform/context';
import { commitInSlices } from '@/lib/platform/slices';
import { operation, preparedOperation } from '../operation';
import { addStory, findStoryRow, isLongRequest, readAhead, rewriteStory } from '../stories';
import { findMatch, traceOf, type Item } from './match';

type Result = z.output<typeof importStories.output>['items'][number];

const SHOWN_LENGTH = 300;

function result(outcome: Result['outcome'], story: StoryRow | null, reason: string | null = null): Result {
  return { outcome, storyId: story?.id ?? null, score: story?.score ?? null, reason };
}

function create(context: Context, source: string, item: Item): Result {
  const createdAt = item.createdAt ? instantOf(item.createdAt, context.team.timeZone) : null;
  const story = addStory(context, {
    text: requestText(item),
    title: item.title,
    externalId: item.externalId,
    createdAt: createdAt && createdAt < context.now ? createdAt : null,
  });
  context.db
    .insert(importedStories)
    .values({ storyId: story.id, teamId: context.team.id, ...traceOf(source, item) })
    .run();
  return result('created', story);
}

function importItem(context: Context, source: string, item: Item): Result {
  const match = findMatch(context, source, item);
  if (!match || (match.relation === 'unlike' && item.ifUnlike === 'add'))
    return create(context, source, item);

  const { story, relation, editedHere } = match;
  if (relation === 'unchanged') return result('unchanged', story);
  if (relation === 'unlike' && item.ifUnlike !== 'replace') {
    const reason = `${story.id} (“${excerpt(story.title, 60)}”) has the same id but says something else. ${editedHere ? 'It was edited here, so it stays: choose whether' : 'Choose whether to replace it or'} to add a story.`;
    return { ...result('skipped', null, reason), unlike: true };
  }
  if (editedHere) {
    return result(
      'skipped',
      story,
      `${story.id} was edited here since the last import, so it was left as it is.`,
    );
  }
  rewriteStory(context, story, { text: requestText(item), title: item.title });
  context.db
    .update(importedStories)
    .set(traceOf(source, item))
    .where(eq(importedStories.storyId, story.id))
    .run();
  return result('updated', findStoryRow(context, story.id));
}

function attempt(context: Context, source: string, item: Item): Result {
  try {
    // A savepoint, so that one refused item leaves nothing behind and costs the others nothing.
    return context.db.transaction(() => importItem(context, source, item));
  } catch (error) {
    if (!Problem.is(error)) throw error;
    return result('skipped', null, error.message);
  }
}

export const importOperations = [
  preparedOperation(
    importStories,
    async (request, { source, items }) => {
      const results: Result[] = [];
      const nextText = () => requestText(items[results.length]!);
      while (results.length < items.length) {
        await readAhead(request, nextText());
        await commitInSlices(request, (context, hasTime) => {
          const isMoreToDo = () => results.length < items.length && !isLongRequest(nextText());
          do results.push(attempt(context, source, items[results.length]!));
          while (isMoreToDo() && hasTime());
          return isMoreToDo();
        });
      }
      return results;
    },
    (_context, _input, items) => ({ items }),
  ),

  operation(previewImport, (context, { source, items }) => ({
    replacements: items.flatMap((item, index) => {
      const match = findMatch(context, source, item);
      if (match?.relation !== 'alike' && match?.relation !== 'unlike') return [];
      const { id: storyId, status, text } = match.story;
      return {
        index,
        storyId,
        status,
        text: excerpt(text.slice(0, 2 * SHOWN_LENGTH), SHOWN_LENGTH),
        unlike: match.relation === 'unlike',
      };
    }),
  })),
];
