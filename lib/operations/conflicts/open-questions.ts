import { isPrompt } from '@/lib/core/stories/questions';
import { openRound } from '@/lib/core/stories/rounds';
import type { Context } from '@/lib/platform/context';
import { loadStory } from '../stories';

/** The questions of a story's open round, answered or not. */
export function openQuestions(context: Context, storyId: string) {
  const story = loadStory(context, storyId);
  const issuedIds = openRound(story)?.questionIds ?? [];
  return story.questions.filter((question) => issuedIds.includes(question.id) && !isPrompt(question));
}
