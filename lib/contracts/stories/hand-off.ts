import { z } from 'zod';
import { SPECIALTIES } from '@/lib/core/stories/vocabulary';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { byId, id } from '../fields';
import { story } from './fields';

export const previewHandOff = contract({
  name: 'stories.previewHandOff',
  description: 'The tasks that a ready story would hand off, each with its tier, specialty and spec packet.',
  route: 'GET /stories/{id}/hand-off',
  access: { role: 'observer', agent: true },
  input: byId,
  output: z.object({
    tasks: z.array(
      z.object({
        text: z.string(),
        tier: z.enum(TIERS),
        specialty: z.enum(SPECIALTIES),
        packet: z.string(),
        supersedes: id.nullable().describe('The unstarted task whose place it takes.'),
      }),
    ),
    amendedTaskIds: z.array(id).describe('Started tasks whose packets the revision changes.'),
  }),
});

export const handOffStory = contract({
  name: 'stories.handOff',
  description: 'Create the tasks of a ready story. After a revision, only those for what has changed.',
  route: 'POST /stories/{id}/hand-off',
  access: { role: 'contributor', agent: true },
  input: byId,
  output: story,
});

export const rateStory = contract({
  name: 'stories.rate',
  description: 'Whether the requester is satisfied with what was built.',
  route: 'POST /stories/{id}/satisfaction',
  access: { role: 'contributor' },
  input: byId.extend({ satisfied: z.boolean() }),
  output: story,
});
