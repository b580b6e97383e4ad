import type { StoryEvents } from '../events/stories';
import type { Author } from '../people';
import type { Instant } from '../time';
import type { Disputes, Story } from './story';

export interface StoryEvent {
  type: keyof StoryEvents;
  /** Follows the author's name on a timeline. */
  summary: string;
  data?: StoryEvents[keyof StoryEvents];
}

interface Surroundings {
  now: Instant;
  author: Author;
  disputes: Disputes;
}

/** A private copy of a story, which a command changes in place and adds its events to. */
export interface Draft extends Surroundings {
  story: Story;
  events: StoryEvent[];
}

/** Runs a command. The story that was passed in stays as it was, also when the command refuses. */
export function runCommand<Result>(
  story: Story,
  surroundings: Surroundings,
  command: (draft: Draft) => Result,
) {
  const draft: Draft = { ...surroundings, story: structuredClone(story), events: [] };
  const result = command(draft);
  return { story: draft.story, events: draft.events, result };
}

export function emit<Type extends keyof StoryEvents>(
  { events }: Draft,
  type: Type,
  summary: string,
  data?: StoryEvents[Type],
): void {
  events.push({ type, summary, data });
}
