import { z } from 'zod';
import { diffFindingSchema } from './diff/schema';
import { TIERS } from './tier';
import { DECIDERS, REASON_KINDS, RISKS, type Verdict } from './verdict';

const tier = z.enum(TIERS);

export const verdictSchema = z.object({
  tier,
  confidence: z.number(),
  requiresConfirmation: z.boolean(),
  reasons: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(REASON_KINDS),
      message: z.string(),
      tier,
      weight: z.number(),
      matches: z.array(z.object({ text: z.string(), start: z.int(), end: z.int() })),
      paths: z.array(z.string()),
    }),
  ),
  alternatives: z.array(z.object({ tier, score: z.number() })),
  risks: z.array(z.enum(RISKS)),
  decidedBy: z.enum(DECIDERS),
  findings: z.array(diffFindingSchema).optional(),
  floor: tier.optional(),
  ruleSetVersion: z.int(),
  classifierVersion: z.string(),
}) satisfies z.ZodType<Verdict>;
