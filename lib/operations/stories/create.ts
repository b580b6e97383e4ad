import { stories, type StoryRow } from '@/db/schema';
import { enforceLimit } from '@/lib/core/limits';
import { analyseAhead, assessOnce } from '@/lib/core/stories/assess-story';
import { editRequest } from '@/lib/core/stories/life-cycle';
import { newProgress } from '@/lib/core/stories/story';
import { excerpt } from '@/lib/core/text';
import type { Instant } from '@/lib/core/time';
import { memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { letOthersRun, runPaced } from '@/lib/platform/slices';
import { assessedColumns, changeStory, workOnStory } from './change';
import { teamKnowledge } from './knowledge';
import { updateStoryRow } from './store';

interface Request {
  text: string;
  /** Read from the text if left out. */
  title?: string;
}

interface NewStory extends Request {
  /** The caller, if left out. */
  requesterId?: string;
  parentId?: string;
  externalId?: string | null;
  createdAt?: Instant | null;
}

const TITLE_LENGTH = 200;
const LONG_REQUEST = 10_000;

function firstReading(context: Context, { text, title }: Request) {
  enforceLimit(context.app.config.limits, 'textLength', text.length);
  const assessment = assessOnce({ text, ...teamKnowledge(context) });
  return {
    ...assessedColumns(assessment),
    title: excerpt(title || assessment.reading.title || text, TITLE_LENGTH),
    score: assessment.score,
    text,
    originalText: text,
    updatedAt: context.now,
  };
}

export const isLongRequest = (text: string) => text.length >= LONG_REQUEST;

/** Reads a long request before its transaction and with pauses, so that others never wait for all of it. */
export async function readAhead(context: Context, text: string): Promise<void> {
  if (!isLongRequest(text) || text.length > context.app.config.limits.textLength) return;
  const knowledge = teamKnowledge(context);
  await runPaced(analyseAhead(text, knowledge.playbooks));
  await letOthersRun();
  assessOnce({ text, ...knowledge });
  await letOthersRun();
}

/** Scores a request and stores it as an unstarted story, which counts toward no limit. */
export function addStory(context: Context, input: NewStory): StoryRow {
  const { parentId, externalId, requesterId = memberOf(context.actor).id } = input;
  const story = context.db
    .insert(stories)
    .values({
      ...newRow(context),
      ...firstReading(context, input),
      createdAt: input.createdAt ?? context.now,
      status: 'unstarted',
      requesterId,
      parentId,
      externalId,
      waits: [],
      progress: newProgress({ playbooks: [], standingAnswers: {} }),
    })
    .returning()
    .get();
  record(context, 'story.created', {
    subjectId: story.id,
    summary: `created the story, which scores ${story.score}`,
  });
  return story;
}

/** An unstarted story is read anew. Any other keeps its original request and its answers. */
export function rewriteStory(context: Context, story: StoryRow, { text, title }: Request): void {
  if (story.status === 'unstarted') {
    updateStoryRow(context, story.id, firstReading(context, { text, title }));
    record(context, 'story.edited', { subjectId: story.id, summary: 'edited the request' });
    return;
  }
  enforceLimit(context.app.config.limits, 'textLength', text.length);
  if (title) updateStoryRow(context, story.id, { title: excerpt(title, TITLE_LENGTH) });
  changeStory(context, story.id, (draft) => editRequest(draft, text));
}

/** Starts an unstarted story, or resumes an idle one. */
export function startStory(context: Context, id: string): void {
  workOnStory(context, id, () => undefined);
}
