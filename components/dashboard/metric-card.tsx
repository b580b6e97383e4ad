import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { Disclosure } from '@/components/ui/disclosure';
import { formatChange, formatTarget, formatValue } from '@/lib/core/metrics/format';
import { FEWEST_FOR_A_VERDICT, type Metric } from '@/lib/core/metrics/metric';
import { plural } from '@/lib/core/text';
import { RecordsLink } from './records-link';

interface MetricCardProps {
  metric: Metric;
  className?: string;
  children?: ReactNode;
}

const VERDICTS = {
  on_target: (
    <Badge tone="success">
      <Check />
      On target
    </Badge>
  ),
  off_target: (
    <Badge tone="warning">
      <TriangleAlert />
      Off target
    </Badge>
  ),
  too_few: <Badge>Too few to judge</Badge>,
  assumed: <Badge>Rests on assumptions</Badge>,
};

/** A metric with no value has no card: `Unmeasured` names those. */
export function MetricCard({ metric, className, children }: MetricCardProps) {
  const { id: figure, label, description, value, previous, verdict, unit, target, sample, sampleOf } = metric;
  if (value === null) return null;
  const number = formatValue(value, unit);
  return (
    <section
      aria-label={label}
      className={cn('flex min-w-0 flex-col gap-3 rounded-lg border bg-surface p-4', className)}
    >
      <div className="space-y-1">
        <div className="flex items-start justify-between gap-2">
          <h2 className="font-medium">{label}</h2>
          {verdict && VERDICTS[verdict]}
        </div>
        <p className="flex flex-wrap items-baseline gap-x-2">
          <RecordsLink
            query={{ figure, show: 'part' }}
            aria-label={`${number}: list the records behind ${label}`}
            className="text-2xl font-semibold tracking-tight"
          >
            {number}
          </RecordsLink>
          {previous !== null && sample >= FEWEST_FOR_A_VERDICT && (
            <span className="text-xs text-muted">
              {formatChange(value - previous, unit)} on the period before
            </span>
          )}
        </p>
        <p className="text-xs text-muted">
          {target && `Target ${formatTarget(target, unit)} · `}
          <RecordsLink query={{ figure }}>{plural(sample, sampleOf)}</RecordsLink>
        </p>
      </div>
      {children}
      <p className="mt-auto text-xs text-muted">{description}</p>
    </section>
  );
}

/** The metrics among these that had nothing to count, and what would give them a value. */
export function Unmeasured({ metrics }: { metrics: Metric[] }) {
  const empty = metrics.filter(({ value }) => value === null);
  if (empty.length === 0) return null;
  return (
    <Disclosure
      summary={`No data in this period for ${plural(empty.length, 'figure')}`}
      defaultOpen={empty.length === metrics.length}
    >
      <ul className="space-y-1 text-muted">
        {empty.map(({ id, label, noData }) => (
          <li key={id}>
            <span className="font-medium text-fg">{label}.</span> {noData}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
