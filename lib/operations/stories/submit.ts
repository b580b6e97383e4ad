import { createStory } from '@/lib/contracts/stories/stories';
import { Problem } from '@/lib/core/problem';
import { operation } from '../operation';
import { addStory, startStory } from './create';
import { stakeholders } from './stakeholders';
import { viewStory } from './view';

export const createOperation = operation(
  createStory,
  (context, { start, stakeholders: named, ...request }) => {
    if (named.length > 0 && context.actor.kind === 'agent') {
      throw new Problem('forbidden', 'Stakeholders vote, so only a person can name them.');
    }
    const { id } = addStory(context, request);
    for (const stakeholder of named) stakeholders(context).name(context, id, stakeholder);
    if (start) startStory(context, id);
    return viewStory(context, id);
  },
);
