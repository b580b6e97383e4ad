import { share } from '../numbers';
import { isWithin, type Day, type Period, type Span } from './period';
import type { Instant } from '../time';

/** A share runs from 0 to 1, a ratio of 2 reads "2:1", and a duration is in milliseconds. */
export const UNITS = ['share', 'count', 'ratio', 'duration'] as const;
export type Unit = (typeof UNITS)[number];

export interface Target {
  atLeast?: number;
  atMost?: number;
  under?: number;
}

/** A value and the number of records behind it. With no records there is no value, which is not zero. */
export interface Reading {
  value: number | null;
  sample: number;
}

interface Point extends Reading {
  label: string;
  unfinished: boolean;
}

export interface MetricDefinition {
  id: string;
  label: string;
  /** The formula, in words. */
  description: string;
  unit: Unit;
  target: Target | null;
  /** What the sample counts, in the singular: "rated task". */
  sampleOf: string;
  /** What has to happen before there is a value. */
  noData: string;
  /** Its value follows from costs that someone assumed, so it is never judged. */
  isAssumed?: boolean;
}

export const VERDICTS = ['on_target', 'off_target', 'too_few', 'assumed'] as const;

/** Under this many records a figure gets no verdict. */
export const FEWEST_FOR_A_VERDICT = 20;

export interface Metric extends MetricDefinition, Reading {
  /** Null without a value or a target. */
  verdict: (typeof VERDICTS)[number] | null;
  previous: number | null;
  series: Point[];
}

export function meetsTarget(
  value: number,
  { atLeast = -Infinity, atMost = Infinity, under = Infinity }: Target,
): boolean {
  return value >= atLeast && value <= atMost && value < under;
}

function verdictOn({ value, sample }: Reading, { target, isAssumed }: MetricDefinition): Metric['verdict'] {
  if (value === null || !target) return null;
  if (isAssumed) return 'assumed';
  if (sample < FEWEST_FOR_A_VERDICT) return 'too_few';
  return meetsTarget(value, target) ? 'on_target' : 'off_target';
}

/** `part` divided by `whole`: a share, or a mean. */
export function quotient(part: number, whole: number): Reading {
  return { value: share(part, whole), sample: whole };
}

/** Reads one metric over the period, the period before and each bucket, from rows that cover both periods. */
export function measure<Row extends { at: Instant | Day }>(
  definition: MetricDefinition,
  period: Period,
  rows: readonly Row[],
  read: (rows: Row[]) => Reading,
): Metric {
  const readSpan = (span: Span) => read(rows.filter((row) => isWithin(span, row.at)));
  const reading = readSpan(period);
  return {
    ...definition,
    ...reading,
    verdict: verdictOn(reading, definition),
    previous: readSpan(period.previous).value,
    series: period.buckets.map((bucket) => ({
      label: bucket.label,
      unfinished: bucket.unfinished,
      ...readSpan(bucket),
    })),
  };
}
