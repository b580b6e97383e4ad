import { createStory } from '@/lib/contracts/stories/stories';
import { Problem } from '@/lib/core/problem';
import type { Context } from '@/lib/platform/context';
import { extensionPoint, providersOf } from '@/lib/platform/extensions';
import { preparedOperation } from '../operation';
import { addStory, readAhead, startStory } from './create';
import { stakeholders } from './stakeholders';
import { findStoryRow } from './store';
import { viewStory } from './view';

/**
 * Fetches a request that its text only points to, such as an issue's address, or gives null. What it gives back makes
 * or finds the story inside the transaction.
 */
export const requestSource =
  extensionPoint<(context: Context, text: string) => Promise<((context: Context) => string) | null>>(
    'request source',
  );

export const createOperation = preparedOperation(
  createStory,
  async (context, { text }) => {
    await readAhead(context, text);
    const sources = providersOf(context, requestSource);
    return (await Promise.all(sources.map((fetch) => fetch(context, text)))).find(Boolean);
  },
  (context, { start, stakeholders: named, ...request }, fetched) => {
    if (named.length > 0 && context.actor.kind === 'agent') {
      throw new Problem('forbidden', 'Stakeholders vote, so only a person can name them.');
    }
    const id = fetched ? fetched(context) : addStory(context, request).id;
    for (const stakeholder of named) stakeholders(context).name(context, id, stakeholder);
    if (start && findStoryRow(context, id).status === 'unstarted') startStory(context, id);
    return viewStory(context, id);
  },
);
