import { measure, quotient, type Metric, type MetricDefinition } from '../metrics/metric';
import type { Period, Span } from '../metrics/period';
import { millisecondsBetween, type Instant } from '../time';

const NO_CONFLICTS = 'A conflict opens when two people answer one question differently.';

const DEFINITIONS = {
  open: {
    id: 'conflicts_open',
    label: 'Open conflicts',
    description: 'Conflicts that are open or escalated at the end of the period.',
    unit: 'count',
    target: null,
    sampleOf: 'conflict',
    noData: NO_CONFLICTS,
  },
  timeToDecide: {
    id: 'conflicts_time_to_decide',
    label: 'Time to decide',
    description: 'The mean time from the opening of a conflict to its decision.',
    unit: 'duration',
    target: null,
    sampleOf: 'decision',
    noData: 'No conflict was decided in this period.',
  },
  escalated: {
    id: 'conflicts_escalated',
    label: 'Escalated',
    description: 'Conflicts that escalated ÷ conflicts opened.',
    unit: 'share',
    target: null,
    sampleOf: 'conflict',
    noData: NO_CONFLICTS,
  },
} satisfies Record<string, MetricDefinition>;

interface Records {
  opened: { at: Instant; escalated: boolean }[];
  decided: { openedAt: Instant; at: Instant }[];
  undecided: { openedAt: Instant }[];
}

export function conflictMetrics(period: Period, records: Records): Record<keyof typeof DEFINITIONS, Metric> {
  const openAtEndOf = ({ from, to }: Span) => {
    const lives = [...records.decided, ...records.undecided.map(({ openedAt }) => ({ openedAt, at: to }))];
    const alive = lives.filter(({ openedAt, at }) => openedAt < to && at >= from);
    return {
      value: alive.length > 0 ? alive.filter(({ at }) => at >= to).length : null,
      sample: alive.length,
    };
  };
  return {
    open: {
      ...DEFINITIONS.open,
      ...openAtEndOf(period),
      verdict: null,
      previous: openAtEndOf(period.previous).value,
      series: period.buckets.map((bucket) => ({
        label: bucket.label,
        unfinished: bucket.unfinished,
        ...openAtEndOf(bucket),
      })),
    },
    timeToDecide: measure(DEFINITIONS.timeToDecide, period, records.decided, (rows) =>
      quotient(
        rows.reduce((sum, { openedAt, at }) => sum + millisecondsBetween(openedAt, at), 0),
        rows.length,
      ),
    ),
    escalated: measure(DEFINITIONS.escalated, period, records.opened, (rows) =>
      quotient(rows.filter(({ escalated }) => escalated).length, rows.length),
    ),
  };
}
