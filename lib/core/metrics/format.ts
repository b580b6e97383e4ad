import type { Rate } from '../history/rates';
import { DAY, HOUR, MINUTE, SECOND } from '../time';
import { FEWEST_FOR_A_VERDICT, type Target, type Unit } from './metric';

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 1, signDisplay: 'negative' });

const DURATION_UNITS = [
  { from: 2 * DAY, size: DAY, name: 'days' },
  { from: 2 * HOUR, size: HOUR, name: 'h' },
  { from: MINUTE, size: MINUTE, name: 'min' },
  { from: SECOND, size: SECOND, name: 's' },
];

export function formatDuration(milliseconds: number): string {
  const unit = DURATION_UNITS.find(({ from }) => milliseconds >= from);
  return unit ? `${NUMBER.format(milliseconds / unit.size)} ${unit.name}` : `${Math.round(milliseconds)} ms`;
}

const FORMATS: Record<Unit, (value: number) => string> = {
  share: (value) => `${NUMBER.format(value * 100)}%`,
  count: (value) => NUMBER.format(value),
  ratio: (value) => `${NUMBER.format(value)}:1`,
  duration: formatDuration,
};

export function formatValue(value: number | null | undefined, unit: Unit): string {
  return value == null ? 'No data' : FORMATS[unit](value);
}

/** "12% (9–16%)", or "1 of 3" for a sample so small that a share would mislead. */
export function formatRate({ part, sample, value, interval }: Rate): string {
  if (!interval || sample < FEWEST_FOR_A_VERDICT) return `${part} of ${sample}`;
  const [low, high] = [interval.low, interval.high].map((end) =>
    NUMBER.format(Math.round(end * (end < 0.1 ? 1000 : 100)) / (end < 0.1 ? 10 : 1)),
  );
  return `${formatValue(value, 'share')} (${low}–${high}%)`;
}

/** "80% or more", "under 20%", "2–4". */
export function formatTarget({ atLeast, atMost, under }: Target, unit: Unit): string {
  const format = FORMATS[unit];
  if (atLeast !== undefined && atMost !== undefined) return `${format(atLeast)}–${format(atMost)}`;
  if (atLeast !== undefined) return `${format(atLeast)} or more`;
  if (atMost !== undefined) return `at most ${format(atMost)}`;
  return under === undefined ? 'none' : `under ${format(under)}`;
}

/** "+2.5 pts", "−3 min". Shares differ by points, because a percentage of a percentage misleads. */
export function formatChange(change: number, unit: Unit): string {
  const size = FORMATS[unit === 'ratio' ? 'count' : unit](Math.abs(change)).replace('%', ' pts');
  if (Number.parseFloat(size) === 0) return 'No change';
  return `${change > 0 ? '+' : '−'}${size}`;
}
