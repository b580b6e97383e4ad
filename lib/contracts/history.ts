import { z } from 'zod';
import { WRITERS } from '@/lib/core/history/messages';
import { RISK_LEVELS, type Likelihood } from '@/lib/core/history/risk';
import { contract } from './contract';
import { author, byId, id, instant, nothing } from './fields';

export const likelihood = z.object({
  value: z
    .number()
    .describe('The chance, from 0 to 1, that a fix rewrites some of its lines within 90 days.'),
  level: z.enum(RISK_LEVELS),
  reasons: z.array(z.string()),
}) satisfies z.ZodType<Likelihood>;

const landed = { taskId: id, sha: z.string().nullable(), subject: z.string(), landedAt: instant };

export const change = z.object({
  ...landed,
  risk: likelihood.describe('As it stood when the change was made.'),
  writer: z.enum(WRITERS),
  withTests: z.boolean(),
  reviewed: z.boolean().describe('It has a recorded review, came by a pull request, or names a reviewer.'),
});

export const getTaskOutcomes = contract({
  name: 'tasks.outcomes',
  description: 'What a task put on the default branch, and the later fixes that rewrote its lines.',
  route: 'GET /tasks/{id}/outcomes',
  access: { role: 'observer', agent: true },
  input: byId,
  output: z.object({
    changes: z.array(
      change.extend({
        traced: z.boolean().describe('A scan has read its lines, without which no follow-up fix is found.'),
        followUps: z.array(z.object({ id, ...landed, dismissedBy: author.nullable() })),
      }),
    ),
  }),
});

export const dismissFollowUp = contract({
  name: 'followUps.dismiss',
  description:
    'Say that a later fix was no fault of this change, so that no figure counts it; or take that back.',
  route: 'POST /follow-ups/{id}/dismiss',
  access: { role: 'maintainer' },
  input: byId.extend({ dismissed: z.boolean().default(true) }),
  output: nothing,
});
