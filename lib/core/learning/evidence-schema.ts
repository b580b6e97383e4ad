import { z } from 'zod';
import { TIERS } from '../tiers/tier';
import { exampleSchema, patternSchema } from './pattern';

const tier = z.enum(TIERS);

const accuracySchema = z.object({
  rated: z.int(),
  right: z.int(),
  value: z.number().nullable(),
  interval: z.object({ low: z.number(), high: z.number() }).nullable().describe('95%, by Wilson.'),
});

export type Accuracy = z.infer<typeof accuracySchema>;

export const matrixSchema = z.record(tier, z.record(tier, z.int()));

const reasonCount = z.object({ reason: z.string(), count: z.int() });

const mistakesSchema = z.object({
  count: z.int(),
  patterns: z.array(patternSchema),
  classifierReasons: z.array(reasonCount).describe('Why the classifier chose the tier.'),
  peopleReasons: z.array(reasonCount).describe('Why people overrode it.'),
  examples: z.array(exampleSchema),
});

export type Mistakes = z.infer<typeof mistakesSchema>;

export const evidenceSchema = z.object({
  accuracy: accuracySchema.describe(
    'How often the detected tier was the rated one, leaving out ratings picked for their uncertainty.',
  ),
  pickedRatings: z.int(),
  trend: z.array(accuracySchema.extend({ month: z.string() })),
  confusion: matrixSchema.describe('The detected tier by the rated tier, for the same ratings.'),
  confidence: z.array(
    z.object({ from: z.number(), to: z.number(), tasks: z.int(), stated: z.number(), observed: z.number() }),
  ),
  inferred: z.object({ too_strict: z.int(), right: z.int(), too_loose: z.int() }),
  tooStrict: mistakesSchema,
  tooLoose: mistakesSchema,
  regressions: z.record(tier, z.int()),
  skips: z.object({
    count: z.int(),
    regressed: z.int(),
    byTier: z.record(tier, z.int()),
    reasons: z.array(reasonCount),
  }),
});

export type Evidence = z.infer<typeof evidenceSchema>;

export const ACCURACY_TARGET = { atLeast: 0.8 };
