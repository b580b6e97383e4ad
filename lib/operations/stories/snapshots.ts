import { and, eq } from 'drizzle-orm';
import { storySnapshots } from '@/db/schema';
import { fingerprint } from '@/lib/core/fingerprint';
import { Problem } from '@/lib/core/problem';
import { contentHash } from '@/lib/core/stories/confirmation';
import { buildDocument, type StoryDocument } from '@/lib/core/stories/document';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { lastSnapshot } from './store';
import { readStory } from './view';

const isConfirmed = eq(storySnapshots.confirmed, true);

export function saveSnapshot(context: Context, document: StoryDocument): void {
  const { id: storyId, revision, confirmation } = document;
  context.db
    .insert(storySnapshots)
    .values({ ...newRow(context), storyId, revision, confirmed: confirmation !== null, document })
    .run();
}

export function confirmedDocument(context: Context, storyId: string, revision: number): StoryDocument {
  const document = lastSnapshot(context, storyId, isConfirmed, eq(storySnapshots.revision, revision));
  if (!document) throw new Problem('not_found', `${storyId} has no confirmed revision ${revision}.`);
  return document;
}

export function confirmedRevisions({ db }: Context, storyId: string) {
  return db
    .select({ revision: storySnapshots.revision, confirmedAt: storySnapshots.createdAt })
    .from(storySnapshots)
    .where(and(eq(storySnapshots.storyId, storyId), isConfirmed))
    .all();
}

export function draftDocument(context: Context, id: string) {
  const { story, assessment, disputes } = readStory(context, id);
  return {
    story,
    document: buildDocument(story, story.title, assessment, disputes),
    hash: contentHash(story, assessment) + (story.overrides && fingerprint(story.overrides)),
  };
}

/** What was confirmed stays word for word, however a later release would read it. Later decisions join it. */
export function currentDocument(context: Context, id: string) {
  const draft = draftDocument(context, id);
  if (draft.story.status !== 'ready') return draft;
  const { title, decisions, secondReading, revision } = draft.document;
  return {
    ...draft,
    document: { ...confirmedDocument(context, id, revision), title, decisions, secondReading },
  };
}
