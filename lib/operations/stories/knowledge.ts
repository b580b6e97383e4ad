import { z } from 'zod';
import { storySettings } from '@/lib/contracts/stories/settings';
import type { Progress } from '@/lib/core/stories/story';
import type { Context } from '@/lib/platform/context';
import { readSettings } from '@/lib/platform/settings';

/** Apart from the other story settings, which an owner replaces whole and a contributor cannot write. */
export const confirmedConventions = {
  name: 'conventions',
  values: z.object({
    byId: z.record(z.string(), z.object({ text: z.string(), by: z.string(), at: z.string() })).default({}),
  }),
};

export function teamKnowledge(context: Context): Progress['knowledge'] {
  const { playbooks, standingAnswers } = readSettings(context, storySettings);
  const confirmed = Object.entries(readSettings(context, confirmedConventions).byId);
  const conventions = Object.fromEntries(confirmed.map(([id, { text }]) => [id, { text }]));
  return { playbooks, standingAnswers, conventions };
}
