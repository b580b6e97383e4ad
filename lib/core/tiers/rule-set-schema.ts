import { z } from 'zod';
import { expandBraces, MAX_GLOB_ALTERNATIVES } from '../glob';
import { CORRECTION_TARGETS, DEFAULT_RULES, type RuleSet } from './rule-set';
import { TIERS } from './tier';
import { splitWords } from '../language/tokens';

const upperCase = (value: unknown) => (typeof value === 'string' ? value.trim().toUpperCase() : value);

function upperCaseKeys(value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toUpperCase(), entry]));
}

/** A tier in any letter case. */
export const tierSchema = z.preprocess(upperCase, z.enum(TIERS));

const keywordSchema = z
  .string()
  .trim()
  .max(100)
  .refine((keyword) => splitWords(keyword).length > 0, 'A keyword needs a letter or a digit.');

const criticalPathSchema = z
  .string()
  .trim()
  .min(1)
  .max(300)
  .refine(
    (glob) => expandBraces(glob).length <= MAX_GLOB_ALTERNATIVES,
    `The braces of a path may spell out at most ${MAX_GLOB_ALTERNATIVES} alternatives.`,
  );

const keywords = z.array(keywordSchema).max(1000).default([]);

export const correctionsSchema = z
  .array(
    z.object({
      on: z.enum(CORRECTION_TARGETS),
      name: z.string().max(300).default(''),
      tier: tierSchema,
      weight: z.number().min(-8).max(8),
    }),
  )
  .max(100);

export const riskThresholdSchema = z.number().gt(0).max(1).nullable();

/** Also the `rules:` section of plumbline.yaml, where every field may be left out. */
export const ruleSetSchema = z.strictObject({
  version: z.int().min(0).default(DEFAULT_RULES.version),
  keywords: z
    .preprocess(
      upperCaseKeys,
      z.strictObject({ STRICT: keywords, STANDARD: keywords, LIGHT: keywords, EXEMPT: keywords }),
    )
    .default(DEFAULT_RULES.keywords),
  droppedKeywords: keywords,
  criticalPaths: z.array(criticalPathSchema).max(200).default([]),
  defaultTier: tierSchema.nullable().default(DEFAULT_RULES.defaultTier),
  confirmationThreshold: z.number().min(0).max(1).default(DEFAULT_RULES.confirmationThreshold),
  corrections: correctionsSchema.optional(),
  riskThreshold: riskThresholdSchema.optional(),
}) satisfies z.ZodType<RuleSet>;
