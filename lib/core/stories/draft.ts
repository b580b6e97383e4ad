import type { Author } from '../people';
import type { Instant } from '../time';
import type { Disputes, Story } from './story';

export interface StoryEvent {
  type: `story.${string}`;
  /** Follows the author's name on a timeline. */
  summary: string;
  data?: object;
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

export function emit({ events }: Draft, name: string, summary: string, data?: object): void {
  events.push({ type: `story.${name}`, summary, data });
}
