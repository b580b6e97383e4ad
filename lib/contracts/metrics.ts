import { z } from 'zod';
import { UNITS, VERDICTS, type Metric } from '@/lib/core/metrics/metric';
import { PERIOD_NAMES } from '@/lib/core/metrics/period';
import { tierSchema } from '@/lib/core/tiers/rule-set-schema';

/** What every report can be narrowed by. */
export const metricFilters = z.object({
  period: z.enum(PERIOD_NAMES).default('30d'),
  repository: z.string().max(500).optional(),
  tier: tierSchema.optional(),
});

export type MetricFilters = z.output<typeof metricFilters>;

export const readingSchema = z.object({
  value: z.number().nullable().describe('Null when there are no records to measure.'),
  sample: z.number().describe('The number of records behind the value.'),
});

export const pointSchema = readingSchema.extend({ label: z.string(), unfinished: z.boolean() });

export const metricSchema = readingSchema.extend({
  id: z.string(),
  label: z.string(),
  description: z.string(),
  unit: z.enum(UNITS).describe('A share runs from 0 to 1; a duration is in milliseconds.'),
  target: z.object({ atLeast: z.number(), atMost: z.number(), under: z.number() }).partial().nullable(),
  sampleOf: z.string(),
  noData: z.string(),
  verdict: z.enum(VERDICTS).nullable().describe('None is given on under 20 records, or from assumed costs.'),
  previous: z.number().nullable().describe('The value in the period before.'),
  series: z.array(pointSchema),
}) satisfies z.ZodType<Metric>;
