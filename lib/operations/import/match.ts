import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { importedStories, type StoryRow } from '@/db/schema';
import type { importStories } from '@/lib/contracts/import';
import { isSameItem, requestText } from '@/lib/core/import/identity';
import { isAlike } from '@/lib/core/import/likeness';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { findStoryRow } from '../stories';

export type Item = z.output<typeof importStories.input>['items'][number];

/** How an item stands to the story that was imported under its id, the closest first. */
const RELATIONS = ['unchanged', 'alike', 'edited_here', 'unlike'] as const;

interface Match {
  story: StoryRow;
  relation: (typeof RELATIONS)[number];
  editedHere: boolean;
}

const digest = (text: string) => hash('sha256', text, 'base64url');

export function traceOf(source: string, item: Item) {
  const { title, body, externalId, occurrence } = item;
  return {
    source,
    url: item.url ?? null,
    keyHash: digest(
      JSON.stringify([externalId ?? null, externalId ? null : title.toLowerCase(), occurrence]),
    ),
    titleHash: digest(title.toLowerCase()),
    bodyHash: body ? digest(body) : null,
    textHash: digest(requestText(item)),
  };
}

/** Several stories share an id once another project's items were added beside the first's. */
export function findMatch(context: Context, source: string, item: Item): Match | undefined {
  const trace = traceOf(source, item);
  const matches = context.db
    .select()
    .from(importedStories)
    .where(inTeam(context, importedStories, eq(importedStories.keyHash, trace.keyHash)))
    .all()
    .filter((earlier) => isSameItem(earlier, trace, item.externalId))
    .map((earlier): Match => {
      const story = findStoryRow(context, earlier.storyId);
      const editedHere = ![earlier.textHash, trace.textHash].includes(digest(story.text));
      if (earlier.textHash === trace.textHash) return { story, editedHere, relation: 'unchanged' };
      const isSame =
        earlier.titleHash === trace.titleHash ||
        (earlier.url !== null && earlier.url === trace.url) ||
        [story.text, story.originalText].some((text) => isAlike(text, requestText(item)));
      if (!isSame) return { story, editedHere, relation: 'unlike' };
      return { story, editedHere, relation: editedHere ? 'edited_here' : 'alike' };
    });
  return matches.sort((a, b) => RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation))[0];
}
