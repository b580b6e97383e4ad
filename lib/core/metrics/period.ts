import { TZDate, tzOffset } from '@date-fns/tz';
import {
  addDays,
  addMonths,
  addWeeks,
  format,
  setHours,
  startOfDay,
  startOfISOWeek,
  startOfMonth,
} from 'date-fns';
import { after, type Instant, MINUTE, utcDay } from '../time';

/** A calendar day in the team's time zone, such as `2026-03-29`. Days sort and compare as strings. */
export type Day = string;

const STEPS = {
  day: { start: startOfDay, add: addDays, label: 'd MMM' },
  week: { start: startOfISOWeek, add: addWeeks, label: 'd MMM' },
  month: { start: startOfMonth, add: addMonths, label: 'MMM yyyy' },
};

export const PERIOD_NAMES = ['7d', '30d', '13w', '6m', '12m'] as const;
export type PeriodName = (typeof PERIOD_NAMES)[number];

export const PERIODS: Record<PeriodName, { label: string; count: number; step: keyof typeof STEPS }> = {
  '7d': { label: '7 days', count: 7, step: 'day' },
  '30d': { label: '30 days', count: 30, step: 'day' },
  '13w': { label: '13 weeks', count: 13, step: 'week' },
  '6m': { label: '6 months', count: 6, step: 'month' },
  '12m': { label: '12 months', count: 12, step: 'month' },
};

/** Whole days, as instants (`from` included, `to` not) and as calendar days (both included). */
export interface Span {
  from: Instant;
  to: Instant;
  firstDay: Day;
  lastDay: Day;
}

interface Bucket extends Span {
  label: string;
  unfinished: boolean;
}

export interface Period extends Span {
  buckets: Bucket[];
  /** As many buckets again, ending where this period starts. */
  previous: Span;
}

export function dayOf(instant: Instant, timeZone: string): Day {
  return utcDay(after(instant, tzOffset(timeZone, new Date(instant)) * MINUTE));
}

function spanBetween(from: Date, to: Date): Span {
  return {
    from: new Date(from.getTime()).toISOString(),
    to: new Date(to.getTime()).toISOString(),
    firstDay: format(from, 'yyyy-MM-dd'),
    lastDay: format(addDays(to, -1), 'yyyy-MM-dd'),
  };
}

const latestPeriods = new Map<string, Period>();

/** The period whose last bucket holds `now`. Time zone sums are slow, so it is kept for as long as it holds. */
export function periodOf(name: PeriodName, now: Instant, timeZone: string): Period {
  const key = `${name} ${timeZone}`;
  const latest = latestPeriods.get(key);
  if (latest?.buckets.some((bucket) => bucket.unfinished && isWithin(bucket, now))) return latest;
  const period = layOut(name, now, timeZone);
  latestPeriods.set(key, period);
  return period;
}

function layOut(name: PeriodName, now: Instant, timeZone: string): Period {
  const { count, step } = PERIODS[name];
  const { start, add, label } = STEPS[step];
  const current = start(new TZDate(now, timeZone));
  // Snapped again, because where the clocks change at midnight a day can start at 01:00.
  const edge = (index: number) => start(add(current, index - count + 1));
  const buckets = Array.from({ length: count }, (_, index) => ({
    ...spanBetween(edge(index), edge(index + 1)),
    label: format(edge(index), label),
    unfinished: index === count - 1,
  }));
  return { ...spanBetween(edge(0), edge(count)), buckets, previous: spanBetween(edge(-count), edge(0)) };
}

/** The first Monday 08:00 after `now`. */
export function nextMondayMorning(now: Instant, timeZone: string): Instant {
  const monday = setHours(startOfISOWeek(new TZDate(now, timeZone)), 8);
  return new Date(addWeeks(monday, monday.getTime() > Date.parse(now) ? 0 : 1).getTime()).toISOString();
}

/** Whether an instant, or a calendar day, falls in the span. */
export function isWithin(span: Span, when: Instant | Day): boolean {
  const isDay = when.length === span.firstDay.length;
  return isDay ? when >= span.firstDay && when <= span.lastDay : when >= span.from && when < span.to;
}
