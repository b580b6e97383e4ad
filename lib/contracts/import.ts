import { z } from 'zod';
import { LONGEST_ID, LONGEST_TITLE, MOST_ITEMS_AT_ONCE } from '@/lib/core/import/batches';
import { IF_UNLIKE } from '@/lib/core/import/types';
import { contract } from './contract';
import { id, words } from './fields';

export const importStories = contract({
  name: 'stories.import',
  description:
    'Import backlog items as unstarted stories. An item that was imported before updates its story, unless their texts are unlike.',
  route: 'POST /imports',
  access: { role: 'contributor', agent: true },
  input: z.object({
    source: words(300)
      .default('api')
      .describe("The tool, or else the file's name. Ids are unique only within it."),
    items: z
      .array(
        z.object({
          title: words(LONGEST_TITLE),
          body: z.string().default(''),
          createdAt: z.iso
            .datetime({ offset: true, local: true })
            .nullish()
            .describe("Without an offset it is in the team's time zone."),
          externalId: words(LONGEST_ID).nullish(),
          url: z
            .url({ protocol: /^https?$/ })
            .max(2100)
            .nullish(),
          occurrence: z
            .number()
            .int()
            .min(1)
            .default(1)
            .describe('Counts the items of a file that have the same id, or the same title and no id.'),
          ifUnlike: z
            .enum(IF_UNLIKE)
            .default('skip')
            .describe('What to do if the story with its id says something else altogether.'),
        }),
      )
      .max(MOST_ITEMS_AT_ONCE),
  }),
  output: z.object({
    items: z.array(
      z.object({
        outcome: z.enum(['created', 'updated', 'unchanged', 'skipped']),
        storyId: id.nullable(),
        score: z.number().nullable(),
        reason: z.string().nullable(),
        unlike: z.boolean().optional().describe('It was skipped for want of `ifUnlike`.'),
      }),
    ),
  }),
});

export const previewImport = contract({
  name: 'stories.previewImport',
  description: 'The stories whose text these items would replace. Changes nothing.',
  route: 'POST /imports/preview',
  access: importStories.access,
  readOnly: true,
  input: importStories.input,
  output: z.object({
    replacements: z.array(
      z.object({
        index: z.int().describe('The item’s, from 0.'),
        storyId: id,
        status: z.string(),
        text: z.string().describe('The start of what the story says now.'),
        unlike: z.boolean().describe('The item is no edit of it, so it needs `ifUnlike`.'),
      }),
    ),
  }),
});
