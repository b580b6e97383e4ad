import type { StoryRow } from '@/db/schema';
import type { NewStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import type { Disputes } from '@/lib/core/stories/story';
import type { Context } from '@/lib/platform/context';
import { extensionPoint, providersOf } from '@/lib/platform/extensions';
import type { Waiting } from '@/lib/platform/waiting';

/** All that a story needs of its stakeholders. The conflicts area provides it. */
interface Stakeholders {
  name(context: Context, storyId: string, stakeholder: NewStakeholder): void;
  includes(context: Context, storyId: string, personId: string): boolean;
  disputes(context: Context, storyId: string): Disputes;
  questionsWaiting(context: Context, story: StoryRow): Waiting[];
}

export const storyStakeholders = extensionPoint<Stakeholders>('story stakeholders');

export function stakeholders(context: Context): Stakeholders {
  const [provider] = providersOf(context, storyStakeholders);
  if (!provider) throw new Error("No area provides a story's stakeholders.");
  return provider;
}

export function loadDisputes(context: Context, storyId: string): Disputes {
  return stakeholders(context).disputes(context, storyId);
}
