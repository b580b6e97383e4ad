import { z } from 'zod';
import { STORY_TYPES, SURFACES, TRAIT_IDS } from '@/lib/core/clarity/types';
import { PERIOD_NAMES } from '@/lib/core/metrics/period';
import { STORY_STATUSES } from '@/lib/core/stories/vocabulary';
import { newStakeholder } from '../conflicts/stakeholders';
import { contract } from '../contract';
import { byId, id, pageOf, paging, words } from '../fields';
import { requestText, story, storySummary } from './fields';

export const createStory = contract({
  name: 'stories.create',
  description: 'Score a request and issue its first round of questions.',
  route: 'POST /stories',
  creates: true,
  access: { role: 'contributor', agent: true },
  input: z.object({
    text: requestText,
    title: words(200).optional(),
    stakeholders: z.array(newStakeholder).default([]),
    start: z.boolean().default(true).describe('False leaves it unstarted in the backlog.'),
  }),
  output: story,
});

const part = z.string().nullable();

export const previewStory = contract({
  name: 'stories.preview',
  description: 'Read and score a request without storing it.',
  route: 'POST /stories/preview',
  readOnly: true,
  access: { role: 'contributor', agent: true },
  input: z.object({ text: z.string() }),
  output: story
    .pick({
      text: true,
      note: true,
      type: true,
      surface: true,
      traits: true,
      vagueTerms: true,
      complexity: true,
      expectedMinutes: true,
      score: true,
      scoreFrom: true,
      band: true,
      dimensions: true,
      blockers: true,
      facets: true,
    })
    .extend({ parts: z.object({ actor: part, action: part, object: part, goal: part }) }),
});

export const getStory = contract({
  name: 'stories.get',
  description: 'A story with its score, the source of every point, and what can be answered now.',
  route: 'GET /stories/{id}',
  access: { role: 'observer', agent: true, guest: true },
  input: byId,
  output: story,
});

export const storyFilters = z.object({
  q: z.string().max(200).optional().describe('Words of the title or request, an id, or an external id.'),
  status: z
    .enum(STORY_STATUSES)
    .optional()
    .describe('With no status, mark or search: all that are not archived, split or handed off.'),
  type: z.enum(STORY_TYPES).optional(),
  requesterId: id.optional(),
  mark: z.enum(['made_ready', 'handed_off', 'reworked', 'asked_late', 'rated']).optional(),
  period: z.enum(PERIOD_NAMES).optional().describe('With `mark`: when that happened.'),
  sort: z.enum(['clearest', 'vaguest', 'updated']).default('clearest'),
});

export const listStories = contract({
  name: 'stories.list',
  description: 'The backlog, ranked by clarity.',
  route: 'GET /stories',
  access: { role: 'observer', agent: true },
  input: paging.extend(storyFilters.shape),
  output: pageOf(storySummary),
});

export const editStory = contract({
  name: 'stories.edit',
  description:
    'Change the request. Answers are kept; a ready story begins a new revision and needs a new yes.',
  route: 'PUT /stories/{id}',
  access: { role: 'contributor' },
  input: byId.extend({
    text: requestText,
    title: words(200).optional(),
    previousText: z
      .string()
      .optional()
      .describe('The text that was edited. Refused if it has changed since.'),
  }),
  output: story,
});

export const correctStoryReading = contract({
  name: 'stories.correctReading',
  description: 'Correct what was read from the request or, with no changes, confirm it. Answers are kept.',
  route: 'POST /stories/{id}/reading',
  access: { role: 'contributor' },
  input: byId.extend({
    type: z.enum(STORY_TYPES).optional(),
    surface: z.enum(SURFACES).optional(),
    playbooks: z.array(id).max(10).optional().describe('The ids of all that are to apply.'),
    traits: z.partialRecord(z.enum(TRAIT_IDS), z.boolean()).optional(),
  }),
  output: story,
});

export const resumeStory = contract({
  name: 'stories.resume',
  description: 'Start an unstarted story, or resume one that is dormant, abandoned or archived.',
  route: 'POST /stories/{id}/resume',
  access: { role: 'contributor', agent: true },
  input: byId,
  output: story,
});

export const abandonStory = contract({
  name: 'stories.abandon',
  description: 'Give up a clarification. Nothing is deleted, and it can be resumed.',
  route: 'POST /stories/{id}/abandon',
  access: { role: 'contributor' },
  input: byId,
  output: story,
});

export const restartStory = contract({
  name: 'stories.restart',
  description: "Start over from the request. The answers move to the story's archive.",
  route: 'POST /stories/{id}/restart',
  access: { role: 'contributor' },
  input: byId,
  output: story,
});
