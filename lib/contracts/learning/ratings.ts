import { z } from 'zod';
import { RATINGS } from '@/lib/core/learning/rating';
import { SIGNAL_KINDS } from '@/lib/core/learning/signals';
import { tierSchema } from '@/lib/core/tiers/rule-set-schema';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { author, byId, id, instant } from '../fields';

const tier = z.enum(TIERS);
const answer = z.enum([...RATINGS, 'skip']);

const feedback = z.object({
  taskId: id,
  tier,
  rating: answer.nullable(),
  rightTier: tier.nullable(),
  ratedBy: author.nullable(),
  ratedAt: instant.nullable(),
  signals: z.array(z.object({ kind: z.enum(SIGNAL_KINDS), weight: z.number(), at: instant })),
  inferred: z
    .object({
      verdict: z.enum(RATINGS),
      confidence: z.number(),
      sum: z.number(),
      causes: z.array(z.enum(SIGNAL_KINDS)),
    })
    .nullable()
    .describe('What the signals suggest. It is never counted as a rating.'),
  staleRules: z
    .object({ version: z.int(), currentVersion: z.int(), tier })
    .nullable()
    .describe('Set when the verdict was made with older rules, with the tier that the current ones give.'),
});

export const rateTask = contract({
  name: 'ratings.rate',
  description:
    "Say whether a task's tier was too strict, right or too loose. A later rating replaces an earlier one.",
  route: 'POST /tasks/{id}/rating',
  access: { role: 'contributor' },
  input: byId.extend({
    rating: answer,
    tier: tierSchema
      .nullish()
      .describe('The right tier. Without it, the next one in that direction is assumed.'),
    picked: z.boolean().default(false).describe('Pass on what the rating queue said of the task.'),
  }),
  output: feedback,
});

export const relayRating = contract({
  name: 'ratings.relay',
  description:
    "Rate a task from the command line or an agent. A rating through an agent token is shown as the agent's, never replaces a person's, and teaches no rule.",
  route: 'POST /tasks/{id}/relayed-rating',
  access: { role: 'contributor', agent: true },
  input: byId.extend({ rating: z.enum(RATINGS) }),
  output: feedback,
});

export const withdrawRating = contract({
  name: 'ratings.withdraw',
  description: 'Take back your rating of a task, which returns to the rating queue.',
  route: 'DELETE /tasks/{id}/rating',
  access: { role: 'contributor' },
  input: byId,
  output: feedback,
});

export const getFeedback = contract({
  name: 'ratings.feedback',
  description: "A task's rating, its implicit signals and what they infer.",
  route: 'GET /tasks/{id}/feedback',
  access: { role: 'observer', agent: true },
  input: byId,
  output: feedback,
});

export const reportSignal = contract({
  name: 'ratings.signal',
  description: 'Record an implicit signal that only a client can see. Each kind counts once for a task.',
  route: 'POST /tasks/{id}/signals',
  access: { role: 'contributor', agent: true },
  input: byId.extend({ kind: z.enum(['reasons_opened', 'retried']) }),
  output: feedback,
});

export const queuedTask = z.object({
  id,
  text: z.string(),
  paths: z.array(z.string()).describe('The first few.'),
  files: z.int(),
  lines: z.int().nullable(),
  tier,
  detectedTier: tier,
  confidence: z.number(),
  reasons: z.array(z.string()),
  picked: z.boolean().describe('Offered for its uncertainty, not drawn at random.'),
});

export const getRatingQueue = contract({
  name: 'ratings.queue',
  description:
    'Finished tasks that have no rating: the least certain first, with every fourth drawn at random.',
  route: 'GET /rating-queue',
  access: { role: 'observer' },
  input: z.object({ limit: z.number().int().min(1).max(200).default(50) }),
  output: z.object({ items: z.array(queuedTask), remaining: z.int() }),
});
